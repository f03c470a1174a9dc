#include "widgets/common/announce.h"

#include <QAccessible>
#include <QWidget>

namespace ratcade {

void announce(QWidget &source, const QString &text)
{
    if (!QAccessible::isActive() || !source.isVisible() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
#else
    QAccessibleEvent event(&source, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace ratcade
