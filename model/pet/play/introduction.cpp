#include "model/pet/play/introduction.h"

#include <QList>

namespace ratcade::pet {

Introduction::Introduction(Seed seed)
    : m_random(seed)
    , m_sign(m_random.chance(0.5) ? Sign::Bristling : Sign::Shy)
{
}

int Introduction::friendship() const
{
    constexpr int Flawless = 16;
    constexpr int LostBySlip = 4;
    return std::max(Flawless - LostBySlip * m_slips, 0);
}

bool Introduction::respond(Response response)
{
    if (response != responseTo(m_sign)) {
        m_slips = std::min(m_slips + 1, Steps);
        return false;
    }
    ++m_stepsTaken;
    // It ends with a sniff, and no sign comes twice in a row.
    QList<Sign> next{Sign::Bristling, Sign::Shy};
    if (m_stepsTaken < Steps - 2)
        next.append(Sign::Curious);
    next.removeOne(m_sign);
    m_sign = m_stepsTaken >= Steps - 1 ? Sign::Curious : m_random.pick(next);
    return true;
}

} // namespace ratcade::pet
