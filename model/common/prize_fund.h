#pragma once

#include "model/common/payout.h"
#include "model/common/time_sources.h"

#include <QStringList>

#include <optional>

namespace ratcade {

struct FundState
{
    static constexpr std::chrono::milliseconds Reserve = std::chrono::minutes(1);
    static constexpr std::chrono::milliseconds MaxTime = std::chrono::hours(24);
    static constexpr int MaxRecent = 12;

    /// Time played and not yet paid for. A prize leaves no more than the Reserve.
    std::chrono::milliseconds time = Reserve;
    /// What the latest prizes were for, the oldest first.
    QStringList recent;

    friend bool operator==(const FundState &, const FundState &) = default;
};

/// Keeps any one way of playing from paying for everything: repeats pay less, and no game pays faster than
/// MostPerMinute.
class PrizeFund
{
public:
    static constexpr Money MostPerMinute{200};
    /// Thinking for longer between two moves does not count as play.
    static constexpr std::chrono::seconds LongestMove{5};
    /// Among the recent prizes, this many of one kind halve the next, and twice as many quarter it.
    static constexpr int RepeatsToHalve = 2;

    /// Without a clock, every move counts as LongestMove.
    void setClock(TimeSource clock) { m_clock = std::move(clock); }
    const FundState &state() const { return m_state; }
    void restore(const FundState &state) { m_state = state; }

    void countPlay(std::chrono::milliseconds time);
    /// Counts the time since the last move of a game that is played by turns.
    void countMove();

    /// Pays \a prize, and returns nothing if that is in full. Prizes of one \a kind repeat each other; an empty one
    /// never does.
    std::optional<ReducedPay> pay(Money prize, const QString &kind = {});

private:
    FundState m_state;
    TimeSource m_clock;
    std::optional<std::chrono::nanoseconds> m_lastMove;
};

} // namespace ratcade
