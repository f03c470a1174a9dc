#pragma once

#include "model/rps/step_counts.h"

namespace ratcade::rps {

/// The latest games, in the terms that people think in: "the same again" or "what would have won", more than "rock".
/// Each is asked for by how long ago it was, from 0. Games before the first read as rock against rock.
class RecentGames
{
public:
    static constexpr int Capacity = 32;

    int size() const { return m_size; }
    Throw player(int ago) const { return m_rounds[ago].player; }
    Throw opponent(int ago) const { return m_rounds[ago].opponent; }

    // Steps, as stepOf() numbers them.
    int result(int ago) const { return stepOf(player(ago), opponent(ago)); }
    int shift(int ago) const { return stepOf(player(ago), player(ago + 1)); }
    int answer(int ago) const { return stepOf(player(ago), opponent(ago + 1)); }
    int opponentsShift(int ago) const { return stepOf(opponent(ago), opponent(ago + 1)); }
    int opponentsAnswer(int ago) const { return stepOf(opponent(ago), player(ago + 1)); }

    /// For how many games in a row, up to \a limit, `holds(ago)` has been true. It may look \a reach games further
    /// back.
    int streak(int limit, int reach, auto holds) const
    {
        int length = 0;
        while (length < limit && length + reach < m_size && holds(length))
            ++length;
        return length;
    }

    void add(Round round)
    {
        std::shift_right(m_rounds.begin(), m_rounds.end(), 1);
        m_rounds.front() = round;
        m_size = std::min(m_size + 1, Capacity);
    }

private:
    std::array<Round, Capacity> m_rounds{};
    int m_size = 0;
};

} // namespace ratcade::rps
