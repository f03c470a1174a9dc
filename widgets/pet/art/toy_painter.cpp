#include "widgets/pet/art/toy_painter.h"

#include "model/pet/habitat/item_kinds.h"

#include <cmath>

namespace ratcade::pet {
namespace {

constexpr QRgb Cardboard = 0xd9a968;
constexpr QRgb Wood = 0xb9804e;
constexpr QRgb Hollow = 0x5b3d35;
constexpr QRgb Paper = 0xfffdf6;

void paintRod(QPainter &painter, QPointF from, QPointF to, const QColor &colour, double radius)
{
    paintJoined(painter, {{from, radius, to, radius}}, colour, 3);
}

void paintCord(QPainter &painter, const QPainterPath &cord, const QColor &colour, double width)
{
    painter.strokePath(cord, roundPen(QColor(OutlineColour), width + 4.5));
    painter.strokePath(cord, roundPen(colour, width));
}

/// A doorway that stands on \a foot.
QPainterPath arch(QPointF foot, double radius, double height)
{
    QPainterPath path(foot - QPointF(radius, 0));
    path.arcTo(squareAround(foot - QPointF(0, height - radius), radius), 180, -180);
    path.lineTo(foot + QPointF(radius, 0));
    path.closeSubpath();
    return path;
}

void tube(QPainter &painter, Layer layer, double motion)
{
    painter.translate(0, -std::abs(motion));
    if (layer == Layer::Back) {
        paintOutlined(painter, oval({72, -48}, 24, 47), QColor(Cardboard).darker(112));
        painter.fillPath(oval({72, -48}, 18, 41), QColor(Hollow));
        return;
    }
    QPainterPath side({72, -95});
    side.arcTo({-98, -95, 48, 94}, 90, 180);
    side.arcTo({48, -95, 48, 94}, 270, -180);
    paintOutlined(painter, side, QColor(Cardboard));
    for (const double x : {-62.0, -16.0})
        painter.strokePath(curve({x + 52, -93}, {x + 2, -62}, {x, -3}), roundPen(QColor(Cardboard).darker(128), 2.5));
    paintLine(painter, {-70, -79}, {-38, -79}, 0xeacfac, 6);
}

void hammock(QPainter &painter, Layer layer, double motion)
{
    const QPointF left(-88, -128);
    const QPointF right(88, -128);
    const QColor cloth(0x4fb6a8);
    const auto sling = [&](double top, double bottom) {
        QPainterPath path(left);
        path.cubicTo({motion - 56, bottom}, {motion + 56, bottom}, right);
        path.cubicTo({motion + 46, top}, {motion - 46, top}, left);
        return path;
    };
    if (layer == Layer::Back) {
        for (const double side : {-1.0, 1.0}) {
            paintRod(painter, {side * 84, -8}, {side * 98, -150}, Wood, 5);
            paintCord(painter, curve({side * 97, -143}, {side * 92, -134}, {side * 88, -128}), 0xf3e2bd, 3);
        }
        paintRod(painter, {-98, -5}, {98, -5}, Wood, 5);
        paintOutlined(painter, sling(-104, -20), cloth.darker(135));
        return;
    }
    paintOutlined(painter, sling(-58, 4), cloth);
    for (const double x : {-48.0, -24.0, 0.0, 24.0, 48.0})
        painter.fillPath(star({x + motion * 0.7, -52 - x * x / 115}, 7.5), QColor(0xfff1b8));
}

void paperBag(QPainter &painter, Layer layer, double motion)
{
    const QColor kraft(0xcf9a62);
    painter.rotate(motion);
    if (layer == Layer::Back) {
        paintOutlined(painter, polygon({{-62, -112}, {-40, -134}, {70, -134}, {66, -10}, {-50, -10}}),
                      kraft.darker(165));
        return;
    }
    paintOutlined(painter, polygon({{46, -114}, {70, -134}, {72, -14}, {50, -1}}), kraft.darker(118));
    QPainterPath face({-62, -1});
    for (int tooth = 0; tooth <= 12; ++tooth)
        face.lineTo(-66 + tooth * 112.0 / 12, tooth % 2 == 0 ? -114 : -107);
    face.lineTo(50, -1);
    face.closeSubpath();
    paintOutlined(painter, face, kraft);
    paintLine(painter, {-58, -22}, {46, -22}, kraft.darker(125), 2.5);
    paintLine(painter, {60, -118}, {61, -28}, kraft.darker(150), 2);
    paintOutlined(painter, oval({-8, -64}, 27, 27), QColor(Paper), 2.5);
    painter.fillPath(heart({-8, -62}, 17), QColor(0xe8587a));
}

void string(QPainter &painter, Layer layer, double motion)
{
    if (layer == Layer::Back)
        return;
    const QColor yarn(0xee6a8c);
    const QPointF centre(40 + motion, -42);
    QPainterPath loose(centre + QPointF(-10, 36));
    loose.cubicTo({-30, 8}, {-24, -36}, {-48, -26});
    loose.cubicTo({-72, -14}, {-40, 6}, {-96, -2});
    paintCord(painter, loose, yarn, 3.5);
    painter.translate(centre);
    painter.rotate(motion * 1.5);
    paintOutlined(painter, oval({}, 41, 41), yarn);
    const QPen strand = roundPen(yarn.darker(150), 2.5);
    for (const double offset : {0.0, 13.0, 26.0})
        painter.strokePath(curve({-38 + offset * 0.4, 10 + offset * 0.8}, {offset * 0.5 - 4, offset * 0.8 - 2},
                                 {26 + offset * 0.5, -30 + offset * 1.15}),
                           strand);
    for (const double offset : {0.0, 13.0, 26.0})
        painter.strokePath(curve({-34 + offset, -20 - offset * 0.7}, {-22 + offset, -14 - offset * 0.6},
                                 {-18 + offset, 1 - offset * 0.62}),
                           strand);
}

void rawhide(QPainter &painter, Layer layer, double motion)
{
    if (layer == Layer::Back)
        return;
    const QColor hide(0xf5e0b4);
    painter.translate(10, -32);
    painter.rotate(motion - 5);
    paintJoined(painter,
                {{{-56, 0}, 16, {56, 0}, 16},
                 {{-60, 0}, 13, {-76, -15}, 16},
                 {{-60, 0}, 13, {-76, 13}, 16},
                 {{60, 0}, 13, {76, -15}, 16},
                 {{60, 0}, 13, {76, 13}, 16}},
                hide, 3);
    for (const double x : {-26.0, -4.0, 18.0})
        painter.strokePath(curve({x + 12, -14}, {x + 9, 4}, {x - 3, 14}), roundPen(hide.darker(135), 2.5));
    for (const double x : {-50.0, 50.0})
        paintRod(painter, {x, -13}, {x, 13}, hide.darker(110), 7);
}

void beanBag(QPainter &painter, Layer layer, double motion)
{
    const QColor cloth(0x9a7be0);
    painter.scale(1 + motion / 200, 1 - motion / 100);
    if (layer == Layer::Back) {
        QPainterPath back({-84, -10});
        back.cubicTo({-120, -70}, {-76, -150}, {-34, -126});
        back.cubicTo({0, -108}, {40, -92}, {80, -62});
        back.cubicTo({104, -40}, {90, -6}, {60, -6});
        back.closeSubpath();
        paintOutlined(painter, back, cloth.darker(116));
        painter.strokePath(curve({-48, -118}, {-62, -86}, {-42, -56}), roundPen(cloth.darker(155), 2.5));
        return;
    }
    QPainterPath seat({-94, -58});
    seat.cubicTo({-50, -34}, {30, -36}, {84, -60});
    seat.cubicTo({112, -30}, {96, 0}, {52, 0});
    seat.lineTo(-56, 0);
    seat.cubicTo({-96, 0}, {-104, -30}, {-94, -58});
    paintOutlined(painter, seat, cloth);
    for (const QPointF dot :
         {QPointF(-70, -26), QPointF(-36, -17), QPointF(-2, -26), QPointF(34, -17), QPointF(70, -30)})
        painter.fillPath(oval(dot, 7, 7), QColor(0xffe9a8));
}

void wheel(QPainter &painter, Layer layer, double motion)
{
    constexpr double Radius = 92;
    const QPointF hub(0, -108);
    const QColor plastic(0xff8a5c);
    if (layer == Layer::Back) {
        for (const double side : {-1.0, 1.0})
            paintRod(painter, hub, {side * 58, -6}, 0x8e9bb5, 5);
        paintRod(painter, {-74, -5}, {74, -5}, 0x8e9bb5, 5);
        painter.fillPath(oval(hub, Radius, Radius), QColor(0xffe9c9));
        for (int spoke = 0; spoke < 6; ++spoke)
            paintLine(painter, hub, hub + QLineF::fromPolar(Radius - 4, spoke * 60 - motion).p2(), plastic.lighter(112),
                      7);
        paintOutlined(painter, oval(hub, 12, 12), QColor(0xffd970));
        return;
    }
    QPainterPath rim = oval(hub, Radius + 8, Radius + 8);
    rim.addEllipse(hub, Radius - 8, Radius - 8);
    painter.fillPath(rim, QColor(OutlineColour));
    rim = oval(hub, Radius + 5, Radius + 5);
    rim.addEllipse(hub, Radius - 5, Radius - 5);
    painter.fillPath(rim, plastic);
    for (int rung = 0; rung < 12; ++rung)
        painter.fillPath(oval(hub + QLineF::fromPolar(Radius, rung * 30 - motion).p2(), 2.6, 2.6), QColor(Paper));
}

void appleStick(QPainter &painter, Layer layer, double motion)
{
    if (layer == Layer::Back)
        return;
    const QColor bark(0x96633f);
    painter.rotate(motion);
    paintJoined(painter, {{{-84, -12}, 10, {84, -58}, 8}, {{14, -40}, 7, {38, -92}, 4.5}}, bark, 3);
    paintOutlined(painter, oval({-86, -11.5}, 6, 9.5), QColor(0xf3d9a5), 2.5);
    for (const QPointF mark : {QPointF(-58, -20), QPointF(-24, -26), QPointF(38, -46)})
        paintLine(painter, mark, mark + QPointF(14, -4), bark.darker(140), 2.5);
    for (const QPointF tip : {QPointF(-4, -112), QPointF(82, -118)}) {
        const QPointF stem(37, -90);
        QPainterPath leaf = curve(stem, (stem + tip) / 2 - QPointF(0, 24), tip);
        leaf.quadTo((stem + tip) / 2 + QPointF(0, 20), stem);
        paintOutlined(painter, leaf, QColor(0x6cc25f), 2.5);
    }
    paintLine(painter, {68, -46}, {69, -38}, OutlineColour, 3);
    paintJoined(painter, {{{61, -24}, 16, {64, -13}, 11}, {{77, -24}, 16, {74, -13}, 11}}, QColor(0xe94f4f), 3);
    painter.fillPath(oval({57, -28}, 3.5, 5.5), withAlpha(Qt::white, 0.6));
}

void toiletPaper(QPainter &painter, Layer layer, double motion)
{
    const QPointF centre(52, -47);
    const QColor crease(0xcfc6d6);
    if (layer == Layer::Back) {
        QPainterPath sheet({70, -1});
        sheet.cubicTo({-10, 4}, {-20, -16 - motion}, {-58, -8 - motion * 0.4});
        sheet.quadTo({-84, 0}, {-102, -8 - motion});
        sheet.lineTo(-82, -38 - motion);
        sheet.quadTo({-62, -28}, {-40, -36 - motion * 0.4});
        sheet.cubicTo({-4, -44 - motion}, {0, -26}, {70, -30});
        paintOutlined(painter, sheet, QColor(Paper));
        painter.strokePath(curve({-58, -10}, {-50, -22}, {-41, -34}), QPen(crease, 2.5, Qt::DotLine));
        return;
    }
    paintJoined(painter, {{centre + QPointF(12, -14), 43, centre, 44}}, QColor(0xe9e2ee), 3);
    paintOutlined(painter, oval(centre, 45, 45), QColor(Paper));
    for (const double radius : {27.0, 36.0}) {
        QPainterPath winding;
        winding.arcMoveTo(squareAround(centre, radius), radius * 14 + motion * 9);
        winding.arcTo(squareAround(centre, radius), radius * 14 + motion * 9, 250);
        painter.strokePath(winding, roundPen(crease, 2));
    }
    paintOutlined(painter, oval(centre, 17, 17), QColor(Cardboard), 2.5);
    painter.fillPath(oval(centre, 12, 12), QColor(Hollow));
}

void bottle(QPainter &painter, Layer layer, double motion)
{
    if (layer == Layer::Back)
        return;
    painter.translate(motion, -37);
    QPainterPath body({-72, -35});
    body.lineTo(34, -35);
    body.cubicTo({58, -35}, {58, -17}, {72, -17});
    body.lineTo(72, 17);
    body.cubicTo({58, 17}, {58, 35}, {34, 35});
    body.lineTo(-72, 35);
    body.cubicTo({-92, 35}, {-92, -35}, {-72, -35});
    paintOutlined(painter, body, QColor(0xc9ecf5));
    for (const double x : {-66.0, -54.0})
        painter.strokePath(curve({x, -32}, {x - 7, 0}, {x, 32}), roundPen(QColor(0x7fbdd3), 2.5));
    paintOutlined(painter, roundedBox({-40, -36, 66, 72}, 4), QColor(0x3fb37a));
    const double rolled = std::clamp(motion * 0.6, -12.0, 12.0);
    paintJoined(painter, {{{-7, rolled - 17}, 0.5, {-7, rolled + 6}, 12}}, QColor(Paper), 2);
    paintLine(painter, {34, -24}, {48, -18}, Qt::white, 4);
    paintOutlined(painter, roundedBox({70, -21, 22, 42}, 5), QColor(0xff8f33));
    for (const double y : {-10.0, 0.0, 10.0})
        paintLine(painter, {77, y}, {86, y}, 0xc9661a, 2);
}

void dollhouse(QPainter &painter, Layer layer, double motion)
{
    const QPainterPath window = arch({30, -44}, 40, 76);
    if (layer == Layer::Back) {
        painter.fillPath(window, QColor(Hollow));
        paintOutlined(painter, roundedBox({44, -196, 24, 52}, 3), QColor(0xd98a6a));
        return;
    }
    QPainterPath wall = polygon({{-86, -1}, {-86, -128}, {0, -190}, {86, -128}, {86, -1}});
    wall.addPath(window);
    paintOutlined(painter, wall, QColor(0xffd6de));
    paintOutlined(painter, roundedBox({-16, -46, 92, 12}, 4), QColor(Paper), 2.5);
    for (const double x : {2.0, 30.0, 58.0})
        painter.fillPath(star({x, -18}, 8, 6, 0.6), QColor(0xee6a8c));
    paintOutlined(painter, arch({-51, -1}, 22, 74), QColor(0x4fb6a8));
    painter.fillPath(oval({-39, -34}, 3.5, 3.5), QColor(0xffd970));
    paintOutlined(painter, heart({0, -146}, 15), mix(0xfff1b8, 0xffb22e, std::abs(motion)), 2.5);
    paintJoined(painter, {{{-98, -122}, 9, {0, -194}, 9}, {{98, -122}, 9, {0, -194}, 9}}, QColor(0xe0527e), 3);
}

void boxMaze(QPainter &painter, Layer layer, double /*motion*/)
{
    const QColor print(0xdf4d52);
    const QPainterPath leftHole = arch({-56, -1}, 34, 70);
    const QPainterPath rightHole = arch({56, -1}, 34, 70);
    if (layer == Layer::Back) {
        painter.fillRect(QRectF(-98, -80, 196, 79), QColor(Hollow));
        paintOutlined(painter, polygon({{-102, -84}, {-84, -116}, {104, -116}, {102, -84}}),
                      QColor(Cardboard).darker(135));
        for (const double x : {-42.0, 10.0, 58.0})
            paintRod(painter, {x, -90}, {x + 9, -108}, Cardboard, 2);
        paintRod(painter, {-70, -102}, {-36, -102}, Cardboard, 2);
        paintRod(painter, {15, -100}, {40, -100}, Cardboard, 2);
        return;
    }
    QPainterPath face = polygon({{-102, -1}, {-102, -84}, {102, -84}, {102, -1}});
    face.addPath(leftHole);
    face.addPath(rightHole);
    paintOutlined(painter, face, print);
    paintOutlined(painter, roundedBox({-13, -66, 26, 48}, 5), QColor(0xe6ebf2), 2.5);
    painter.strokePath(curve({-9, -36}, {-2, -56}, {9, -44}), roundPen(print, 5));
    paintLine(painter, {-10, -59}, {10, -59}, 0x9aa5b8, 2);
    for (const QPointF bubble : {QPointF(-93, -72), QPointF(-22, -72), QPointF(22, -73), QPointF(92, -70)})
        painter.fillPath(oval(bubble, 4, 4), QColor(Paper));
}

constexpr EnumMap<Toy, void (*)(QPainter &, Layer, double)> ToyPainters{
    {Toy::CardboardTube, tube},  {Toy::Hammock, hammock},       {Toy::PaperBag, paperBag},
    {Toy::String, string},       {Toy::Rawhide, rawhide},       {Toy::BeanBag, beanBag},
    {Toy::ExerciseWheel, wheel}, {Toy::AppleStick, appleStick}, {Toy::ToiletPaper, toiletPaper},
    {Toy::Bottle, bottle},       {Toy::Dollhouse, dollhouse},   {Toy::BoxMaze, boxMaze},
};

} // namespace

void paintToy(QPainter &painter, Toy toy, Layer layer, double motion)
{
    const PainterScope scope(painter);
    if (layer == Layer::Back)
        paintShadow(painter, {0, -1}, 100, 10);
    ToyPainters[toy](painter, layer, motion);
}

Picture toyPicture(Toy toy)
{
    return [toy](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, ItemKinds[kindOf(toy)].extent, box);
        paintToy(painter, toy, Layer::Back);
        paintToy(painter, toy, Layer::Front);
    };
}

} // namespace ratcade::pet
