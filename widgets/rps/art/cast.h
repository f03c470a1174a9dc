#pragma once

#include "widgets/rps/art/acting.h"
#include "widgets/rps/art/shapes.h"

/// The opponents' drawings. Each has a file of its own, and a row in character_painter.cpp.
namespace ratcade::rps::cast {

/// Everything that is drawn for one character. The parts of its figure are in the order of painting.
struct Design
{
    using Part = void (*)(const Sketch &, const Act &);
    using Drawing = void (*)(const Sketch &);

    Part body = nullptr;
    Part head = nullptr; ///< Drawn around the origin.
    Part limbs = nullptr;
    Part prop = nullptr; ///< Optional. It does not lean with the body, and nothing covers it.
    QPointF headCentre;
    QRectF portraitBox;                 ///< In the head's units.
    Drawing portraitBackdrop = nullptr; ///< For those whom the head alone does not identify.
    HandLook (*hand)() = nullptr;
    Drawing trophy = nullptr;
};

extern const Design Robot, Cat, AlarmClock, Tortoise, Owl, Bear, Crab, Rabbit, Frog, Fox, Parrot, Elephant, Raccoon;

} // namespace ratcade::rps::cast
