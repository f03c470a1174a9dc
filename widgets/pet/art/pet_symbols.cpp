#include "widgets/pet/art/pet_symbols.h"

#include "model/common/random.h"
#include "widgets/art/symbols.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/rat_painter.h"

namespace ratcade::pet {
namespace {

constexpr QRectF Design(-50, -50, 100, 100);
constexpr QRectF EndingDesign(-300, -230, 600, 320);
constexpr QRgb Rose = 0xe8587a;
constexpr QRgb Cream = 0xfff6e4;

void paintStripes(QPainter &painter, const QRectF &box, int stripes, double outlineWidth)
{
    const double width = box.width() / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double left = box.left() + stripe * width;
        const double scallop = std::min(width, box.height());
        QPainterPath flap({left, box.top()});
        flap.arcTo(QRectF(left, box.bottom() - scallop, width, scallop), 180, 180);
        flap.lineTo(left + width, box.top());
        flap.closeSubpath();
        paintOutlined(painter, flap, QColor(stripe % 2 == 0 ? Rose : Cream), outlineWidth);
    }
}

void paintRestingOnCloud(QPainter &painter, const RatLook &look)
{
    QLinearGradient sky(EndingDesign.topLeft(), EndingDesign.bottomLeft());
    sky.setColorAt(0, QColor(0x241d52));
    sky.setColorAt(1, QColor(0x8666b3));
    painter.fillPath(roundedBox(EndingDesign, 24), sky);
    Random random(Seed{3});
    for (int count = 0; count < 34; ++count) {
        const QPointF centre{random.real(-280, 280), random.real(-212, 40)};
        painter.fillPath(star(centre, random.real(3, 9), 4, 0.35), withAlpha(Cream, 0.8));
    }
    double radius = 215;
    for (const QRgb band : {0xff8c9eU, 0xffd970U, 0x8fdca8U, 0x86c4f2U}) {
        QPainterPath bow;
        bow.arcMoveTo(squareAround({0, 40}, radius), 0);
        bow.arcTo(squareAround({0, 40}, radius), 0, 180);
        painter.strokePath(bow, QPen(withAlpha(band, 0.75), 13, Qt::SolidLine, Qt::FlatCap));
        radius -= 13;
    }
    paintJoined(painter,
                {{{-225, 44}, 26, {225, 44}, 26},
                 {{-150, 28}, 36, {-70, 20}, 46},
                 {{150, 28}, 36, {60, 20}, 46},
                 {{-30, 22}, 42, {30, 22}, 42}},
                QColor(0xfffaff), 3, 0xd9cdf0);
    painter.scale(1.15, 1.15);
    paintRat(painter, RatPose::curledUp(), look);
    painter.strokePath(oval({46, -104}, 27, 7), roundPen(QColor(Gold), 5));
}

void paintMovingOut(QPainter &painter, const RatLook &look)
{
    painter.fillPath(roundedBox(EndingDesign, 24), QColor(0xffe3b8));
    painter.fillPath(roundedBox({-300, 30, 600, 60}, 24), QColor(0xdcb98a));
    painter.fillRect(QRectF(-300, 30, 600, 30), QColor(0xdcb98a));
    paintShopSymbol(painter, {70, -166, 210, 210});

    RatPose pose = RatPose::sitting();
    pose.turn = 0.15;
    pose.worry = 0.8;
    pose.earDroop = 0.45;
    pose.farHand = {58, -104};
    pose.nearHand = {20, -80};
    painter.translate(-80, 56);
    painter.scale(1.1, 1.1);
    paintRatShadow(painter, pose);
    paintJoined(painter, {{{30, -72}, 2.5, {-98, -152}, 2.5}}, QColor(0x96633f), RatOutline);
    paintJoined(painter, {{{-88, -142}, 4, {-92, -108}, 27}, {{-88, -144}, 4, {-76, -160}, 6}}, QColor(Rose),
                RatOutline);
    for (const QPointF dot : {QPointF(-104, -108), QPointF(-86, -120), QPointF(-84, -98)})
        painter.fillPath(oval(dot, 4.5, 4.5), QColor(Cream));
    paintRat(painter, pose, look);
}

} // namespace

void paintFoodSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, ItemKinds[ItemKind::Bowl].extent, box);
    paintBowl(painter, FullBowl);
}

void paintPlaySymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    painter.rotate(14);
    painter.fillPath(oval({}, 43, 43), QColor(0x4fb6a8));
    painter.fillPath(oval({}, 30, 30), QColor(Cream));
    painter.fillPath(star({}, 27), QColor(Rose));
    painter.strokePath(oval({}, 43, 43), roundPen(QColor(OutlineColour), 4));
}

void paintShopSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, roundedBox({-40, -28, 80, 72}, 3), QColor(0xffd9a0));
    paintOutlined(painter, roundedBox({8, 4, 23, 40}, 3), QColor(0x4fb6a8));
    paintOutlined(painter, roundedBox({-31, 4, 30, 26}, 3), QColor(0xbfe9f5));
    paintStripes(painter, {-46, -40, 92, 34}, 5, 3);
}

void paintRestSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    const QRectF moon = squareAround({-4, 2}, 41);
    QPainterPath crescent; // of two arcs, since subtracting one disc from another is slow
    crescent.arcMoveTo(moon, 91.4);
    crescent.arcTo(moon, 91.4, 249.3);
    crescent.arcTo(squareAround({18, -14}, 34), 299.4, -166.8);
    crescent.closeSubpath();
    paintOutlined(painter, crescent, QColor(0xffd970), 4);
    paintOutlined(painter, star({24, -16}, 16), QColor(0xb9a3f0));
}

void paintHealthSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, roundedBox({-41, -41, 82, 82}, 22), QColor(0x3fb37a), 6);
    paintLine(painter, {-20, 0}, {20, 0}, Qt::white, 15);
    paintLine(painter, {0, -20}, {0, 20}, Qt::white, 15);
}

void paintBondSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, heart({0, 0}, 50), QColor(Rose), 6);
    painter.fillPath(oval({-20, -18}, 8, 6), withAlpha(Qt::white, 0.6));
}

void paintAlbumSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, roundedBox({-34, -32, 70, 76}, 8), QColor(Cream), 5);
    paintOutlined(painter, roundedBox({-36, -44, 72, 74}, 8), QColor(0x4fb6a8), 5);
    paintLine(painter, {-22, -42}, {-22, 28}, OutlineColour, 3);
    painter.fillPath(heart({7, -6}, 20), QColor(Cream));
}

void paintTrickSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, star({0, 4}, 47), QColor(Gold), 6);
}

void paintHappinessSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, Design, box);
    paintOutlined(painter, oval({}, 42, 42), QColor(0xffd970), 6);
    for (const double x : {-14.0, 14.0})
        painter.fillPath(oval({x, -10}, 5.5, 7), QColor(OutlineColour));
    painter.strokePath(curve({-20, 10}, {0, 34}, {20, 10}), roundPen(QColor(OutlineColour), 6));
}

void paintAwning(QPainter &painter, const QRectF &box)
{
    const int stripes = static_cast<int>(box.width() / 110) * 2 + 1; // odd, so that both ends match
    paintStripes(painter, box.adjusted(1, 1, -1, -1), stripes, 2);
}

Picture endingPicture(const Rat &rat)
{
    return [look = RatLook::of(rat), ending = *rat.ending](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, EndingDesign, box);
        if (ending == Ending::OutOfHealth)
            paintRestingOnCloud(painter, look);
        else
            paintMovingOut(painter, look);
    };
}

} // namespace ratcade::pet
