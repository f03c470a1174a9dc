#pragma once

#include "model/common/enum_table.h"

namespace ratcade::breakout {

class Records;
struct BreakoutModes;

/// The ways to play that a newcomer is shown one at a time. None is ever locked.
enum class Extra { Runs, Bonus, Players };

/// How many levels of the campaign bring each into view.
inline constexpr EnumMap<Extra, int> LevelsToUnfold{{Extra::Runs, 3}, {Extra::Bonus, 5}, {Extra::Players, 7}};

/// How many extras the campaign has brought into view, of which no game is on record.
int untriedExtras(const Records &records);
/// Whether \a extra has been earned, or has been found and used.
bool isUnfolded(const BreakoutModes &modes, Extra extra);

} // namespace ratcade::breakout
