#pragma once

#include "model/common/enum_table.h"

namespace ratcade::pet {

/// What opens up, one at a time, with the days for which the player has kept rats.
enum class Unlock { HandPlay, Market, Guests, Mates, Course, Shows };

inline constexpr EnumMap<Unlock, int> UnlockDays{
    {Unlock::HandPlay, 2}, {Unlock::Market, 5},  {Unlock::Guests, 8},
    {Unlock::Mates, 11},   {Unlock::Course, 18}, {Unlock::Shows, 26},
};

} // namespace ratcade::pet
