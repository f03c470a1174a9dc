#pragma once

#include "model/pet/habitat/habitat.h"

namespace ratcade::pet {

enum class CageSize { Small, Medium, Large };

struct CageInfo
{
    CageSize id;
    QStringView key; ///< Saves hold it, so it never changes.
    int rats;        ///< How many it has room for.
    Money price;
};

inline constexpr Table<CageInfo> Cages{
    {CageSize::Small, u"small", 2, {0}},
    {CageSize::Medium, u"medium", 3, {700}},
    {CageSize::Large, u"large", 4, {3000}},
};

/// With its shelves and ramps. A spot on a platform of one size is on the same platform in every larger size.
Habitat emptyCage(CageSize size);

/// Where the things that a cage comes with, the toys and the furnishings go until the player moves them.
std::optional<Spot> usualSpotOf(ItemKind kind);

} // namespace ratcade::pet
