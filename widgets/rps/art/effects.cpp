#include "widgets/rps/art/effects.h"

#include "widgets/rps/art/shapes.h"

namespace ratcade::rps::cast {
namespace {

/// For bare strokes, which have to show on light and on dark.
constexpr QRgb MotionColour = 0x9a8fb8;

void confetti(const Sketch &sketch)
{
    constexpr std::array<QPointF, 12> Spots{{{-98, -196},
                                             {-72, -216},
                                             {-46, -220},
                                             {-78, -186},
                                             {-100, -88},
                                             {-88, -46},
                                             {48, -221},
                                             {74, -206},
                                             {99, -216},
                                             {96, -184},
                                             {100, -80},
                                             {92, -38}}};
    constexpr std::array Colours{hue::Rose, hue::Amber, hue::Teal, hue::Violet, hue::Orange};
    for (std::size_t index = 0; index < Spots.size(); ++index) {
        const QColor colour = Colours[index % Colours.size()];
        sketch.placed(Spots[index], 47.0 * index, 1, [&] {
            if (index % 3 == 0)
                paintOutlined(sketch.painter(), star({}, 8), colour, 1.6);
            else
                sketch.flatBox({-5, -2.8, 10, 5.6}, 1.5, colour);
        });
    }
}

void rainCloud(const Sketch &sketch)
{
    sketch.placed({-72, -200}, 0, 1, [&] {
        for (const QPointF drop : {QPointF(-20, 20), QPointF(-5, 26), QPointF(10, 20), QPointF(-15, 38)})
            sketch.line({drop, drop + QPointF(-2, 8)}, 3, hue::Blue);
        sketch.joined({{{-20, 3}, 9, {20, 3}, 9}, {{-8, -6}, 14, {-8, -6}, 14}, {{10, -3}, 11, {10, -3}, 11}},
                      0xaab3c9);
    });
}

void gloom(const Sketch &sketch)
{
    for (const QPointF end : {QPointF(-98, -160), QPointF(-88, -174), QPointF(-78, -166), QPointF(-68, -184)})
        sketch.line({{end.x(), -204}, end}, 3.4, 0x7f93d6);
}

void hummedNote(const Sketch &sketch, QPointF centre, double degrees, double size)
{
    sketch.placed(centre, degrees, size, [&] {
        merged(sketch, {oval({-4, 10}, 6, 4.5), polygon({{0, 10}, {0, -14}, {11, -8}, {11, -3}, {2.5, -7}, {2.5, 10}})},
               hue::Amber);
    });
}

void startledRays(const Sketch &sketch)
{
    for (const double degrees : {-76.0, -60.0, -44.0}) {
        sketch.placed({-8, -4}, degrees, 1, [&] {
            paintOutlined(sketch.painter(), polygon({{0, -74}, {-5, -96}, {5, -96}}), QColor(hue::Orange), 2);
        });
    }
}

} // namespace

void effectsBehind(const Sketch &sketch, Pose pose)
{
    switch (pose) {
    case Pose::Pleased:
        sparkle(sketch, {84, -186}, 14);
        sparkle(sketch, {97, -158}, 8);
        sparkle(sketch, {-90, -176}, 9);
        break;
    case Pose::Glum:
        gloom(sketch);
        break;
    case Pose::Smug:
        hummedNote(sketch, {-78, -170}, -12, 1);
        hummedNote(sketch, {-95, -200}, 8, 0.75);
        break;
    case Pose::Rattled:
        bothSides(sketch, [&] {
            sketch.line({{86, -56}, {92, -44}, {86, -30}}, 3, MotionColour);
            sketch.line({{96, -62}, {104, -44}, {96, -24}}, 3, MotionColour);
        });
        break;
    case Pose::Tense:
        bothSides(sketch, [&] {
            const QPainterPath bolt =
                polygon({{86, -210}, {101, -204}, {92, -193}, {101, -188}, {77, -168}, {84, -185}, {76, -190}});
            paintOutlined(sketch.painter(), bolt, QColor(hue::Amber), 2);
        });
        break;
    case Pose::Triumphant:
        confetti(sketch);
        break;
    case Pose::Beaten:
        rainCloud(sketch);
        break;
    case Pose::Ready:
    case Pose::Fooled:
        break;
    }
}

void effectsAroundHead(const Sketch &sketch, Pose pose)
{
    if (pose == Pose::Rattled) {
        bothSides(sketch, [&] {
            droplet(sketch, {72, -52}, -130, 1);
            droplet(sketch, {91, -33}, -105, 0.8);
        });
    } else if (pose == Pose::Fooled) {
        startledRays(sketch);
    } else if (pose == Pose::Tense) {
        droplet(sketch, {43, -22}, 0, 1.1);
    }
}

} // namespace ratcade::rps::cast
