#include "model/rps/history_matcher.h"

#include <algorithm>

namespace ratcade::rps {

void HistoryMatcher::observe(Round round)
{
    constexpr int LongestCounted = 64;
    if (m_past.size() == Capacity)
        m_past.erase(m_past.begin(), m_past.begin() + Capacity / 2);
    m_past.push_back({round});

    std::array<Match, Ways> best{};
    std::size_t age = 1;
    for (std::size_t reach = 0; reach < Reaches.size(); ++reach) {
        for (; age <= Reaches[reach] && age < m_past.size(); ++age) {
            const std::size_t index = m_past.size() - 1 - age;
            Past &past = m_past[index];
            const int samePlayer{past.round.player == round.player};
            const int sameOpponent{past.round.opponent == round.opponent};
            const std::array same{samePlayer, sameOpponent, samePlayer * sameOpponent};
            for (std::size_t way = 0; way < Ways; ++way) {
                const int before = index > 0 ? m_past[index - 1].matchLength[way] : 0;
                past.matchLength[way] = same[way] * std::min(before + 1, LongestCounted);
                if (past.matchLength[way] > best[way].length)
                    best[way] = {past.matchLength[way], m_past[index + 1].round};
            }
        }
        std::ranges::copy(best, m_matches.begin() + reach * Ways);
    }
}

} // namespace ratcade::rps
