#pragma once

#include "model/pet/habitat/habitat.h"

namespace ratcade::test {

/// A large cage with two shelves, one above the other. The wheel is on the upper one, which is reached by two ramps.
inline pet::Habitat threeStoreyCage()
{
    using namespace pet;
    Habitat habitat({1400, 960});
    const Platform floor = habitat.floor();
    const Platform lower = habitat.addShelf(620, 1380, 230);
    const Platform upper = habitat.addShelf(20, 560, 450);
    habitat.addRamp(floor.spotAt({290, 420}), lower.spotAt({630, 396}));
    habitat.addRamp(lower.spotAt({900, 396}), upper.spotAt({550, 396}));
    habitat.addItem(ItemKind::ExerciseWheel, upper.spotAt({170, BackRow}));
    habitat.addItem(ItemKind::Hide, lower.spotAt({1220, BackRow}));
    habitat.addItem(ItemKind::WaterBottle, {{460, BackRow}, upper.height + 95, upper.id});
    habitat.addItem(ItemKind::CardboardTube, floor.spotAt({1000, BackRow}));
    habitat.addItem(ItemKind::Bowl, floor.spotAt({1280, 508}));
    habitat.addItem(ItemKind::Rug, floor.spotAt({740, 484}));
    habitat.addItem(ItemKind::Painting, {{1000, BackRow}, 560});
    return habitat;
}

} // namespace ratcade::test
