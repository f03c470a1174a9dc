#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace raccoon {

constexpr QRgb Fur = 0x9d9aa8, Mask = 0x4d4559, Pale = 0xf7f1e8, Cap = 0xc8434f, Paw = 0x7d748e;

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({34, -26}, 30 + 36 * act.stance.droop, 1, [&] {
            sketch.shape(symmetric({{0, -35}, {14, -30}, {18, 4}, {18, 4}, {0, 4}}), Pale);
            sketch.flatShape(leaf(27, 9), Mask);
        });
    });
    const QPainterPath skull = symmetric({{0, -44},
                                          {22, -44},
                                          {46, -30},
                                          {52, -10},
                                          {66, 14},
                                          {66, 14},
                                          {54, 16},
                                          {54, 16},
                                          {56, 27},
                                          {56, 27},
                                          {42, 28},
                                          {24, 44},
                                          {0, 44}});
    marked(sketch, skull, Fur, [&] {
        sketch.placed({-4, 0}, 0, 1, [&] {
            bothSides(sketch, [&] {
                sketch.flatBlob({{0, -4}, {10, -34}, {44, -28}, {74, 20}, {30, 34}}, Pale);
                sketch.flatBlob({{-4, -6}, {14, -19}, {40, -18}, {58, 16}, {58, 16}, {26, 18}, {8, 6}}, Mask);
            });
            sketch.flatOval({0, 27}, 22, 20, Pale);
        });
    });
    sketch.placed({2, -38}, 8, 1, [&] {
        shaded(sketch, symmetric({{0, -22}, {24, -22}, {27, 0}, {27, 0}, {0, 0}}), Cap);
        sketch.box({-30, -5, 60, 10}, 5, 0xe0616b);
    });
    eyes(sketch, act.face,
         {.between = {-4, -2}, .spread = 22, .radius = 10, .lid = Fur, .restingLid = 0.2, .lash = Pale});
    cheeks(sketch, act.face, {-4, 23}, 31);
    snout(sketch, act.face, {-4, 14}, 6, hue::Ink, 12);
}

void body(const Sketch &sketch, const Act &act)
{
    sketch.placed({40, 10}, 24 + 14 * act.stance.droop, 1 - 0.12 * act.stance.droop, [&] {
        marked(sketch, symmetric({{0, -112}, {20, -108}, {25, -50}, {10, 0}, {0, 0}}), Fur, [&] {
            for (const double y : {-108.0, -80.0, -54.0, -28.0})
                sketch.line({{-26, y + 4}, {0, y - 4}, {26, y + 4}}, 13, Mask);
        });
    });
    marked(sketch, torso(-90, 38, 52), Pale, [&] {
        for (const double y : {-68.0, -46.0, -24.0, -2.0})
            sketch.line({{-56, y - 3}, {0, y + 5}, {56, y - 3}}, 10, Mask);
    });
}

void limbs(const Sketch &sketch, const Act &act)
{
    const Arms look{.radius = 10, .colour = Fur, .pawColour = Paw, .paw = fingeredPaw};
    if (!act.sign) {
        arms(sketch, act, look);
        return;
    }
    rightArm(sketch, act, look);
    // The pole stays put while the body leans and sinks.
    const QTransform fromTable = QTransform().rotate(-act.stance.lean).translate(0, -act.stance.sink);
    const QPointF grip = fromTable.map(QPointF(-73, -66));
    sketch.placed(grip, -act.stance.lean, 1, [&] { sketch.cord({{0, 24}, {2, -90}}, 5, hue::Wood); });
    arm(sketch, {{58, -32}, {-grip.x(), grip.y()}}, look, -1);
}

void prop(const Sketch &sketch, const Act &act)
{
    if (!act.sign)
        return;
    sketch.placed({-70, -189}, -4, 1, [&] {
        sketch.box({-35, -36, 70, 72}, 8, hue::Yellow);
        thrownObject(sketch, *act.sign);
    });
}

HandLook hand()
{
    return {HandLook::Kind::RaccoonHand, 0x9a92ab, 0x6f6a80, Pale};
}

void trophy(const Sketch &sketch)
{
    plinth(sketch, Paw);
    sketch.disc({-10, -82}, 9, hue::Yellow);
    sketch.poly({{2, -84}, {8, -92}, {18, -92}, {23, -84}, {12, -72}}, hue::Sky);
    shaded(sketch, polygon({{-26, -76}, {26, -76}, {21, -26}, {-21, -26}}), hue::Amber);
    for (const double x : {-12.0, 0.0, 12.0})
        sketch.line({{x, -65}, {x * 0.85, -35}}, 3, DeepGold);
    sketch.box({-29, -80, 58, 8}, 4, hue::Yellow);
    sketch.placed({-2, -95}, -20, 1, [&] {
        sketch.cord({{-7, -8}, {-7, -17}, {7, -17}, {7, -8}}, 2.5, hue::Yellow);
        sketch.shape(symmetric({{0, -11}, {26, -10}, {31, 0}, {31, 0}, {0, 0}}), hue::Amber);
    });
}

} // namespace raccoon
} // namespace

/// Bandit, whose placard is not to be trusted.
constexpr Design Raccoon{
    .body = raccoon::body,
    .head = raccoon::head,
    .limbs = raccoon::limbs,
    .prop = raccoon::prop,
    .headCentre = {4, -122},
    .portraitBox = {-69, -76, 138, 138},
    .hand = raccoon::hand,
    .trophy = raccoon::trophy,
};

} // namespace ratcade::rps::cast
