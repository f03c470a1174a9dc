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
    static QIcon icon(Tab tab, bool hasNews = false);
    static void paintApplicationIcon(QPainter &painter, const QRectF &box);
};

} // namespace ratcade
