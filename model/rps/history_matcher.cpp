#include "model/rps/history_matcher.h"

#include <algorithm>

namespace ratcade::rps {
namespace {

/// The short match takes the latest of those at least this long, and so follows a change of strategy sooner.
constexpr std::array LongestCounted{3, 64};

} // namespace

void HistoryMatcher::observe(Round round)
{
    if (m_past.size() == Capacity)
        m_past.erase(m_past.begin(), m_past.begin() + Capacity / 2);

    m_followUps.fill(round);
    std::array<int, Count> bestLengths{};
    for (std::size_t index = m_past.size(); index-- > 0;) {
        Past &past = m_past[index];
        const bool samePlayer = past.round.player == round.player;
        const bool sameOpponent = past.round.opponent == round.opponent;
        const std::array matches{samePlayer, sameOpponent, samePlayer && sameOpponent};
        for (std::size_t way = 0; way < matches.size(); ++way) {
            const int before = index > 0 ? m_past[index - 1].matchLength[way] : 0;
            past.matchLength[way] = int{matches[way]} * std::min(before + 1, LongestCounted.back());
            for (std::size_t reach = 0; reach < LongestCounted.size(); ++reach) {
                const std::size_t slot = way * LongestCounted.size() + reach;
                if (const int length = std::min(past.matchLength[way], LongestCounted[reach]);
                    length > bestLengths[slot]) {
                    bestLengths[slot] = length;
                    m_followUps[slot] = index + 1 < m_past.size() ? m_past[index + 1].round : round;
                }
            }
        }
    }
    m_past.push_back({round});
}

} // namespace ratcade::rps
