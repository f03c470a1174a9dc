#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace owl {

constexpr QRgb Feathers = 0x8a6be0, Down = 0xcdbcf7, Cloak = 0x4a3f9e, Crystal = 0xbdf3ff;

void beak(const Sketch &sketch, const Expression &face)
{
    if (const double gape = gapeOf(face); gape > 0) {
        sketch.oval({0, 10 + 5 * gape}, 9, 6 + 8 * gape, hue::Orange);
        sketch.flatOval({0, 10 + 4 * gape}, 5.5, 3 + 7 * gape, 0x7a2b42);
    }
    sketch.shape(symmetric({{0, -4}, {13, -4}, {6, 9}, {0, 16}}), hue::Orange);
}

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({30, -26}, 32 + 48 * act.stance.droop, 1, [&] {
            sketch.placed({4, 0}, 24, 1, [&] { sketch.shape(leaf(36, 9), Cloak); });
            sketch.shape(leaf(50, 12), Feathers);
        });
    });
    shaded(sketch, symmetric({{0, -49}, {26, -49}, {60, -28}, {64, 18}, {34, 45}, {0, 45}}), Feathers);
    sketch.placed({-3, 0}, 0, 1, [&] {
        sketch.flatShape(symmetric({{0, -14}, {14, -32}, {48, -30}, {54, 14}, {26, 36}, {0, 32}}), 0xf1e9ff);
        paintOutlined(sketch.painter(), star({0, -34}, 9.5), QColor(hue::Amber), 1.8);
    });
    eyes(sketch, act.face,
         {.between = {-3, 1},
          .spread = 24,
          .radius = 16,
          .lid = Down,
          .iris = hue::Amber,
          .restingLid = 0.14,
          .brow = Cloak,
          .browWidth = 5});
    cheeks(sketch, act.face, {-3, 24}, 32);
    sketch.placed({-4, 15}, 0, 1, [&] { beak(sketch, act.face); });
}

void body(const Sketch &sketch, const Act & /*act*/)
{
    marked(sketch, torso(-104, 52, 74), Cloak, [&] {
        bothSides(sketch, [&] {
            for (const QPointF spot : {QPointF(62, -12), QPointF(56, -48), QPointF(46, -26)})
                sketch.flatShape(star(spot, 5.5, 4, 0.4), hue::Yellow);
        });
    });
    sketch.shape(torso(-92, 22, 38), Down);
    for (const QPointF feather :
         {QPointF(-14, -58), QPointF(12, -58), QPointF(-1, -48), QPointF(-24, -38), QPointF(22, -38)})
        sketch.line({feather - QPointF(5, 0), feather + QPointF(0, 8), feather + QPointF(5, 0)}, 2.2, Feathers);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {35, -66},
          .stretch = {0.96, 1},
          .radius = 11,
          .colour = Feathers,
          .pawColour = 0xe6dcff,
          .padColour = 0xae96f0,
          .isWing = true});
}

void crystalBall(const Sketch &sketch, const QColor &glass)
{
    shaded(sketch, oval({0, -27}, 20, 20), glass);
    sketch.flatShape(star({-5, -31}, 10, 4, 0.32), Qt::white);
    sketch.flatShape(star({8, -22}, 5, 4, 0.35), Qt::white);
    sketch.poly({{-17, -1.5}, {-12, -10}, {12, -10}, {17, -1.5}}, hue::Amber);
}

void prop(const Sketch &sketch, const Act &act)
{
    // The ball clouds over when things go badly.
    sketch.placed({-2, 0}, 0, 0.88, [&] { crystalBall(sketch, act.stance.droop > 0.3 ? 0xaab3c9 : Crystal); });
}

HandLook hand()
{
    return {HandLook::Kind::RoundWing, Down, 0x6a4cc0, Feathers};
}

void trophy(const Sketch &sketch)
{
    plinth(sketch, Feathers);
    shaded(sketch, oval({0, -72}, 32, 32), Crystal);
    sketch.flatShape(oval({-2, -72}, 18, 18).subtracted(oval({7, -78}, 15, 15)), Feathers);
    sketch.flatShape(star({12, -79}, 8, 4, 0.35), Qt::white);
    sketch.line({{-25, -76}, {-24, -92}, {-9, -97}}, 3, Qt::white);
    sketch.shape(
        symmetric(
            {{0, -50}, {8, -42}, {8, -42}, {25, -54}, {25, -54}, {22, -38}, {6, -34}, {18, -26}, {18, -26}, {0, -26}}),
        hue::Amber);
    sparkle(sketch, {30, -106}, 10);
}

} // namespace owl
} // namespace

/// The mind reader, an owl with a crystal ball.
constexpr Design Owl{
    .body = owl::body,
    .head = owl::head,
    .limbs = owl::limbs,
    .prop = owl::prop,
    .headCentre = {0, -128},
    .portraitBox = {-68, -78, 136, 136},
    .hand = owl::hand,
    .trophy = owl::trophy,
};

} // namespace ratcade::rps::cast
