#include "model/achievements/achievements.h"

namespace ratcade {

void Achievements::awardIf(Achievement achievement, bool isMet)
{
    if (!isMet || has(achievement))
        return;
    m_earned.append(achievement);
    emit awarded(achievement);
}

} // namespace ratcade
