#pragma once

#include "widgets/theme/scale.h"
#include "widgets/theme/typography.h"

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QSize>

namespace ratcade {

// In design units.
inline constexpr double CardRadius = 14;
inline constexpr double ControlRadius = 10;
inline constexpr int Gap = 10;
inline constexpr int PageMargin = 14;

/// The colours of the interface. Text colours reach a contrast of 4.5:1 on window, card and sunken.
struct Theme
{
    bool isDark = false;
    QColor window;
    QColor card;
    QColor sunken;
    QColor line;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor bad;

    static const Theme &light();
    static const Theme &dark();
    /// The theme that \a palette was made from, or the nearer one. So a widget needs no state to follow the theme.
    static const Theme &of(const QPalette &palette);

    QPalette toPalette() const;
};

/// What a text says beyond its words. Each has a palette role, so labels follow the theme by themselves.
enum class Tone { Normal, Muted, Good, Bad, Accent };
QPalette::ColorRole roleOf(Tone tone);

} // namespace ratcade
