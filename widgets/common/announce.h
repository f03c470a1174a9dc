#pragma once

class QString;
class QWidget;

namespace ratcade {

/// Has a screen reader say \a text, wherever the focus is. It does nothing unless \a source can be seen.
void announce(QWidget &source, const QString &text);

} // namespace ratcade
