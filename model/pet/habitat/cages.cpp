#include "model/pet/habitat/cages.h"

namespace ratcade::pet {
namespace {

constexpr Spot onBars(double x, double height)
{
    return {{x, BackRow}, height};
}

constexpr EnumMap<MiniGame, Spot> ToySpots{
    {MiniGame::GuessNumber, {{346, BackRow}}},
    {MiniGame::RockPaperScissors, {{574, BackRow}}},
    {MiniGame::Story, {{802, BackRow}}},
};

constexpr EnumMap<Furnishing, Spot> FurnishingSpots{
    {Furnishing::Bunting, onBars(200, 380)},     {Furnishing::Painting, onBars(196, 234)},
    {Furnishing::Herbs, onBars(700, 232)},       {Furnishing::Rug, {{540, 484}}},
    {Furnishing::FairyLights, onBars(800, 380)}, {Furnishing::MirrorBall, onBars(836, 260)},
};

constexpr EnumMap<CageSize, QSizeF> CageSizes{
    {CageSize::Small, Habitat::SmallestSize}, {CageSize::Medium, {1400, 784}}, {CageSize::Large, {1900, 1064}}};

Spot onShelf(const Platform &shelf, double x)
{
    return shelf.spotAt({x, BackRow});
}

} // namespace

/// Shelves take turns on the right and on the left, each with a ramp up from the one before.
Habitat emptyCage(CageSize size)
{
    Habitat habitat(CageSizes[size]);
    if (size == CageSize::Small)
        return habitat;
    const double right = habitat.bounds().right() - 10;
    const Platform first = habitat.addShelf(640, right, 310);
    habitat.addRamp(habitat.floor().spotAt({340, 414}), onShelf(first, 640));
    const Platform second = habitat.addShelf(10, 560, 390);
    habitat.addRamp(onShelf(first, 730), onShelf(second, 560));
    if (size == CageSize::Medium)
        return habitat;
    const Platform third = habitat.addShelf(640, right, 570);
    habitat.addRamp(onShelf(second, 440), onShelf(third, 640));
    const Platform fourth = habitat.addShelf(10, 560, 660);
    habitat.addRamp(onShelf(third, 730), onShelf(fourth, 560));
    return habitat;
}

std::optional<Spot> usualSpotOf(ItemKind kind)
{
    const ItemInfo &item = ItemKinds[kind];
    if (item.toy)
        return ToySpots[infoOf(*item.toy).game];
    if (item.furnishing)
        return FurnishingSpots[*item.furnishing];
    switch (kind) {
    case ItemKind::Hide:
        return Spot{{118, 404}};
    case ItemKind::Bowl:
        return Spot{{130, 508}};
    case ItemKind::WaterBottle:
        return onBars(912, item.lift);
    default:
        return std::nullopt;
    }
}

} // namespace ratcade::pet
