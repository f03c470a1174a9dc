#include "app/appearance.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace ratcade {

Appearance::Appearance(QObject *parent)
    : QObject(parent)
    , m_systemFont(QApplication::font())
    , m_startedDark(Theme::of(QApplication::palette()).isDark)
{
    QApplication::setStyle(new ArcadeStyle);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] { use(m_choice); });
#endif
}

Appearance::~Appearance()
{
    if (QApplication::font() != m_systemFont)
        QApplication::setFont(m_systemFont);
}

void Appearance::use(ThemeChoice choice)
{
    m_choice = choice;
    const bool isDark = choice == ThemeChoice::System ? isSystemDark() : choice == ThemeChoice::Dark;
    const QPalette palette = (isDark ? Theme::dark() : Theme::light()).toPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool Appearance::isSystemDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_startedDark;
}

} // namespace ratcade
