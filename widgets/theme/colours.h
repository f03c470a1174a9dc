#pragma once

#include <QColor>

namespace ratcade {

/// \a from at a \a share of 0, \a to at 1.
QColor mix(const QColor &from, const QColor &to, double share);
QColor withAlpha(QColor colour, double alpha);

} // namespace ratcade
