#pragma once

#include "model/pet/day.h"

#include <QPointF>

namespace ratcade::pet {

/// Where every joint of the rat is. The origin is on the ground under its belly, x points ahead and y down.
/// The defaults are a rat standing on all fours. Any two poses blend, so every field is a number.
struct RatPose
{
    QPointF hip{-42, -47};
    QPointF chest{20, -43};
    QPointF head{56, -66};
    QPointF nearHand{34, -5};
    QPointF farHand{52, -8};
    QPointF nearFoot{-36, -5};
    QPointF farFoot{-12, -8};
    /// The tail is a Bézier curve from the rump.
    QPointF tailBend{-140, 14};
    QPointF tailCurl{-215, 10};
    QPointF tailTip{-196, -52};

    double facing = 1;  ///< From 1, to the right, through 0, toward the viewer, to -1.
    double turn = 0.58; ///< The head's: 1 is straight ahead, 0 toward the viewer, below 0 over the shoulder.
    double nod = 0;     ///< Degrees; positive lowers the nose.
    double hop = 0;     ///< Height above the ground.
    double roll = 0;    ///< Degrees that the whole body is turned about its middle; positive is forward.
    double breath = 0;  ///< From -1 to 1.

    // From 0 to 1.
    double eyesOpen = 1;
    double eyesBulge = 0;
    double delight = 0; ///< Closed eyes arch up instead of down, and the cheeks glow.
    double worry = 0;   ///< Raises the brows and turns the mouth down.
    double earDroop = 0;
    double mouthOpen = 0;
    double sniff = 0; ///< Lifts the nose and spreads the whiskers.

    QPointF gaze; ///< Where the eyes point on screen; each part from -1 to 1.

    static RatPose sitting();
    static RatPose rearing();
    static RatPose lying();
    static RatPose curledUp();
    /// A still pose from which \a mood can be read.
    static RatPose showing(Mood mood);
};

/// \a from at a \a share of 0, \a to at 1.
RatPose blend(const RatPose &from, const RatPose &to, double share);

} // namespace ratcade::pet
