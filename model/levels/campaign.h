#pragma once

#include "model/levels/pack.h"

namespace ratcade::breakout {

/// The shape of the campaign: a world for each backdrop, with a main way that ends at a boss, and two side levels.
inline constexpr std::array Worlds{Backdrop::Pantry, Backdrop::Garden, Backdrop::Sewer,
                                   Backdrop::Attic,  Backdrop::City,   Backdrop::Moon};
inline constexpr int LevelsPerWorld = 10;
inline constexpr int CampaignLevels = LevelsPerWorld * Worlds.size();

/// The stars that its own world must have for \a level to open. Only a side level needs any, and it branches off the
/// level before it.
constexpr int starsToOpen(int level)
{
    return std::array{0, 0, 0, 6, 0, 0, 0, 14, 0, 0}[level % LevelsPerWorld];
}

constexpr bool isSideLevel(int level)
{
    return starsToOpen(level) > 0;
}

enum class Star { Cleared, Par, Cheese };

using Stars = EnumArray<Star, bool>;

} // namespace ratcade::breakout
