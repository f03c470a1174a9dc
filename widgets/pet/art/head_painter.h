#pragma once

#include "widgets/pet/art/rat_look.h"
#include "widgets/pet/art/rat_pose.h"

#include <QPainter>

namespace ratcade::pet {

/// Paints the rat's head around the painter's origin. Its features sit on a solid and are projected, so that it can
/// turn smoothly from one profile, through the full face, to the other.
void paintHead(QPainter &painter, const RatPose &pose, const RatLook &look);

/// The room taken by a hat or dumbo ears. Empty for a head with neither.
QRectF headExtrasExtent(const RatPose &pose, const RatLook &look);

} // namespace ratcade::pet
