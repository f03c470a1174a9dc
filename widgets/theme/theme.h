#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QSize>

namespace ratcade {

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

enum class TextStyle { Caption, Body, Strong, Heading, Title, Display };
/// Scales with the system font.
QFont fontFor(TextStyle style);
/// The room for \a count lines in any script, even one whose font is taller than the system's.
int heightOfLines(const QFont &font, int count);

/// How much larger than usual the system font makes our text: 1 or more. Room for text grows by as much.
double textScale();
template <typename Length>
Length scaledWithText(Length length)
{
    return static_cast<Length>(length * textScale());
}
int sidePanelWidth();
/// Shrinks the application's font, if need be, until a \a window that grows with it fits on the \a screen.
void limitTextScale(QSize window, QSize screen);

} // namespace ratcade
