#pragma once

#include "model/rps/throw.h"

#include <array>
#include <vector>

namespace ratcade::rps {

/// Finds when the latest games were last seen, and tells what came next then. Programs repeat themselves in ways that
/// no person does.
class HistoryMatcher
{
public:
    /// Once this many games are held, the older half is let go.
    static constexpr std::size_t Capacity = 2048;
    /// The games are compared by the player's throws, by the opponent's and by both.
    static constexpr std::size_t Ways = 3;
    /// Each reach takes the latest of the longest matches within so many games. A short one follows a change sooner.
    static constexpr std::array<std::size_t, 3> Reaches{12, 100, Capacity};

    struct Match
    {
        /// 0 if there is none.
        int length = 0;
        Round followUp;
    };
    using Matches = std::array<Match, Ways * Reaches.size()>;

    const Matches &matches() const { return m_matches; }
    void observe(Round round);

private:
    struct Past
    {
        Round round;
        /// For each way to compare, how far the games that end here match the latest ones.
        std::array<int, Ways> matchLength{};
    };

    std::vector<Past> m_past;
    Matches m_matches{};
};

} // namespace ratcade::rps
