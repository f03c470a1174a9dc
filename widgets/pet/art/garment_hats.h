#pragma once

#include "model/pet/garments.h"
#include "widgets/art/sketch.h"

namespace ratcade::pet {

/// Paints \a hat with the middle of its rim at the origin. Its front points to the left at a \a turn of -1, at us at
/// 0, and to the right at 1.
void paintHeadwear(const Sketch &sketch, Garment hat, double turn);
QRectF headwearExtent(Garment hat);

} // namespace ratcade::pet
