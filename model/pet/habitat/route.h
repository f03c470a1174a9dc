#pragma once

#include "model/pet/habitat/habitat.h"

namespace ratcade::pet {

/// The ends of straight stretches. The surface of each is the one that is walked on to get there.
using Route = QList<Spot>;

/// The shortest way, which ends with \a to, or nothing if no ramps lead there. \a from may be part of the way up a
/// ramp. Items are no obstacles: a rat passes in front of them.
std::optional<Route> findRoute(const Habitat &habitat, const Spot &from, const Spot &to);

} // namespace ratcade::pet
