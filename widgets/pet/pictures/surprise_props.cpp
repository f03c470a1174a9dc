#include "widgets/pet/pictures/surprise_props.h"

#include <QtMath>

namespace ratcade::pet::surprise_art {

RatPose amazed()
{
    RatPose pose = RatPose::sitting();
    pose.nearHand = {30, -90};
    pose.farHand = {52, -96};
    pose.turn = 0.55;
    pose.nod = -8;
    pose.eyesBulge = 0.7;
    pose.mouthOpen = 0.8;
    pose.gaze = {0.7, 0};
    return pose;
}

RatPose delighted()
{
    RatPose pose = RatPose::showing(Mood::Joyful);
    pose.eyesOpen = 0;
    return pose;
}

RatPose pleading()
{
    RatPose pose = RatPose::sitting();
    pose.nearHand = {32, -88};
    pose.farHand = {42, -90};
    pose.turn = 0.25;
    pose.nod = -10;
    pose.eyesBulge = 0.45;
    pose.delight = 0.4;
    return pose;
}

RatPose sniffing()
{
    RatPose pose;
    pose.head = {64, -62};
    pose.farHand = {66, -22};
    pose.turn = 0.75;
    pose.sniff = 1;
    pose.gaze = {0.8, 0};
    return pose;
}

RatPose reaching()
{
    RatPose pose = RatPose::rearing();
    pose.nearHand = {54, -112};
    pose.farHand = {68, -128};
    pose.mouthOpen = 0.5;
    pose.delight = 0.5;
    pose.gaze = {0.6, -0.6};
    return pose;
}

RatPose leaping()
{
    return {.hip{-48, -52},
            .chest{22, -54},
            .head{66, -76},
            .nearHand{68, -22},
            .farHand{88, -32},
            .nearFoot{-88, -12},
            .farFoot{-66, -8},
            .tailBend{-130, -40},
            .tailCurl{-170, -100},
            .tailTip{-220, -76},
            .turn = 0.7,
            .hop = 24,
            .delight = 0.8,
            .mouthOpen = 0.8};
}

RatPose facingLeft(RatPose pose)
{
    pose.facing = -1;
    pose.gaze.rx() *= -1;
    return pose;
}

void onBothSides(const Sketch &sketch, const std::function<void()> &draw)
{
    draw();
    const PainterScope scope(sketch.painter());
    sketch.painter().scale(-1, 1);
    draw();
}

void within(const Sketch &sketch, const QPainterPath &shape, const QColor &fill, const std::function<void()> &draw)
{
    sketch.flatShape(shape, fill);
    {
        const PainterScope scope(sketch.painter());
        sketch.painter().setClipPath(shape, Qt::IntersectClip);
        draw();
    }
    sketch.shape(shape, Qt::transparent);
}

QPointF onDial(double degrees, double radius)
{
    const double angle = qDegreesToRadians(degrees);
    return QPointF(std::sin(angle), -std::cos(angle)) * radius;
}

void paintSmiley(const Sketch &sketch, QPointF centre, double size)
{
    sketch.placed(centre, 0, size, [&] {
        for (const double side : {-1, 1}) {
            sketch.flatOval({side * 22, 8}, 6, 4, QColor(238, 106, 140, 140));
            sketch.eye({side * 13, -3});
        }
        sketch.line({{-7, 8}, {0, 16}, {7, 8}});
    });
}

void paintSparkles(const Sketch &sketch, Sketch::Points centres, const QColor &colour)
{
    bool large = true;
    for (const QPointF centre : centres) {
        paintOutlined(sketch.painter(), star(centre, large ? 18 : 12, 4, 0.38), colour, 2);
        large = !large;
    }
}

void paintHearts(const Sketch &sketch, Sketch::Points centres)
{
    double radius = 22;
    for (const QPointF centre : centres) {
        sketch.shape(heart(centre, radius), hue::Rose);
        radius *= 0.75;
    }
}

void paintNotes(const Sketch &sketch, Sketch::Points centres)
{
    double tilt = 12;
    for (const QPointF centre : centres) {
        sketch.placed(centre, tilt, 1, [&] {
            sketch.cord({{7, -2}, {7, -32}, {7, -32}, {18, -26}, {19, -17}}, 3, hue::Amber);
            sketch.oval({0, 0}, 10, 8, hue::Amber);
        });
        tilt = -tilt;
    }
}

void paintSnores(const Sketch &sketch, QPointF from)
{
    for (const double step : {0, 1, 2}) {
        sketch.placed(from + QPointF(27, -27) * step, -10, 0.7 + 0.25 * step, [&] {
            sketch.cord({{-9, -9}, {9, -9}, {9, -9}, {-9, 9}, {-9, 9}, {9, 9}}, 4, hue::White);
        });
    }
}

void paintWhoosh(const Sketch &sketch, QPointF from)
{
    for (const double row : {-1, 0, 1}) {
        const QPointF start = from + QPointF(-14 * std::abs(row), 20 * row);
        sketch.line({start, start - QPointF(52, 0)}, 4, QColor(67, 48, 58, 120));
    }
}

void paintGlow(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    QColor faint = colour;
    faint.setAlpha(46);
    for (const double share : {1.0, 0.78, 0.56})
        sketch.flatDisc(centre, radius * share, faint);
}

void paintTrail(const Sketch &sketch, Sketch::Points points, const QColor &colour)
{
    QPen pen = roundPen(colour, 3);
    pen.setDashPattern({1.5, 3.5});
    sketch.painter().strokePath(smoothLine(points), pen);
}

void paintCloud(const Sketch &sketch, QPointF centre, double size, const QColor &colour)
{
    const auto puff = [&](QPointF offset, double radius) {
        return Capsule{centre + offset * size, radius * size, centre + (offset + QPointF(6, 0)) * size, radius * size};
    };
    sketch.joined({puff({-54, 10}, 24), puff({-24, -12}, 32), puff({18, -14}, 28), puff({48, 10}, 25),
                   puff({-20, 14}, 24), puff({14, 14}, 24)},
                  colour);
}

void paintGoldCoin(const Sketch &sketch, QPointF centre, double radius)
{
    constexpr QRgb Relief = 0xe09422;
    sketch.disc(centre, radius, hue::Amber);
    sketch.flatDisc(centre, radius * 0.78, Relief);
    sketch.flatDisc(centre, radius * 0.7, hue::Yellow);
    sketch.flatOval(centre + QPointF(0, radius * 0.2), radius * 0.27, radius * 0.22, Relief);
    for (const double degrees : {-66, -23, 23, 66})
        sketch.flatDisc(centre + onDial(degrees, radius * 0.42) + QPointF(0, radius * 0.08), radius * 0.12, Relief);
}

void paintGreenPea(const Sketch &sketch, QPointF centre, double radius)
{
    sketch.disc(centre, radius, hue::Lime);
    sketch.flatDisc(centre - QPointF(0.3, 0.35) * radius, radius * 0.25, hue::White);
}

void paintLeaf(const Sketch &sketch, QPointF stalk, double degrees, double size, const QColor &colour)
{
    const QTransform place = QTransform().translate(stalk.x(), stalk.y()).rotate(degrees).scale(size, size);
    sketch.shape(
        place.map(smoothLoop({{0, 0}, {0, 0}, {-22, -12}, {-16, -42}, {0, -60}, {0, -60}, {16, -42}, {22, -12}})),
        colour);
    sketch.line({stalk, place.map(QPointF(0, -42))}, 2.5, colour.darker(140));
}

void paintBloom(const Sketch &sketch, QPointF centre, double radius, const QColor &petals)
{
    for (const double degrees : {0, 72, 144, 216, 288})
        sketch.disc(centre + onDial(degrees, radius * 0.58), radius * 0.44, petals);
    sketch.flatDisc(centre, radius * 0.58, petals);
    paintOutlined(sketch.painter(), oval(centre, radius * 0.3, radius * 0.3), QColor(hue::Amber), 2);
}

void paintBerry(const Sketch &sketch, QPointF centre, double size)
{
    sketch.placed(centre, 12, size, [&] {
        sketch.blob({{-30, -26}, {30, -26}, {26, 10}, {0, 38}, {-26, 10}}, hue::Red);
        for (const QPointF pip : Sketch::Points{{-14, -6}, {0, -2}, {14, -6}, {-8, 10}, {8, 10}, {0, 21}})
            sketch.flatOval(pip, 1.7, 2.8, hue::Yellow);
        sketch.poly({{-22, -22},
                     {-9, -27},
                     {-10, -37},
                     {0, -30},
                     {10, -37},
                     {9, -27},
                     {22, -22},
                     {7, -19},
                     {0, -12},
                     {-7, -19}},
                    hue::Green);
    });
}

void paintFlowerpot(const Sketch &sketch, QPointF base, double size)
{
    sketch.placed(base, 0, size, [&] {
        sketch.poly({{-42, -54}, {42, -54}, {32, 0}, {-32, 0}}, 0xdd7f54);
        sketch.box({-50, -72, 100, 22}, 6, 0xee9a6c);
    });
}

void paintMound(const Sketch &sketch, QPointF base, double size, const QColor &colour)
{
    sketch.placed(base, 0, size, [&] {
        sketch.blob({{-110, 6},
                     {-110, 6},
                     {-84, -28},
                     {-50, -26},
                     {-10, -44},
                     {40, -28},
                     {80, -30},
                     {110, 6},
                     {110, 6},
                     {0, 14}},
                    colour);
        for (const QPointF crumb : Sketch::Points{{-62, -8}, {-26, -18}, {4, -4}, {36, -16}, {70, -6}})
            sketch.flatOval(crumb, 6, 3.5, colour.darker(118));
    });
}

void paintBook(const Sketch &sketch, const QRectF &box, const QColor &cover)
{
    sketch.box(box, 7, cover);
    const QRectF pages = box.adjusted(18, 7, 0, -7);
    sketch.box(pages, 2, hue::Cream);
    sketch.line({{pages.left() + 14, pages.center().y()}, {pages.right() - 8, pages.center().y()}}, 2, hue::Sand);
}

void paintSpiral(const Sketch &sketch, QPointF centre, double radius, double width, const QColor &colour)
{
    constexpr int Degrees = 900;
    QPainterPath spiral(centre);
    for (int degrees = 0; degrees <= Degrees; degrees += 10)
        spiral.lineTo(centre + onDial(degrees, radius * degrees / Degrees));
    sketch.painter().strokePath(spiral, roundPen(colour, width));
}

void paintPartyHat(const Sketch &sketch, QPointF base, double degrees, double size)
{
    sketch.placed(base, degrees, size, [&] {
        within(sketch, smoothLoop({{-28, 0}, {-28, 0}, {0, -70}, {0, -70}, {28, 0}, {28, 0}, {0, 10}}), hue::Teal, [&] {
            for (const double y : {-8, -32, -56})
                sketch.line({{-30, y + 8}, {30, y - 8}}, 9, hue::Yellow);
        });
        sketch.disc({0, -72}, 9, hue::Rose);
    });
}

} // namespace ratcade::pet::surprise_art
