#pragma once

#include "model/pet/habitat/cages.h"

namespace ratcade::test {

/// The small cage as it comes, with \a toys in their usual places.
inline pet::Habitat standardCage(const QList<pet::Toy> &toys = {})
{
    using namespace pet;
    QList kinds{ItemKind::Hide, ItemKind::Bowl, ItemKind::WaterBottle};
    for (const Toy toy : toys)
        kinds.append(kindOf(toy));
    Habitat habitat = emptyCage(CageSize::Small);
    for (const ItemKind kind : std::as_const(kinds))
        habitat.putItem(kind, *usualSpotOf(kind));
    return habitat;
}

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
    habitat.putItem(ItemKind::ExerciseWheel, upper.spotAt({170, BackRow}));
    habitat.putItem(ItemKind::Hide, lower.spotAt({1220, BackRow}));
    habitat.putItem(ItemKind::WaterBottle, {{460, BackRow}, upper.height + 95, upper.id});
    habitat.putItem(ItemKind::CardboardTube, floor.spotAt({1000, BackRow}));
    habitat.putItem(ItemKind::Bowl, floor.spotAt({1280, 508}));
    habitat.putItem(ItemKind::Rug, floor.spotAt({740, 484}));
    habitat.putItem(ItemKind::Painting, {{1000, BackRow}, 560});
    return habitat;
}

} // namespace ratcade::test
