#pragma once

#include "model/pet/day.h"
#include "model/pet/household.h"

namespace ratcade::pet {

/// The day of a whole household: a report for \a chosen, and then one for each mate. A meal is for all, a game cheers
/// the mates by a share, and all else is for \a chosen alone. Without mates, this is liveDay().
QList<DayReport> liveSharedDay(const Rat &chosen, const Household &household, Money balance, Action action,
                               PlayResult result = PlayResult::Finished);

} // namespace ratcade::pet
