#pragma once

#include "model/common/random.h"
#include "model/pet/friendship.h"
#include "model/pet/life/plan.h"

namespace ratcade::pet {

/// What rats do together.
enum class Social { Greet, Squabble, Chase, StealFood, Groom, Wrestle, Heap };

/// Something that suits two rats that are so close, and the \a personality of the one that starts it.
Social chooseSocial(Closeness closeness, Personality personality, Random &random);

/// A plan for each of \a count rats, which meet around \a place on the floor. Only a heap takes more than two.
QList<Plan> socialPlans(Social social, const Habitat &habitat, const Spot &place, qsizetype count = 2);

} // namespace ratcade::pet
