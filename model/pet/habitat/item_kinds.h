#pragma once

#include "model/pet/breeds.h"
#include "model/pet/traits.h"

#include <QRectF>

#include <optional>

namespace ratcade::pet {

enum class ItemKind {
    Hide,
    Bowl,
    WaterBottle,
    CardboardTube,
    Hammock,
    PaperBag,
    String,
    Rawhide,
    BeanBag,
    ExerciseWheel,
    AppleStick,
    ToiletPaper,
    ToyBottle,
    Dollhouse,
    BoxMaze,
    Bunting,
    Painting,
    Herbs,
    Rug,
    FairyLights,
    MirrorBall,
};

/// What a rat does with an item.
enum class ItemUse { None, Eat, Drink, Nap, Play };

/// An item stands on a surface, lies flat on one, or hangs on the bars.
enum class Mounting { Stands, Lies, Hangs };

struct ItemInfo
{
    ItemKind id;
    ItemUse use;
    Mounting mounting;
    QRectF extent; ///< The room that it takes around its spot.
    std::optional<Toy> toy;
    std::optional<Furnishing> furnishing;
};

constexpr ItemInfo toyItem(ItemKind id, Toy toy, double height)
{
    return {id, ItemUse::Play, Mounting::Stands, {-112, -height, 224, height + 12}, toy};
}

constexpr ItemInfo furnishingItem(ItemKind id, Furnishing furnishing, Mounting mounting, const QRectF &extent)
{
    return {id, ItemUse::None, mounting, extent, std::nullopt, furnishing};
}

/// The spot of a standing item is under its middle, and that of the water bottle is the tip of its spout.
inline constexpr Table<ItemInfo> ItemKinds{
    {ItemKind::Hide, ItemUse::Nap, Mounting::Stands, {-114, -196, 228, 208}},
    {ItemKind::Bowl, ItemUse::Eat, Mounting::Stands, {-70, -72, 140, 82}},
    {ItemKind::WaterBottle, ItemUse::Drink, Mounting::Hangs, {-8, -240, 88, 246}},
    toyItem(ItemKind::CardboardTube, Toy::CardboardTube, 104),
    toyItem(ItemKind::Hammock, Toy::Hammock, 162),
    toyItem(ItemKind::PaperBag, Toy::PaperBag, 144),
    toyItem(ItemKind::String, Toy::String, 92),
    toyItem(ItemKind::Rawhide, Toy::Rawhide, 80),
    toyItem(ItemKind::BeanBag, Toy::BeanBag, 140),
    toyItem(ItemKind::ExerciseWheel, Toy::ExerciseWheel, 212),
    toyItem(ItemKind::AppleStick, Toy::AppleStick, 128),
    toyItem(ItemKind::ToiletPaper, Toy::ToiletPaper, 112),
    toyItem(ItemKind::ToyBottle, Toy::Bottle, 82),
    toyItem(ItemKind::Dollhouse, Toy::Dollhouse, 210),
    toyItem(ItemKind::BoxMaze, Toy::BoxMaze, 124),
    furnishingItem(ItemKind::Bunting, Furnishing::Bunting, Mounting::Hangs, {-180, -4, 360, 90}),
    furnishingItem(ItemKind::Painting, Furnishing::Painting, Mounting::Hangs, {-66, -56, 132, 112}),
    furnishingItem(ItemKind::Herbs, Furnishing::Herbs, Mounting::Hangs, {-70, -150, 140, 202}),
    furnishingItem(ItemKind::Rug, Furnishing::Rug, Mounting::Lies, {-202, -44, 404, 88}),
    furnishingItem(ItemKind::FairyLights, Furnishing::FairyLights, Mounting::Hangs, {-184, -4, 368, 80}),
    furnishingItem(ItemKind::MirrorBall, Furnishing::MirrorBall, Mounting::Hangs, {-60, -122, 126, 182}),
};

constexpr ItemKind kindOf(Toy toy)
{
    return std::ranges::find(ItemKinds, std::optional(toy), &ItemInfo::toy)->id;
}

constexpr ItemKind kindOf(Furnishing furnishing)
{
    return std::ranges::find(ItemKinds, std::optional(furnishing), &ItemInfo::furnishing)->id;
}

static_assert(std::ranges::all_of(EnumValues<Toy>, [](Toy toy) { return ItemKinds[kindOf(toy)].toy == toy; }));
static_assert(std::ranges::all_of(EnumValues<Furnishing>, [](Furnishing furnishing) {
    return ItemKinds[kindOf(furnishing)].furnishing == furnishing;
}));

} // namespace ratcade::pet
