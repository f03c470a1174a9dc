#pragma once

#include "app/tab.h"

#include <QCoreApplication>
#include <QIcon>

namespace ratcade {

/// The name and the icon of each game, wherever it is listed.
class TabLabels
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::TabLabels)

public:
    static QString title(Tab tab);
    /// With a badge for that much \a news, if there is any.
    static QIcon icon(Tab tab, int news = 0);
    static void paintApplicationIcon(QPainter &painter, const QRectF &box);
};

} // namespace ratcade
