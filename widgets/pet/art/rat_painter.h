#pragma once

#include "widgets/art/painting.h"
#include "widgets/pet/art/rat_look.h"
#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet {

/// Paints the whole rat at the painter's origin, in the units of RatPose.
void paintRat(QPainter &painter, const RatPose &pose, const RatLook &look);
void paintRatShadow(QPainter &painter, const RatPose &pose);

/// All that paintRat() and paintRatShadow() may touch. Clothes, large ears and a shaggy coat need more room.
QRectF ratExtent(const RatPose &pose, const RatLook &look = {});

/// The body and the head, without tail or whiskers: what can be stroked.
QRectF ratBodyExtent(const RatPose &pose);

/// The whole rat, as large as fits.
Picture ratPicture(const RatLook &look, const RatPose &pose);
/// The face alone.
Picture facePicture(const RatLook &look);

} // namespace ratcade::pet
