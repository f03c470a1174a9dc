#pragma once

#include "model/pet/traits.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// Paints \a furnishing at the painter's origin, in scene units.
void paintFurnishing(QPainter &painter, Furnishing furnishing);
Picture furnishingPicture(Furnishing furnishing);

} // namespace ratcade::pet
