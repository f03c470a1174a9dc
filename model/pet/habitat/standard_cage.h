#pragma once

#include "model/pet/habitat/habitat.h"

namespace ratcade::pet {

/// The smallest cage, with a hide, a bowl and a water bottle, and each toy and furnishing in its own place.
Habitat standardCage(const QList<Toy> &toys, const QList<Furnishing> &furnishings);

} // namespace ratcade::pet
