#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace crab {

constexpr QRgb Shell = 0xf0644c, Belly = 0xffd9b0, Joint = 0xf78f6c;

void sailorHat(const Sketch &sketch)
{
    sketch.disc({0, -21}, 4.5, hue::Red);
    sketch.blob({{-14, -4}, {-27, -18}, {27, -18}, {14, -4}}, Qt::white);
    sketch.box({-15, -7, 30, 8}, 3, hue::Blue);
}

void head(const Sketch &sketch, const Act &act)
{
    const double droop = act.stance.droop;
    const Eyes look{.between = {-3, -64 + 14 * droop},
                    .spread = 21 + 7 * droop,
                    .radius = 13,
                    .lid = Shell,
                    .brow = 0xb53d35,
                    .browWidth = 4.5};
    for (const double side : Sides) {
        const QPointF eyeball = look.between + QPointF(side * look.spread, 0);
        sketch.joined({{{side * 15, -28}, 4.5, eyeball, 4}}, Joint);
        sketch.oval(eyeball, 13, 14.3, Joint);
    }
    const QPainterPath carapace = symmetric({{0, -41},
                                             {28, -41},
                                             {48, -28},
                                             {48, -28},
                                             {60, -30},
                                             {60, -30},
                                             {60, -17},
                                             {60, -17},
                                             {71, -12},
                                             {71, -12},
                                             {65, -2},
                                             {65, -2},
                                             {62, 26},
                                             {32, 42},
                                             {0, 42}});
    marked(sketch, carapace, Shell, [&] {
        sketch.flatOval({-3, 46}, 52, 22, Belly);
        for (const QPointF spot : {QPointF(-40, -20), QPointF(-30, -25), QPointF(-49, -12), QPointF(40, -14)})
            sketch.flatDisc(spot, 3, Joint);
    });
    sketch.placed({43, -30}, 24, 0.85, [&] { sailorHat(sketch); });
    eyes(sketch, act.face, look);
    cheeks(sketch, act.face, {-4, 0}, 34);
    mouth(sketch, act.face, {-4, -6}, 19);
}

void body(const Sketch &sketch, const Act &act)
{
    const double floor = -3 - act.stance.sink / 2;
    bothSides(sketch, [&] {
        for (const double out : {36.0, 18.0, 0.0}) {
            const QPointF knee(46 + out, -34 - out * 0.45);
            sketch.joined({{{24, -62}, 6, knee, 5.5}, {knee, 5.5, {44 + out * 1.25, floor}, 1.5}}, Joint);
        }
    });
}

void claw(const Sketch &sketch, const Arms &look, bool isOpen)
{
    sketch.placed({-5, -2}, isOpen ? -36 : -4, 1, [&] {
        sketch.blob({{-9, 4}, {-12, -14}, {2, -27}, {2, -27}, {4, 2}}, Joint);
    });
    shaded(sketch, smoothLoop({{-14, 14}, {-14, -4}, {2, -4}, {4, -18}, {-2, -32}, {-2, -32}, {20, -22}, {19, 14}}),
           look.pawColour);
}

void limbs(const Sketch &sketch, const Act &act)
{
    // Its face is where others have a chest, so raised claws keep to the sides.
    Act clear = act;
    for (Reach *reach : {&clear.stance.left, &clear.stance.right}) {
        if (reach->paw.x() > 0 && reach->paw.y() < reach->elbow.y())
            reach->paw.setX(std::max(reach->paw.x(), 66.0));
    }
    arms(sketch, clear,
         {.shoulder = {56, -68},
          .stretch = {1, 0.8},
          .rise = 18,
          .radius = 5.5,
          .colour = Joint,
          .pawColour = Shell,
          .pawSize = 1.15,
          .paw = claw});
}

void portraitBackdrop(const Sketch &sketch)
{
    bothSides(sketch, [&] {
        for (const double out : {0.0, 20.0})
            sketch.joined({{{20 + out, 24}, 7, {34 + out * 1.4, 52 - out * 0.4}, 3}}, Joint);
        sketch.placed({62, -42}, 8, 0.95, [&] { claw(sketch, {.pawColour = Shell}, true); });
    });
}

HandLook hand()
{
    return {HandLook::Kind::Claw, Shell, 0xc7442f, Belly};
}

void trophy(const Sketch &sketch)
{
    plinth(sketch, hue::Blue);
    for (const double degrees : {-42.0, 42.0, -21.0, 21.0, 0.0})
        sketch.placed({0, -42}, degrees, 1, [&] {
            sketch.joined({{{}, 4, {0, -54 + std::abs(degrees) * 0.36}, 11}}, 0xfbb8b0);
        });
    sketch.shape(symmetric({{0, -44}, {35, -46}, {35, -46}, {26, -26}, {0, -26}}), hue::Amber);
    for (const QPointF pearl : {QPointF(10, -53), QPointF(-9, -50)}) {
        shaded(sketch, oval(pearl, 11.5, 11.5), 0xe4dcfb);
        sketch.flatOval(pearl - QPointF(4, 4), 3.6, 2.8, Qt::white);
    }
    sparkle(sketch, {29, -107}, 9);
}

} // namespace crab
} // namespace

/// Pinch, a sailor who is nearly all face and claws.
constexpr Design Crab{
    .body = crab::body,
    .head = crab::head,
    .limbs = crab::limbs,
    .headCentre = {0, -86},
    .portraitBox = {-84, -101, 168, 168},
    .portraitBackdrop = crab::portraitBackdrop,
    .hand = crab::hand,
    .trophy = crab::trophy,
};

} // namespace ratcade::rps::cast
