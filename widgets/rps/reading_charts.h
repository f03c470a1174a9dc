#pragma once

#include "model/rps/reading.h"
#include "model/rps/reading_diary.h"
#include "widgets/art/painting.h"

class QWidget;

/// The pictures of a Reading. They take their colours from \a owner, which must outlive them.
namespace ratcade::rps {

/// The lead after each game, over the band in which luck keeps it nine times out of ten.
Picture leadChart(const QList<int> &leads, const QWidget &owner);

/// The share of throws that were guessed on each of the latest days, with a line at the third that luck would get.
Picture trendChart(const QList<ReadingDay> &days, const QWidget &owner);

/// A bar for each of three choices, with a line at the third that chance would give each.
Picture tallyChart(const Tally &tally, const QStringList &names, const QWidget &owner);

} // namespace ratcade::rps
