#pragma once

#include "model/common/keys.h"

namespace ratcade::breakout {

/// The games that LBreakoutHD makes up between the levels of a pack. No file can hold one.
enum class Bonus { JumpingJack, Outbreak, Barrier, SittingDucks, Hunter, Defender };

inline constexpr Table<Keyed<Bonus>> BonusKeys{
    {Bonus::JumpingJack, u"jumping-jack"},   {Bonus::Outbreak, u"outbreak"}, {Bonus::Barrier, u"barrier"},
    {Bonus::SittingDucks, u"sitting-ducks"}, {Bonus::Hunter, u"hunter"},     {Bonus::Defender, u"defender"},
};

} // namespace ratcade::breakout
