#include "widgets/theme/suspense.h"

namespace ratcade {

void Suspense::end()
{
    if (std::exchange(m_isOn, false))
        emit ended();
}

void Suspense::then(const QObject *context, const std::function<void()> &tell) const
{
    if (m_isOn)
        connect(this, &Suspense::ended, context, tell, Qt::SingleShotConnection);
    else
        tell();
}

} // namespace ratcade
