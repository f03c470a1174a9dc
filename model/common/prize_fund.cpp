#include "model/common/prize_fund.h"

#include <algorithm>
#include <utility>

namespace ratcade {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

void PrizeFund::countPlay(milliseconds time)
{
    m_state.time = std::min(m_state.time + time, FundState::MaxTime);
}

void PrizeFund::countMove()
{
    std::chrono::nanoseconds pause = LongestMove;
    if (m_clock) {
        const auto now = m_clock();
        if (const auto last = std::exchange(m_lastMove, now))
            pause = std::min(pause, now - *last);
    }
    countPlay(std::chrono::round<milliseconds>(pause));
}

std::optional<ReducedPay> PrizeFund::pay(Money prize, const QString &kind)
{
    constexpr milliseconds TimePerDollar = milliseconds(1min) / MostPerMinute.dollars;
    constexpr int MostHalvings = 2;

    const int halvings = std::min(static_cast<int>(m_state.recent.count(kind)) / RepeatsToHalve, MostHalvings);
    const int divisor = 1 << halvings;
    const Money faded{(prize.dollars + divisor - 1) / divisor};
    const Money paid = std::min(faded, Money{static_cast<int>(m_state.time / TimePerDollar)});

    m_state.time = std::min(m_state.time - TimePerDollar * paid.dollars, FundState::Reserve);
    if (!kind.isEmpty() && paid > Money{})
        m_state.recent.append(kind);
    if (m_state.recent.size() > FundState::MaxRecent)
        m_state.recent.removeFirst();

    if (paid == prize)
        return std::nullopt;
    return ReducedPay{paid, paid < faded ? PayCut::Hurried : PayCut::Repeated};
}

} // namespace ratcade
