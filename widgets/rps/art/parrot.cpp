#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace parrot {

constexpr QRgb Plumage = 0xe8474d, Flight = 0x3f8fe0, Horn = 0xffe9b8;

void beak(const Sketch &sketch, const Expression &face)
{
    const double gape = gapeOf(face);
    if (gape > 0) {
        sketch.blob({{-20, 6}, {18, 2}, {16, 24 + 14 * gape}, {-14, 22 + 18 * gape}}, 0x7a2b42);
        sketch.flatOval({0, 17 + 12 * gape}, 8, 4.5, 0xf58a9d);
    }
    sketch.placed({0, 15 * gape}, 0, 1, [&] {
        sketch.blob({{15, 11}, {15, 11}, {12, 30}, {-10, 32}, {-16, 16}, {-16, 16}, {2, 12 + 12 * gape}}, 0xe6b56e);
    });
    shaded(sketch, smoothLoop({{16, 12}, {16, 12}, {12, -14}, {-20, -16}, {-36, 12}, {-22, 42}, {-22, 42}, {-14, 18}}),
           Horn);
    sketch.flatOval({-1, -4}, 2, 1.6, hue::Ink);
    sketch.line({{-14, -4}, {-22, 1}, {-24, 11}}, 2.6, Qt::white);
}

void head(const Sketch &sketch, const Act &act)
{
    const double droop = act.stance.droop;
    for (double place = 3; const QRgb colour : {Flight, hue::Green, hue::Amber, Plumage}) {
        sketch.placed({place * 5 - 8, -34}, -16 + place * (24 - 8 * droop) + 58 * droop, 1,
                      [&] { sketch.shape(leaf(50 - 2 * place, 10), colour); });
        --place;
    }
    shaded(sketch,
           symmetric({{0, -52},
                      {22, -52},
                      {50, -30},
                      {51, 8},
                      {46, 30},
                      {34, 46},
                      {34, 46},
                      {26, 41},
                      {26, 41},
                      {16, 52},
                      {16, 52},
                      {8, 45},
                      {8, 45},
                      {0, 54}}),
           Plumage);
    for (const double side : Sides)
        sketch.flatOval({-3 + side * 23, -7}, 19, 24, hue::White);
    eyes(sketch, act.face, {.between = {-3, -10}, .spread = 24, .radius = 10.5, .lid = hue::Sky});
    cheeks(sketch, act.face, {-3, 9}, 29);
    sketch.placed({-3, 6}, 0, 0.92, [&] { beak(sketch, act.face); });
}

void body(const Sketch &sketch, const Act &act)
{
    for (double place = 0; const QRgb colour : {Flight, hue::Amber, Plumage}) {
        sketch.placed({26, 8}, 30 + 13 * place + 12 * act.stance.droop, 1,
                      [&] { sketch.shape(leaf(112 - 15 * place, 11), colour); });
        ++place;
    }
    shaded(sketch, torso(-100, 36, 46), Plumage);
    sketch.flatOval({-3, -22}, 25, 44, hue::Orange);
    for (const QPointF feather :
         {QPointF(-12, -48), QPointF(7, -48), QPointF(-3, -34), QPointF(-14, -20), QPointF(9, -20)})
        sketch.line({feather - QPointF(5, 0), feather + QPointF(0, 8), feather + QPointF(5, 0)}, 2.2, hue::Yellow);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.stretch = {0.96, 1},
          .radius = 11,
          .colour = Plumage,
          .pawColour = Flight,
          .padColour = hue::Amber,
          .isWing = true});
}

HandLook hand()
{
    return {HandLook::Kind::PointedWing, Flight, 0xd83c45, hue::Amber};
}

void trophy(const Sketch &sketch)
{
    sketch.placed({-2, -48}, 14, 1, [&] {
        marked(sketch, leaf(71, 19), Plumage, [&] {
            for (double y = -26; const QRgb band : {hue::Amber, hue::Green, Flight}) {
                sketch.flatPoly({{-22, y - 12}, {0, y}, {22, y - 12}, {22, -76}, {-22, -76}}, band);
                y -= 13;
            }
        });
        sketch.line({{0, 4}, {0, -56}}, 2.2);
    });
    plinth(sketch, Plumage);
    shaded(sketch, symmetric({{0, -46}, {18, -46}, {21, -26}, {21, -26}, {0, -26}}), hue::Amber);
    sketch.box({-11, -51, 22, 7}, 3, hue::Yellow);
    sparkle(sketch, {-26, -92}, 9);
}

} // namespace parrot
} // namespace

/// Echo, a macaw.
constexpr Design Parrot{
    .body = parrot::body,
    .head = parrot::head,
    .limbs = parrot::limbs,
    .headCentre = {0, -132},
    .portraitBox = {-71, -86, 142, 142},
    .hand = parrot::hand,
    .trophy = parrot::trophy,
};

} // namespace ratcade::rps::cast
