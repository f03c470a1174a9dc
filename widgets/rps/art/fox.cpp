#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace fox {

constexpr QRgb Fur = 0xe2632f, Ruff = 0xfff4e6, Sock = 0x80554b, Waistcoat = 0x2f8578;

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({26, -22}, 16 + 44 * act.stance.droop, 1, [&] {
            marked(sketch, symmetric({{0, -66}, {21, -36}, {19, 6}, {19, 6}, {0, 6}}), Fur, [&] {
                sketch.flatBox({-22, -68, 44, 24}, 0, Sock);
                sketch.flatShape(leaf(42, 10), Ruff);
            });
        });
    });
    const QPainterPath skull = symmetric({{0, -45},
                                          {20, -45},
                                          {44, -30},
                                          {50, -8},
                                          {68, 4},
                                          {68, 4},
                                          {55, 10},
                                          {55, 10},
                                          {61, 19},
                                          {61, 19},
                                          {36, 30},
                                          {14, 48},
                                          {0, 48}});
    marked(sketch, skull, Fur, [&] {
        sketch.placed({-5, 0}, 0, 1, [&] {
            sketch.flatShape(symmetric({{0, 22}, {8, 22}, {14, 2}, {40, 4}, {78, 0}, {78, 0}, {60, 60}, {0, 60}}),
                             Ruff);
        });
    });
    eyes(sketch, act.face,
         {.between = {-5, -8}, .spread = 21, .radius = 10.5, .lid = 0xc24e22, .iris = hue::Amber, .restingLid = 0.36});
    cheeks(sketch, act.face, {-4, 14}, 34);
    Expression face = act.face;
    if (face.mouth == MouthShape::Smile)
        face.mouth = MouthShape::Smirk;
    snout(sketch, face, {-6, 17}, 6.5, hue::Ink, 12);
}

void body(const Sketch &sketch, const Act &act)
{
    sketch.placed(
        {42, 12}, 10 + 7 * act.stance.droop - std::max(act.stance.lean, 0.0), 1 - 0.2 * act.stance.droop, [&] {
            marked(sketch,
                   smoothLoop({{-14, 0}, {-24, -60}, {8, -100}, {6, -138}, {6, -138}, {48, -104}, {48, -40}, {16, 6}}),
                   Fur, [&] {
                       sketch.flatPoly(
                           {{-10, -84}, {8, -94}, {15, -80}, {26, -94}, {36, -78}, {52, -92}, {40, -146}, {-10, -146}},
                           Ruff);
                   });
        });
    marked(sketch, torso(-92, 34, 43), Waistcoat, [&] { sketch.poly({{-24, -94}, {20, -94}, {-2, -36}}, Ruff); });
    sketch.blob({{-2, -74}, {-2, -74}, {10, -56}, {-2, -46}, {-14, -56}}, hue::Amber);
    for (const double y : {-26.0, -12.0})
        paintOutlined(sketch.painter(), oval({-2, y}, 3.4, 3.4), QColor(hue::Amber), 1.6);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act, {.shoulder = {33, -64}, .radius = 9.5, .colour = Fur, .pawColour = Sock, .pawSize = 0.92});
}

HandLook hand()
{
    return {HandLook::Kind::FoxPaw, 0x94655a, Fur, 0xe9b7a8};
}

void trophy(const Sketch &sketch)
{
    sketch.shape(
        symmetric({{0, -48}, {22, -48}, {22, -48}, {18, -36}, {2, -35}, {4, -29}, {14, -26}, {14, -26}, {0, -26}}),
        hue::Amber);
    plinth(sketch, Waistcoat);
    sketch.cord({{0, -94}, {0, -108}, {-10, -113}}, 3, hue::Wood);
    sketch.placed({1, -100}, 68, 1, [&] { sketch.shape(leaf(34, 10), hue::Green); });
    constexpr std::array<QPointF, 9> Grapes{
        {{0, -54}, {-9, -66}, {9, -66}, {-19, -78}, {19, -78}, {0, -78}, {-25, -91}, {10, -91}, {-8, -92}}};
    for (const QPointF grape : Grapes) {
        sketch.disc(grape, 9.5, hue::Violet);
        sketch.flatDisc(grape - QPointF(3, 3), 2.2, 0xe9dfff);
    }
}

} // namespace fox
} // namespace

/// Rusty, a sly dandy.
constexpr Design Fox{
    .body = fox::body,
    .head = fox::head,
    .limbs = fox::limbs,
    .headCentre = {-2, -128},
    .portraitBox = {-73, -92, 146, 146},
    .hand = fox::hand,
    .trophy = fox::trophy,
};

} // namespace ratcade::rps::cast
