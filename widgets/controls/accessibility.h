#pragma once

#include <QList>

class QLabel;
class QWidget;

namespace ratcade {

/// Lets screen readers see the role and the value of each View. Calling it again does no harm.
void installAccessibility();

/// Has a screen reader say \a text, wherever the focus is. It waits for the event loop, so that what one action brings
/// is said together, and then says nothing if \a source cannot be seen.
void announce(QWidget &source, const QString &text);
/// The same with what the visible \a labels show by then.
void announce(QWidget &source, const QList<QLabel *> &labels);

} // namespace ratcade
