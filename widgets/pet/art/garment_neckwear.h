#pragma once

#include "model/pet/garments.h"
#include "widgets/art/sketch.h"
#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet {

/// The line on which neckwear lies.
struct Neckline
{
    QPolygonF band;  ///< From one end, past the throat, to the other.
    QPointF throat;  ///< Where a bow, a bell or a knot goes.
    double lift = 0; ///< Degrees by which the ground pushes aside what would hang down.

    /// Measured from the middle of the head, in units that grow with \a headSize.
    static Neckline of(const RatPose &pose, double headSize);
    /// A whole ring, with no rat in it.
    static Neckline empty();
};

void paintNeckwear(const Sketch &sketch, Garment garment, const Neckline &neckline);
QRectF neckwearExtent(Garment garment, const Neckline &neckline);

} // namespace ratcade::pet
