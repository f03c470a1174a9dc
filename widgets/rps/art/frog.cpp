#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace frog {

constexpr QRgb Skin = 0x5cc48a, Spot = 0x3a9e6e, Belly = 0xeaf7bd, Scarf = 0xffb03a;

void head(const Sketch &sketch, const Act &act)
{
    const Eyes look{.between = {-3, -32 + 4 * act.stance.droop},
                    .spread = 31,
                    .radius = 14,
                    .lid = Skin,
                    .iris = hue::Amber,
                    .brow = 0x2f8a5e,
                    .browWidth = 4.5};
    const QPointF apart(look.spread, 0);
    const QPainterPath jaw = symmetric({{0, -28}, {50, -28}, {70, 4}, {58, 40}, {0, 40}});
    merged(sketch, {jaw, oval(look.between - apart, 21, 21), oval(look.between + apart, 21, 21)}, Skin);
    for (const QPointF spot : {QPointF(-3, -20), QPointF(53, -6), QPointF(-56, -5)})
        sketch.flatOval(spot, 4.5, 3.2, Spot);
    eyes(sketch, act.face, look);
    for (const double side : Sides)
        sketch.flatOval({-4 + side * 6, -4}, 1.6, 2.2, hue::Ink);
    cheeks(sketch, act.face, {-2, 7}, 48);
    mouth(sketch, act.face, {-3, 8}, 33);
}

void fly(const Sketch &sketch, QPointF centre)
{
    sketch.placed(centre, -15, 1, [&] {
        QPen trail = roundPen(QColor(hue::Slate), 2);
        trail.setDashPattern({1, 2.5});
        sketch.painter().strokePath(smoothLine({{10, 3}, {34, 16}, {42, -4}, {26, -6}, {30, 20}, {48, 26}}), trail);
        bothSides(sketch, [&] { paintOutlined(sketch.painter(), oval({5, -6}, 5, 3.6), QColor(0xe6f6ff), 1.5); });
        paintOutlined(sketch.painter(), oval({}, 5, 4.4), QColor(hue::Slate), 1.8);
    });
}

void body(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.joined({{{74, -46}, 13, {70, 14}, 9}}, Skin);
        sketch.joined({{{36, 4}, 22, {73, -48}, 15}}, Skin);
        sketch.flatOval({70, -46}, 5, 4, Spot);
        sketch.flatOval({64, -32}, 3.5, 3, Spot);
    });
    shaded(sketch, torso(-86, 34, 48), Skin);
    sketch.flatOval({-2, -20}, 30, 44, Belly);
    sketch.placed({-2, -62}, -2.5 * act.stance.tilt, 1, [&] {
        bothSides(sketch, [&] { sketch.blob({{0, 0}, {0, 0}, {22, -15}, {22, 15}}, Scarf); });
        sketch.disc({}, 5, Scarf);
    });
}

void webbedHand(const Sketch &sketch, const Arms &look, bool isOpen)
{
    const double spread = isOpen ? 15 : 8.5;
    const double reach = isOpen ? -19 : -11;
    const QPointF left(-spread, reach + 5), middle(0, reach), right(spread, reach + 5);
    sketch.poly({{0, 5}, left, middle * 0.7, right}, Belly);
    sketch.joined({{{0, 2}, 8, {0, 2}, 8},
                   {{}, 3, left, 2.5},
                   {{}, 3, middle, 2.5},
                   {{}, 3, right, 2.5},
                   {left, 4.4, left, 4.4},
                   {middle, 4.4, middle, 4.4},
                   {right, 4.4, right, 4.4}},
                  look.pawColour);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {33, -56},
          .stretch = {1.03, 0.9},
          .radius = 6.5,
          .colour = Skin,
          .pawColour = Skin,
          .paw = webbedHand});
    fly(sketch, {10 - 2.4 * act.stance.tilt, -196});
}

HandLook hand()
{
    return {HandLook::Kind::WebbedHand, Skin, 0x2f8a5e, Belly};
}

void trophy(const Sketch &sketch)
{
    sketch.cord({{0, -24}, {-8, -42}, {0, -60}}, 5, hue::Green);
    plinth(sketch, hue::Teal);
    sketch.oval({0, -58}, 37, 10, Skin);
    for (const double degrees : {-66.0, 66.0, -34.0, 34.0, 0.0})
        sketch.placed({0, -60}, degrees, 1, [&] {
            sketch.shape(leaf(50 - std::abs(degrees) * 0.15, 12), std::abs(degrees) == 34 ? hue::Pink : 0xf590ac);
        });
    sketch.poly({{-12, -60}, {-15, -79}, {-7, -71}, {0, -83}, {7, -71}, {15, -79}, {12, -60}}, hue::Amber);
    droplet(sketch, {26, -38}, 0, 0.7);
}

} // namespace frog
} // namespace

/// Puddle, who is always about to jump.
constexpr Design Frog{
    .body = frog::body,
    .head = frog::head,
    .limbs = frog::limbs,
    .headCentre = {0, -112},
    .portraitBox = {-70, -78, 140, 140},
    .hand = frog::hand,
    .trophy = frog::trophy,
};

} // namespace ratcade::rps::cast
