#pragma once

#include "model/rps/recent_games.h"

#include <vector>

namespace ratcade::rps {

/// What the games so far suggest about a person's next throw, as numbers for each throw that it might be.
/// Changing the features means fitting the weights again: see docs/mind-reader.md.
class Features
{
public:
    static constexpr std::size_t Count = 240;
    using Vector = std::array<float, Count>;
    using ForEachThrow = EnumArray<Throw, Vector>;

    Features();

    ForEachThrow next() const;
    void observe(Round round);

private:
    /// A short memory and a long one.
    using Memories = std::array<StepCounts, 2>;

    RecentGames m_recent;
    // One for each cue: what the player threw, what the opponent threw, and what the player's throws earned.
    std::vector<Memories> m_habits;
    std::vector<Memories> m_opponentsHabits;
    std::vector<Memories> m_payoffs;
    int m_games = 0;
    float m_recentLead = 0;
    float m_longLead = 0;
};

} // namespace ratcade::rps
