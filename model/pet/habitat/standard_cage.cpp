#include "model/pet/habitat/standard_cage.h"

namespace ratcade::pet {
namespace {

constexpr Spot onBars(double x, double height)
{
    return {{x, BackRow}, height};
}

constexpr Spot HideSpot{{118, 404}};
constexpr Spot BowlSpot{{130, 508}};
/// Any lower, and an adult would have to stand in front of the cage to drink.
constexpr Spot SpoutSpot = onBars(912, 56);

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

} // namespace

Habitat standardCage(const QList<Toy> &toys, const QList<Furnishing> &furnishings)
{
    Habitat habitat;
    habitat.addItem(ItemKind::Hide, HideSpot);
    habitat.addItem(ItemKind::Bowl, BowlSpot);
    habitat.addItem(ItemKind::WaterBottle, SpoutSpot);
    for (const Toy toy : toys)
        habitat.addItem(kindOf(toy), ToySpots[infoOf(toy).game]);
    // In a fixed order, so that how they overlap does not depend on which was bought first.
    for (const Furnishing furnishing : EnumValues<Furnishing>) {
        if (furnishings.contains(furnishing))
            habitat.addItem(kindOf(furnishing), FurnishingSpots[furnishing]);
    }
    return habitat;
}

} // namespace ratcade::pet
