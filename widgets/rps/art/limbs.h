#pragma once

#include "widgets/rps/art/hand_painter.h"
#include "widgets/rps/art/shapes.h"

/// The limbs that throws are made with. Each points up from y = 62, and reaches to y = -68 and x = ±60.
namespace ratcade::rps::cast {

struct Gesture
{
    Throw shape = Throw::Rock;
    double openness = 0; ///< Always 0 for a rock, and above 0 for the others.
    HandLook look;
};

void personHand(const Sketch &sketch, const Gesture &gesture);
void ratPaw(const Sketch &sketch, const Gesture &gesture);
void catPaw(const Sketch &sketch, const Gesture &gesture);
void bearPaw(const Sketch &sketch, const Gesture &gesture);
void rabbitPaw(const Sketch &sketch, const Gesture &gesture);
void foxPaw(const Sketch &sketch, const Gesture &gesture);
void raccoonHand(const Sketch &sketch, const Gesture &gesture);
void whiteGlove(const Sketch &sketch, const Gesture &gesture);
void scalyFoot(const Sketch &sketch, const Gesture &gesture);
void frogHand(const Sketch &sketch, const Gesture &gesture);

void robotGripper(const Sketch &sketch, const Gesture &gesture);
void roundWing(const Sketch &sketch, const Gesture &gesture);
void pointedWing(const Sketch &sketch, const Gesture &gesture);
void crabClaw(const Sketch &sketch, const Gesture &gesture);
void elephantTrunk(const Sketch &sketch, const Gesture &gesture);

} // namespace ratcade::rps::cast
