#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace bear {

constexpr QRgb Fur = 0xa06c45, Muzzle = 0xeccb9c, Dungarees = 0x4f7fbf;

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({}, 43 + 18 * act.stance.droop, 1, [&] {
            sketch.disc({0, -56}, 17, Fur);
            sketch.flatDisc({0, -57}, 9, Muzzle);
        });
    });
    shaded(sketch,
           symmetric({{0, -52},
                      {24, -52},
                      {52, -30},
                      {55, -2},
                      {62, 12},
                      {62, 12},
                      {56, 15},
                      {56, 15},
                      {58, 28},
                      {58, 28},
                      {51, 29},
                      {51, 29},
                      {36, 48},
                      {0, 48}}),
           Fur);
    sketch.flatOval({-5, 22}, 27, 22, Muzzle);
    eyes(sketch, act.face, {.between = {-4, -10}, .spread = 22, .radius = 9, .lid = Fur, .browWidth = 6});
    cheeks(sketch, act.face, {-4, 12}, 38);
    snout(sketch, act.face, {-5, 10}, 9, hue::Ink, 13);
}

void body(const Sketch &sketch, const Act & /*act*/)
{
    marked(sketch, torso(-122, 74, 86), Fur, [&] {
        sketch.flatOval({-2, -70}, 32, 26, Muzzle);
        bothSides(sketch, [&] { sketch.cord({{42, -124}, {28, -56}}, 10, Dungarees); });
        sketch.shape(
            symmetric({{0, -60}, {38, -60}, {38, -60}, {42, -24}, {92, -22}, {92, -22}, {92, 30}, {92, 30}, {0, 30}}),
            Dungarees);
    });
    bothSides(sketch, [&] { paintOutlined(sketch.painter(), oval({28, -52}, 4.5, 4.5), QColor(hue::Amber), 2); });
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {58, -78},
          .stretch = {1.0, 1.1},
          .radius = 16,
          .colour = Fur,
          .pawColour = Fur,
          .padColour = Muzzle,
          .pawSize = 1.3});
}

void prop(const Sketch &sketch, const Act &act)
{
    sketch.placed({-22, -16}, 0, 0.7, [&] {
        thrownObject(sketch, Throw::Rock);
        bothSides(sketch, [&] { sketch.eye({8, 0}, 3.2); });
        sketch.line({{-5, 10}, {0, act.stance.droop > 0.3 ? 4.0 : 16.0}, {5, 10}}, 2.4);
    });
}

HandLook hand()
{
    return {HandLook::Kind::BearPaw, Fur, 0x7d5238, Muzzle};
}

void trophy(const Sketch &sketch)
{
    plinth(sketch, Dungarees);
    sketch.placed({6, -80}, 28, 1, [&] {
        sketch.cord({{0, 0}, {0, -30}}, 4, hue::Sand);
        sketch.disc({0, -32}, 5, hue::Sand);
    });
    shaded(sketch, symmetric({{0, -82}, {20, -82}, {36, -66}, {34, -38}, {18, -26}, {18, -26}, {0, -26}}), 0xd9814a);
    sketch.blob({{-25, -84},
                 {-28, -62},
                 {-17, -60},
                 {-15, -76},
                 {-6, -70},
                 {4, -78},
                 {12, -56},
                 {22, -58},
                 {22, -74},
                 {28, -72},
                 {25, -84}},
                hue::Amber);
    sketch.box({-26, -90, 52, 10}, 5, hue::Yellow);
    paintOutlined(sketch.painter(), star({-3, -47}, 11, 3, 1), QColor(hue::Yellow), 2);
    sparkle(sketch, {-27, -104}, 9);
}

} // namespace bear
} // namespace

/// Boulder, who never goes anywhere without his pet rock.
constexpr Design Bear{
    .body = bear::body,
    .head = bear::head,
    .limbs = bear::limbs,
    .prop = bear::prop,
    .headCentre = {0, -140},
    .portraitBox = {-65, -70, 130, 130},
    .hand = bear::hand,
    .trophy = bear::trophy,
};

} // namespace ratcade::rps::cast
