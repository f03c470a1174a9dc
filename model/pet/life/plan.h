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
    UseItem,
    PerformTrick,
    ThrowPaw,
    Pounce,
    Nudge,
    // With another rat
    Nuzzle,
    Box,
    Protest,
    GroomOther,
    Pin,
    Wriggle,
    Sprawl,
    PileOn,
};

inline constexpr double PounceSeconds = 0.8;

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
    bool carriesToy = false;         ///< The pom-pom, in its mouth.
    bool waitsForOthers = false;     ///< It ends once every rat of a meeting is at such a step.

    std::optional<Toy> toy() const { return item ? item->info().toy : std::nullopt; }
    /// Whether the rat is on or in its item, and may move it.
    bool isAtItem() const
    {
        return item && item->info().isWithinReach() &&
               (behaviour == Behaviour::UseItem || behaviour == Behaviour::Sleep);
    }
};

using Plan = QList<PlanStep>;

} // namespace ratcade::pet
