#pragma once

#include "model/levels/pack.h"

namespace ratcade::breakout {

/// \a pack in our own format. Reading it gives the same title and levels, if its texts have been through tidyTitle().
QByteArray writePack(const Pack &pack);

/// These require levels that the format can hold, as convertFor() gives them.
QByteArray writeLBreakout(const QList<Level> &levels);
QByteArray writeKBreakout(const QList<Level> &levels);

} // namespace ratcade::breakout
