#pragma once

#include "model/pet/day.h"
#include "model/pet/habitat/habitat.h"
#include "model/rps/throw.h"

namespace ratcade::pet {

enum class Behaviour {
    Stand,
    Sit,
    Sniff,
    Walk,
    Run,
    Rear,
    Groom,
    Dig,
    Stretch,
    Eat,
    Drink,
    Sleep,
    Popcorn,
    Boggle,
    Beg,
    Sulk,
    Ail,
    Snuggle,
    Refuse,
    Wince,
    UseToy,
    PerformTrick,
    ThrowPaw,
};

/// One thing that a rat does, with all that it needs to do it.
struct PlanStep
{
    Behaviour behaviour = Behaviour::Stand;
    double seconds = 3;           ///< A step with a goal lasts until the rat arrives instead.
    std::optional<Spot> goal;     ///< Where to walk or run to.
    std::optional<double> facing; ///< 1 for right, -1 for left. Otherwise the rat faces as it did.
    Mood mood = Mood::Content;    ///< Shows in the face and the gait.

    std::optional<Item> item; ///< What it eats from, drinks from, sleeps in or plays with.
    std::optional<Treat> treat;
    Trick trick = Trick::Spin;
    std::optional<rps::Round> round; ///< What was thrown; empty while the paw is only ready.

    std::optional<Toy> toy() const { return item ? item->info().toy : std::nullopt; }
};

using Plan = QList<PlanStep>;

} // namespace ratcade::pet
