#pragma once

#include "model/pet/habitat/habitat.h"

/// Where in a cage an item can go. An item is never in its own way, so these also serve for moving one.
namespace ratcade::pet {

/// Whether \a item is inside the cage, on the kind of place that its mounting needs.
bool isSupported(const Habitat &habitat, const Item &item);
/// Whether it keeps clear of the other items.
bool isClear(const Habitat &habitat, const Item &item);

/// The free spot for \a kind that is nearest to \a point in the picture of the cage. Empty if there is no room.
std::optional<Spot> nearestFreeSpot(const Habitat &habitat, ItemKind kind, QPointF point);
/// The next free spot for \a item that lies in \a direction, a unit vector in the picture of the cage.
std::optional<Spot> nextFreeSpot(const Habitat &habitat, const Item &item, QPointF direction);

} // namespace ratcade::pet
