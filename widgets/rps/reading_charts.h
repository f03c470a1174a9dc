#pragma once

#include "model/rps/reading.h"
#include "widgets/art/painting.h"

class QWidget;

/// The pictures of a Reading. They take their colours from \a owner, which must outlive them.
namespace ratcade::rps {

/// The lead after each game, over the band in which luck keeps it nine times out of ten.
Picture leadChart(const QList<int> &leads, const QWidget &owner);

/// A bar for each of three choices, with a line at the third that chance would give each.
Picture tallyChart(const Tally &tally, const QStringList &names, const QWidget &owner);

} // namespace ratcade::rps
