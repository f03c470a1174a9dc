#pragma once

#include "model/pet/friendship.h"
#include "model/pet/traits.h"
#include "model/pet/unlocks.h"

#include <variant>

namespace ratcade::pet {

/// A new rat has come home.
struct Arrival
{
};

struct NewCloseness
{
    RatId with{};
    Closeness closeness = Closeness::Wary;
};

/// A step in the life of a rat that deserves a scene: it came, grew older, learned a trick or made a friend. Or
/// something new has opened up for the player.
struct Milestone
{
    RatId rat{};
    std::variant<Arrival, LifeStage, Trick, NewCloseness, Unlock> what;
};

} // namespace ratcade::pet
