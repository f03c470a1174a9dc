#pragma once

#include "model/pet/habitat/item_kinds.h"
#include "model/pet/life/plan.h"
#include "widgets/pet/pictures/vignette.h"

/// Rats acting outside the cage, in pictures.
namespace ratcade::pet {

/// A rat \a time seconds into \a step, with the signs of what it feels. The step's facing counts.
void paintActing(const Sketch &sketch, QPointF feet, double size, const RatLook &look, const PlanStep &step,
                 double time);
/// A rat using an item, \a time seconds after it began.
Picture itemInUsePicture(ItemKind kind, const RatLook &look, double time = 2.5);

} // namespace ratcade::pet
