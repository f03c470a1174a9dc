#include "widgets/pet/stories/story_scenes.h"

#include "widgets/pet/art/rat_painter.h"

namespace ratcade::pet::StoryScene {

void play(const Sketch &sketch, const RatLook &actor, const Role &role, const std::function<void()> &props)
{
    RatLook dressed = actor;
    dressed.outfit[WornOn::Head] = role.hat;
    dressed.outfit[WornOn::Neck] = role.collar;
    sketch.placed(role.feet, role.tilt, role.size, [&] {
        if (role.hasShadow)
            paintRatShadow(sketch.painter(), role.pose);
        paintRat(sketch.painter(), role.pose, dressed);
        if (props)
            props();
    });
}

RatPose cheering()
{
    RatPose pose = RatPose::showing(Mood::Joyful);
    pose.nearHand = {-42, -106};
    pose.farHand = {72, -94};
    return pose;
}

RatPose holdingOut()
{
    RatPose pose = RatPose::sitting();
    pose.farHand = HeldOut;
    pose.mouthOpen = 0.4;
    return pose;
}

RatPose leaping()
{
    return {.nearHand{72, -16},
            .farHand{92, -26},
            .nearFoot{-84, -8},
            .farFoot{-62, -6},
            .tailBend{-120, -30},
            .tailCurl{-160, -80},
            .tailTip{-210, -56},
            .mouthOpen = 0.6};
}

void smilingFace(const Sketch &sketch, QPointF centre, double size)
{
    sketch.placed(centre, 0, size, [&] {
        for (const double side : {-1, 1}) {
            sketch.flatOval({side * 25, 10}, 7, 4.5, withAlpha(hue::Rose, 0.5));
            sketch.eye({side * 15, -2});
        }
        sketch.line({{-8, 11}, {0, 20}, {8, 11}});
    });
}

void smallCrown(const Sketch &sketch, QPointF base, double degrees)
{
    sketch.placed(base, degrees, 1, [&] {
        sketch.poly({{-20, 0}, {-26, -28}, {-11, -16}, {0, -34}, {11, -16}, {26, -28}, {20, 0}}, hue::Amber);
        sketch.flatDisc({0, -9}, 4, hue::Red);
    });
}

void glassHelmet(const Sketch &sketch)
{
    sketch.oval({16, -146}, 66, 60, withAlpha(hue::Sky, 0.25));
    sketch.line({{46, -188}, {64, -178}, {70, -160}}, 5, hue::White);
    sketch.cord({{-24, -97}, {8, -80}, {44, -90}}, 9, hue::Amber);
}

void wheel(const Sketch &sketch, QPointF centre, double radius, const QColor &fill)
{
    sketch.disc(centre, radius, fill);
    sketch.disc(centre, radius * 0.58, hue::Cream);
    sketch.flatShape(star(centre, radius * 0.55, 6, 0.3), fill);
}

void sparkles(const Sketch &sketch, Sketch::Points places)
{
    for (const QPointF place : places)
        paintOutlined(sketch.painter(), star(place, 12, 4, 0.4), QColor(hue::Yellow), 2);
}

void speedLines(const Sketch &sketch, QPointF front)
{
    for (const QPointF offset : {QPointF(-14, -18), QPointF(0, 0), QPointF(-20, 18)})
        sketch.line({front + offset, front + offset - QPointF(46, 0)}, 4, withAlpha(hue::White, 0.85));
}

void waves(const Sketch &sketch, double top, const QColor &fill)
{
    constexpr double Length = 70;
    QPainterPath water({-20, top});
    for (int crest = 0; crest < 9; ++crest)
        water.quadTo(-20 + (crest + 0.5) * Length, top + 24, -20 + (crest + 1) * Length, top);
    water.lineTo(610, 370);
    water.lineTo(-20, 370);
    sketch.flatShape(water, fill);
    sketch.painter().strokePath(water, roundPen(mix(fill, Qt::white, 0.55), 4));
}

} // namespace ratcade::pet::StoryScene
