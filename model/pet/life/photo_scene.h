#pragma once

#include "model/pet/home/photos.h"
#include "model/pet/life/cage_simulation.h"

namespace ratcade::pet {

/// The cage as it is at this instant, without a date or a name.
Photo photograph(const CageSimulation &simulation, CageSize cage);
/// A simulation that stands at the instant of \a photo.
CageSimulation simulationOf(const Photo &photo);

} // namespace ratcade::pet
