#pragma once

#include "model/rps/throw.h"

#include <vector>

namespace ratcade::rps {

/// What the games so far suggest about the player's next throw, as numbers for each throw that it might be.
///
/// Most features are fading counts of what came next in some context. A throw is counted both as itself and as a step
/// from an earlier throw, since people think "the same again" or "what would have won" more than they think "rock".
/// Changing the features means fitting the weights again: see docs/opponents.md.
class Features
{
public:
    static constexpr int Count = 112;
    using Vector = std::array<float, Count>;
    using ForEachThrow = std::array<Vector, AllThrows.size()>;

    Features();

    ForEachThrow next() const;
    void observe(Round round);

private:
    static constexpr int Depth = 4;
    static constexpr std::array Fadings{0.7F, 0.92F, 0.995F};
    using Counts = std::array<std::array<float, AllThrows.size()>, Fadings.size()>;

    /// Which counts apply now, and the throw from which they measure their steps.
    struct Place
    {
        std::size_t index;
        int origin;
    };

    static constexpr int PlayerTables = 18;
    static constexpr int OpponentTables = 4;
    std::array<Place, PlayerTables + OpponentTables> places() const;

    std::vector<Counts> m_counts;
    // The latest first.
    std::array<int, Depth> m_player{};
    std::array<int, Depth> m_opponent{};
    int m_games = 0;
    float m_recentLead = 0;
    float m_longLead = 0;
};

} // namespace ratcade::rps
