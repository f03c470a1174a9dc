#pragma once

#include "model/pet/life/cage_simulation.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// In scene units.
void paintToyInHand(QPainter &painter, const ToyInHand &toy);
/// All that paintToyInHand() may touch, as one area for each thing.
QList<QRectF> areasOf(const ToyInHand &toy);

inline constexpr double PomPomRadius = 24;
void paintPomPom(QPainter &painter, QPointF centre);
Picture handToyPicture(HandToy toy);

} // namespace ratcade::pet
