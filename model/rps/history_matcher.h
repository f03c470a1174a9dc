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
    /// The games are compared by the player's throws, by the opponent's and by both, each at two lengths.
    static constexpr std::size_t Count = 6;

    /// For each comparison, the game that came after the best match.
    const std::array<Round, Count> &followUps() const { return m_followUps; }
    void observe(Round round);

private:
    struct Past
    {
        Round round;
        /// For each way to compare, how far the games that end here match the latest ones.
        std::array<int, 3> matchLength{};
    };

    std::vector<Past> m_past;
    std::array<Round, Count> m_followUps{};
};

} // namespace ratcade::rps
