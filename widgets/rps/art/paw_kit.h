#pragma once

#include "widgets/rps/art/limbs.h"

/// What all the limbs with a palm and five toes share.
namespace ratcade::rps::cast::paws {

/// What makes one animal's toes differ from another's.
struct Build
{
    double rootRadius = 9;
    double tipRadius = 9;
    double length = 50; ///< From the palm's centre to the tip of a spread toe. Scissors are longer.
    double palmRadius = 28;
    double wristRadius = 19;
    double claw = 0;     ///< Its length.
    double bulb = 0;     ///< The radius of a round tip.
    double thumb = 0.85; ///< Its share of the length.
    bool hasPads = false;
    bool hasWebs = false;
    bool foldsThumb = false; ///< Across the front of a fist.
};

/// The paw and its wrist, which a cuff should cover.
void paw(const Sketch &sketch, const Build &build, const Gesture &gesture);
void furCuff(const Sketch &sketch, double halfWidth, const QColor &fur);
void clothCuff(const Sketch &sketch, double top, double halfWidth, const QColor &cloth);

} // namespace ratcade::rps::cast::paws
