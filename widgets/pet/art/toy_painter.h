#pragma once

#include "model/pet/breeds.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// A toy is painted in two passes, so that a rat painted between them is inside it.
enum class Layer { Back, Front };

/// The room that a toy may take, around an origin on the ground under its middle.
inline constexpr QRectF ToyExtent(-112, -212, 224, 224);

/// How far past its extent a toy may move in play.
inline constexpr double ToyPlay = 12;

/// \a motion is how far the toy has moved from rest, in its own way: a wheel's turn in degrees, a swing's reach.
void paintToy(QPainter &painter, Toy toy, Layer layer, double motion = 0);

/// The part of ToyExtent that \a toy fills.
QRectF extentOf(Toy toy);
Picture toyPicture(Toy toy);

} // namespace ratcade::pet
