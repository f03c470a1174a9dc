#pragma once

#include "model/common/random.h"
#include "model/pet/life/plan.h"
#include "model/pet/life/rat_profile.h"

namespace ratcade::pet {

/// Something for a rat at \a from to do by itself, which suits its mood, age and personality. It uses only
/// \a freeItems, and the parts of \a habitat that it can reach.
Plan chooseIdlePlan(const RatProfile &rat, const Habitat &habitat, const Spot &from, const QList<Item> &freeItems,
                    Random &random);

} // namespace ratcade::pet
