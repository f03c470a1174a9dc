#pragma once

#include "model/pet/breeds.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// An item is painted in two passes, so that a rat painted between them is inside it.
enum class Layer { Back, Front };

/// How far past its extent a toy may move in play.
inline constexpr double ToyTravel = 12;

/// Paints around an origin on the ground under the toy's middle.
/// \a motion is how far the toy has moved from rest, in its own way: a wheel's turn in degrees, a swing's reach.
void paintToy(QPainter &painter, Toy toy, Layer layer, double motion = 0);

Picture toyPicture(Toy toy);

} // namespace ratcade::pet
