#pragma once

#include <QStringList>

class QColor;
class QWidget;

/// Checks of a whole screen. Each returns a line for every fault.
namespace ratcade::test {

/// Text that is cut off, elided, or that had to shrink too far to fit. Only a widget that shows \a usersText may elide,
/// and then only that.
QStringList clippedTexts(QWidget &window, const QString &usersText = {});
/// Text with less contrast than 4.5:1 against what really lies behind it.
QStringList faintTexts(QWidget &window);
/// Every text that a player or a screen reader gets, apart from what the player or the past has worded.
QStringList wordingOf(QWidget &window);

/// Prints each of the \a faults, and returns whether there were none.
bool reportsNone(const QStringList &faults);
double contrast(const QColor &one, const QColor &other);

} // namespace ratcade::test
