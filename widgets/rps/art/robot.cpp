#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace robot {

constexpr QRgb Metal = 0xc5d3e6, Casing = 0x4b6aa8, Glow = 0x8ff5e0;

void pips(const Sketch &sketch, int count)
{
    const auto pair = [&](QPointF spot) {
        sketch.flatDisc(spot, 3.2, hue::Ink);
        sketch.flatDisc(-spot, 3.2, hue::Ink);
    };
    if (count % 2 == 1)
        sketch.flatDisc({}, count == 1 ? 4.5 : 3.2, hue::Ink);
    if (count >= 2)
        pair({7, -7});
    if (count >= 4)
        pair({7, 7});
}

int pipCount(Pose pose, double side)
{
    if (pose == Pose::Rattled) // they tumble, and no longer match
        return side < 0 ? 2 : 4;
    return pose == Pose::Fooled ? 1 : 3;
}

void dieEye(const Sketch &sketch, const Act &act, const Eyes &look, double side)
{
    const Expression &face = act.face;
    const QPainterPath die = roundedBox(squareAround({}, 15), 6);
    if (face.lid > 0) {
        marked(sketch, die, Qt::white, [&] {
            sketch.flatDisc({-3, 5}, 4.5, hue::Ink);
            const double edge = -15 + 30 * face.lid;
            const double slope = side * face.worry * 0.25;
            sketch.poly({{-18, -18}, {18, -18}, {18, edge + slope}, {-18, edge - slope}}, hue::Slate);
        });
        return;
    }
    sketch.shape(die, Qt::white);
    if (face.eyes == EyeShape::Open)
        pips(sketch, pipCount(act.pose, side));
    else
        eye(sketch, face, look, side);
}

void head(const Sketch &sketch, const Act &act)
{
    const QPointF bulb(26 * act.stance.droop, -66 + 12 * std::max(act.stance.droop, 0.0));
    sketch.cord({{0, -40}, {0, -62}, bulb}, 3.5, Metal);
    sketch.disc(bulb, 8, act.stance.droop > 0.5 ? hue::Slate : hue::Rose);
    sketch.flatDisc(bulb - QPointF(2.5, 2.5), 2.2, Qt::white);
    sketch.box({-62, -14, 124, 30}, 8, Casing);
    shaded(sketch, roundedBox({-52, -46, 104, 90}, 20), Metal);
    const Eyes look{.between = {-3, -7}, .spread = 22, .radius = 11};
    for (const double side : Sides) {
        const double tumble = act.pose == Pose::Rattled ? side * 18 : 0;
        sketch.placed(look.between + QPointF(side * look.spread, 0), tumble, 1,
                      [&] { dieEye(sketch, act, look, side); });
    }
    brows(sketch, act.face, {.between = {-3, -12}, .spread = 22, .radius = 12, .brow = Casing, .browWidth = 4.5});
    cheeks(sketch, act.face, {-3, 19}, 33);
    mouth(sketch, act.face, {-3, 19}, 15);
}

void body(const Sketch &sketch, const Act &act)
{
    sketch.box({-14, -96, 28, 24}, 3, hue::Slate);
    shaded(sketch, roundedBox({-44, -78, 88, 104}, 16), Casing);
    sketch.box({-28, -62, 52, 30}, 6, hue::Night);
    // The trace on its screen follows its spirits.
    const double rise = 9 - 9 * std::max(act.stance.droop, 0.0);
    sketch.line({{-22, -47}, {-14, -47}, {-9, -47 - 2 * rise}, {1, -47 + 2 * rise}, {7, -47}, {18, -47}}, 2.6, Glow);
    for (double x = -18; const QRgb button : {hue::Rose, hue::Amber, Glow}) {
        paintOutlined(sketch.painter(), oval({x, -18}, 5, 5), QColor(button), 2);
        x += 16;
    }
}

void gripper(const Sketch &sketch, const Arms &look, bool isOpen)
{
    const double gap = isOpen ? 10 : 3;
    bothSides(sketch, [&] {
        sketch.cord({{3, 2}, {13 + gap / 2, -2}, {12 + gap / 2, -14}, {gap, -19}}, 6, look.pawColour);
    });
    sketch.disc({0, 3}, 8, Casing);
    sketch.flatDisc({0, 3}, 3, Glow);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act, {.shoulder = {46, -62}, .radius = 6, .colour = hue::Slate, .pawColour = Metal, .paw = gripper});
    bothSides(sketch, [&] { sketch.disc({45, -63}, 10, Metal); });
}

void trophy(const Sketch &sketch)
{
    sketch.cord({{0, -24}, {0, -44}}, 7, DeepGold);
    plinth(sketch, Casing);
    sketch.placed({0, -76}, 40, 1, [&] {
        shaded(sketch, roundedBox(squareAround({}, 27), 9), hue::Amber);
        sketch.placed({}, 0, 1.8, [&] { pips(sketch, 5); });
    });
}

} // namespace robot
} // namespace

/// The computer, whose eyes are dice.
constexpr Design Robot{
    .body = robot::body,
    .head = robot::head,
    .limbs = robot::limbs,
    .headCentre = {0, -130},
    .portraitBox = {-66, -80, 132, 132},
    .hand = HandLook::computer,
    .trophy = robot::trophy,
};

} // namespace ratcade::rps::cast
