#pragma once

#include <QByteArray>
#include <QString>

namespace ratcade {

/// Reads a text file however an editor saved it: UTF-8, UTF-16 or UTF-32 with a byte-order mark, UTF-8 or UTF-16
/// without one, or else Latin-1. The mark is not part of the result.
QString decodeText(const QByteArray &bytes);

} // namespace ratcade
