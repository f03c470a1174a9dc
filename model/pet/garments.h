#pragma once

#include "model/common/enum_table.h"
#include "model/common/money.h"

#include <QStringView>

#include <optional>

namespace ratcade::pet {

enum class Garment {
    PartyHat,
    Beanie,
    StrawHat,
    ChefHat,
    PirateHat,
    TopHat,
    Crown,
    Flower,
    WizardHat,
    Thimble,
    BowTie,
    BellCollar,
    Ruff,
    Bandana,
    Scarf,
    Pearls,
};

enum class WornOn { Head, Neck };

struct GarmentInfo
{
    Garment id;
    QStringView key; ///< Saves hold it, so it never changes.
    WornOn place;
    int style;                  ///< What it adds at a show.
    std::optional<Money> price; ///< Without one, it only comes as a surprise.
};

inline constexpr Table<GarmentInfo> Garments{
    {Garment::PartyHat, u"party-hat", WornOn::Head, 3, Money{30}},
    {Garment::Beanie, u"beanie", WornOn::Head, 4, Money{140}},
    {Garment::StrawHat, u"straw-hat", WornOn::Head, 5, Money{350}},
    {Garment::ChefHat, u"chef-hat", WornOn::Head, 6, Money{410}},
    {Garment::PirateHat, u"pirate-hat", WornOn::Head, 7, Money{450}},
    {Garment::TopHat, u"top-hat", WornOn::Head, 9, Money{2400}},
    {Garment::Crown, u"crown", WornOn::Head, 10, Money{5000}},
    {Garment::Flower, u"flower", WornOn::Head, 6},
    {Garment::WizardHat, u"wizard-hat", WornOn::Head, 8},
    {Garment::Thimble, u"thimble", WornOn::Head, 4},
    {Garment::BowTie, u"bow-tie", WornOn::Neck, 4, Money{90}},
    {Garment::BellCollar, u"bell-collar", WornOn::Neck, 6, Money{390}},
    {Garment::Ruff, u"ruff", WornOn::Neck, 10, Money{2800}},
    {Garment::Bandana, u"bandana", WornOn::Neck, 4},
    {Garment::Scarf, u"scarf", WornOn::Neck, 6},
    {Garment::Pearls, u"pearls", WornOn::Neck, 9},
};

using Outfit = EnumArray<WornOn, std::optional<Garment>>;

} // namespace ratcade::pet
