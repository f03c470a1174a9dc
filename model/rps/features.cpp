#include "model/rps/features.h"

#include <algorithm>
#include <cmath>

namespace ratcade::rps {
namespace {

constexpr std::size_t ContextsPerTable = 27;
constexpr int LongEnough = 1000;

/// How many steps \a to is past \a from, in the circle rock, paper, scissors.
constexpr int stepOf(int to, int from)
{
    return (to - from + 3) % 3;
}

/// Above 0 if \a step has come more than its third of the time, and nearer 0 the less has been seen.
float surplus(const std::array<float, 3> &counts, int step)
{
    const float total = counts[0] + counts[1] + counts[2];
    return (3 * counts[step] - total) / (total + 3);
}

} // namespace

Features::Features()
    : m_counts((PlayerTables + OpponentTables) * ContextsPerTable)
{
}

std::array<Features::Place, Features::PlayerTables + Features::OpponentTables> Features::places() const
{
    const auto &p = m_player;
    const auto &o = m_opponent;
    const auto result = [&](int ago) { return stepOf(p[ago], o[ago]); };
    const auto shift = [&](int ago) { return stepOf(p[ago], p[ago + 1]); };
    const auto answer = [&](int ago) { return stepOf(p[ago], o[ago + 1]); };
    std::size_t table = 0;
    const auto place = [&table](int origin, int a = 0, int b = 0, int c = 0) {
        return Place{table++ * ContextsPerTable + static_cast<std::size_t>(a + 3 * b + 9 * c), origin};
    };
    return {// The player's throw itself,
            place(0), place(0, p[0]), place(0, o[0]), place(0, p[0], o[0]), place(0, p[0], p[1]),
            place(0, p[0], p[1], p[2]),
            // as a step from their own last,
            place(p[0]), place(p[0], result(0)), place(p[0], shift(0)), place(p[0], result(0), shift(0)),
            place(p[0], result(0), result(1)), place(p[0], shift(0), shift(1)),
            place(p[0], result(0), result(1), shift(0)), place(p[0], shift(0), shift(1), shift(2)),
            // and as a step from the opponent's last.
            place(o[0]), place(o[0], answer(0)), place(o[0], answer(0), answer(1)), place(o[0], stepOf(o[0], o[1])),
            // The opponent's throw, which the player may be reading in turn.
            place(0), place(o[0]), place(p[0]), place(o[0], result(0))};
}

Features::ForEachThrow Features::next() const
{
    const auto all = places();
    const int result = stepOf(m_player[0], m_opponent[0]);
    ForEachThrow features{};
    for (int candidate = 0; candidate < 3; ++candidate) {
        float *feature = features[candidate].data();
        const auto oneOf = [&](int count, int which, int gamesNeeded) {
            feature[which] = m_games >= gamesNeeded ? 1 : 0;
            feature += count;
        };
        for (int table = 0; table < PlayerTables; ++table) {
            for (const auto &counts : m_counts[all[table].index])
                *feature++ = surplus(counts, stepOf(candidate, all[table].origin));
        }
        for (int table = PlayerTables; table < PlayerTables + OpponentTables; ++table) {
            for (const int met : {candidate, stepOf(candidate, 1)}) { // what it would tie with, and beat
                for (std::size_t fading = 0; fading < 2; ++fading)
                    *feature++ = surplus(m_counts[all[table].index][fading], stepOf(met, all[table].origin));
            }
        }

        const int shift = stepOf(candidate, m_player[0]);
        oneOf(9, shift + 3 * result, 1);
        oneOf(9, shift + 3 * stepOf(m_player[0], m_player[1]), 2);
        for (int ago = 1; ago <= 2; ++ago) {
            oneOf(3, stepOf(candidate, m_player[ago]), ago + 1);
            oneOf(3, stepOf(candidate, m_opponent[ago]), ago + 1);
        }
        oneOf(3, stepOf(m_player[1], m_opponent[1]), 2);
        oneOf(3, candidate, 0);
        feature[candidate] = m_games == 0 ? 1 : 0;
        feature += 3;
        *feature++ = 2 * m_recentLead;
        *feature++ = 4 * m_longLead;
        *feature++ = 2 / std::sqrt(float(m_games) + 2);
        Q_ASSERT(feature == features[candidate].data() + Count);
    }
    return features;
}

void Features::observe(Round round)
{
    const auto all = places();
    for (int table = 0; table < PlayerTables + OpponentTables; ++table) {
        if (m_games == 0 && table != 0) // there is no last game to measure from
            continue;
        const int step =
            stepOf(static_cast<int>(table < PlayerTables ? round.player : round.opponent), all[table].origin);
        for (std::size_t fading = 0; fading < Fadings.size(); ++fading) {
            auto &counts = m_counts[all[table].index][fading];
            for (float &count : counts)
                count = count < 1e-6F ? 0 : count * Fadings[fading];
            counts[step] += 1;
        }
    }

    std::shift_right(m_player.begin(), m_player.end(), 1);
    std::shift_right(m_opponent.begin(), m_opponent.end(), 1);
    m_player[0] = static_cast<int>(round.player);
    m_opponent[0] = static_cast<int>(round.opponent);
    m_games = std::min(m_games + 1, LongEnough);
    m_recentLead = std::lerp(m_recentLead, float(round.playersGain()), 0.2F);
    m_longLead = std::lerp(m_longLead, float(round.playersGain()), 0.04F);
}

} // namespace ratcade::rps
