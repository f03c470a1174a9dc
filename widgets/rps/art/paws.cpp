#include "widgets/rps/art/paw_kit.h"

namespace ratcade::rps::cast {

void personHand(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 7.5, .tipRadius = 6.8, .length = 64, .wristRadius = 17, .thumb = 0.75, .foldsThumb = true},
              gesture);
    paws::clothCuff(sketch, 42, 25, gesture.look.sleeve);
}

void ratPaw(const Sketch &sketch, const Gesture &gesture)
{
    const HandLook &look = gesture.look;
    paws::paw(sketch,
              {.rootRadius = 7,
               .tipRadius = 5.4,
               .length = 58,
               .palmRadius = 27,
               .wristRadius = 14,
               .claw = 9,
               .thumb = 0.58},
              gesture);
    const QColor pad = mix(look.skin, hue::Rose, 0.45);
    if (gesture.shape == Throw::Paper) {
        for (const QPointF spot : {QPointF(-12, 3), QPointF(0, -2), QPointF(12, 3)})
            sketch.flatDisc(spot, 4.6, pad);
    }
    bothSides(sketch, [&] { sketch.flatOval({7.5, gesture.shape == Throw::Paper ? 19.0 : 25.0}, 5.5, 6, pad); });
    paws::furCuff(sketch, 20, look.trim);
    if (look.sleeve != look.trim)
        sketch.box({-25, 52, 50, 11}, 5, look.sleeve);
}

void catPaw(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 10, .tipRadius = 10, .length = 54, .palmRadius = 29, .wristRadius = 21, .hasPads = true},
              gesture);
    bothSides(sketch, [&] { sketch.flatPoly({{21, 36}, {6, 41}, {20, 44}}, gesture.look.sleeve.darker(112)); });
    paws::clothCuff(sketch, 50, 24, hue::Teal);
}

void bearPaw(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 12,
               .tipRadius = 10,
               .length = 52,
               .palmRadius = 33,
               .wristRadius = 26,
               .claw = 13,
               .hasPads = true},
              gesture);
    sketch.placed({0, 19}, 0, 0.7, [&] { paws::furCuff(sketch, 39, gesture.look.sleeve); });
}

void rabbitPaw(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 8,
               .tipRadius = 9.5,
               .length = 56,
               .palmRadius = 26,
               .wristRadius = 17,
               .thumb = 0.7,
               .hasPads = true},
              gesture);
    sketch.box({-21, 48, 42, 15}, 5, gesture.look.sleeve);
    sketch.joined({{{-18, 46}, 6, {-18, 46}, 6},
                   {{-6, 45}, 7, {-6, 45}, 7},
                   {{6, 45}, 7, {6, 45}, 7},
                   {{18, 46}, 6, {18, 46}, 6}},
                  Qt::white);
}

void foxPaw(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 9,
               .tipRadius = 7.5,
               .length = 54,
               .palmRadius = 26,
               .wristRadius = 16,
               .claw = 8,
               .thumb = 0.72,
               .hasPads = true},
              gesture);
    paws::furCuff(sketch, 21, gesture.look.sleeve);
}

void raccoonHand(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 6.5,
               .tipRadius = 5.6,
               .length = 62,
               .palmRadius = 26,
               .wristRadius = 15,
               .claw = 6,
               .foldsThumb = true},
              gesture);
    marked(sketch, roundedBox({-23, 39, 46, 24}, 5), gesture.look.trim, [&] {
        for (const double y : {45.0, 57.0})
            sketch.line({{-24, y}, {24, y}}, 5.5, gesture.look.sleeve.darker(140));
    });
}

void whiteGlove(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch, {.rootRadius = 7, .tipRadius = 9, .length = 58, .wristRadius = 13, .foldsThumb = true}, gesture);
    if (gesture.shape == Throw::Paper) {
        for (const double x : {-10.0, 0.0, 10.0})
            sketch.line({{x * 1.15, 2}, {x * 0.8, 22}}, 2.6);
    }
    sketch.box({-15, 46, 30, 17}, 4, gesture.look.sleeve);
    sketch.box({-26, 37, 52, 13}, 6.5, gesture.look.skin);
}

void scalyFoot(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 12, .tipRadius = 8.5, .length = 54, .palmRadius = 30, .wristRadius = 25, .claw = 9},
              gesture);
    for (const QPointF scale : {QPointF(-14, 28), QPointF(0, 26), QPointF(14, 28), QPointF(-7, 39), QPointF(7, 39)})
        sketch.flatShape(star(scale, 6, 3, 1), gesture.look.trim);
    if (gesture.shape == Throw::Paper) {
        for (const QPointF scale : {QPointF(-8, 13), QPointF(8, 13), QPointF(0, 0), QPointF(-16, 0), QPointF(16, 0)})
            sketch.flatShape(star(scale, 6.5, 3, 1), gesture.look.trim);
    }
    sketch.box({-31, 47, 62, 16}, 8, gesture.look.sleeve);
    for (const double x : {-15.0, 0.0, 15.0})
        sketch.line({{x, 48}, {x, 62}}, 2);
}

void frogHand(const Sketch &sketch, const Gesture &gesture)
{
    paws::paw(sketch,
              {.rootRadius = 6,
               .tipRadius = 3.8,
               .length = 62,
               .palmRadius = 24,
               .wristRadius = 11,
               .bulb = 8,
               .thumb = 0.78,
               .hasWebs = true},
              gesture);
    for (const QPointF spot : {QPointF(-7, 24), QPointF(6, 27), QPointF(-1, 40), QPointF(3, 51)})
        sketch.flatOval(spot, 4, 3.2, gesture.look.sleeve);
}

} // namespace ratcade::rps::cast
