#pragma once

#include <QFont>

class QWidget;

namespace ratcade {

/// The size of body text at a text scale of 1.
inline constexpr double BodyPoints = 10.5;

enum class TextStyle { Caption, Body, Reading, Strong, Heading, Title, Display };

/// The system's typeface, at the present scale.
QFont fontFor(TextStyle style);
/// Gives \a widget that font at every scale.
void setTextStyle(QWidget *widget, TextStyle style);

/// The room for \a count lines in any script, even one whose font is taller than the system's.
int heightOfLines(const QFont &font, int count);

} // namespace ratcade
