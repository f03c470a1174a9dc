#pragma once

#include "model/common/random.h"
#include "model/pet/life/plan.h"
#include "model/pet/life/rat_profile.h"

namespace ratcade::pet {

/// What a rat has around it.
struct Vicinity
{
    const Habitat &habitat;
    QList<Item> freeItems;
    QList<Spot> otherRats; ///< Where they are, or are going.
};

/// Something for a rat at \a from to do by itself, which suits its mood, age and personality. It uses only free items
/// and the parts of the habitat that it can reach.
Plan chooseIdlePlan(const RatProfile &rat, const Spot &from, const Vicinity &around, Random &random);

} // namespace ratcade::pet
