#pragma once

#include "model/pet/breeds.h"
#include "model/pet/traits.h"
#include "model/rps/opponent.h"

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
    TissueBox,
    Bell,
    Teacup,
    Rope,
    Wheatgrass,
    Mirror,
    DigBox,
    Skewer,
    Igloo,
    Swing,
    Books,
    PeaPool,
    Drum,
    Seesaw,
    Pod,
    Skateboard,
    BallPit,
    Easel,
    Slide,
    Hoop,
    Piano,
    Trampoline,
    Telescope,
    Car,
    Castle,
    Rocket,
    Slipper,
    Pumpkin,
    PineCone,
    Seashell,
    ClockworkTrophy,
    BearTrophy,
    CopycatTrophy,
    CrabTrophy,
    RabbitTrophy,
    TortoiseTrophy,
    FrogTrophy,
    FoxTrophy,
    ElephantTrophy,
    ParrotTrophy,
    RaccoonTrophy,
    MindReaderTrophy,
};

/// What a click on an item leads to. A toy starts its mini-game; a rat enjoys anything else in that item's own way.
enum class ItemUse { Enjoy, Eat, Drink, Nap, Play };

enum class Mounting {
    Stands, ///< On the floor or a shelf.
    Lies,   ///< Flat on the floor, under whatever stands there.
    Hangs,  ///< Anywhere on the bars.
    Clips,  ///< Within reach of the floor or a shelf: on the bars, or further forward, on a chain from the roof.
};

struct ItemInfo
{
    ItemKind id;
    QStringView key; ///< Saves hold it, so it never changes.
    ItemUse use;
    Mounting mounting;
    QRectF extent; ///< The room that it takes around its spot.
    Money price;
    std::optional<Toy> toy;
    std::optional<Furnishing> furnishing;
    bool isFind = false;                   ///< The market has it only once it has turned up as a surprise.
    double lift = 0;                       ///< How far above its surface it clips on.
    std::optional<rps::Character> wonFrom; ///< Of a trophy.

    /// Whether a rat gets on it or into it, instead of keeping its distance.
    constexpr bool isWithinReach() const { return mounting == Mounting::Stands || mounting == Mounting::Clips; }
};

namespace item_rows {

constexpr QRectF upright(double width, double height)
{
    return {-width / 2, -height, width, height + 12};
}

constexpr ItemInfo toy(ItemKind id, Toy which, double height)
{
    return {id, Toys[which].key, ItemUse::Play, Mounting::Stands, upright(224, height), ToyPrice, which};
}

constexpr ItemInfo decor(ItemKind id, Furnishing which, Mounting mounting, const QRectF &extent)
{
    return {id, Furnishings[which].key, ItemUse::Enjoy, mounting, extent, priceOf(which), std::nullopt, which};
}

constexpr ItemInfo standing(ItemKind id, QStringView key, QSizeF size, int price, ItemUse use = ItemUse::Enjoy)
{
    return {id, key, use, Mounting::Stands, upright(size.width(), size.height()), {price}};
}

constexpr ItemInfo clipped(ItemKind id, QStringView key, QSizeF size, int price, ItemUse use = ItemUse::Enjoy)
{
    return {id, key, use, Mounting::Clips, upright(size.width(), size.height()), {price}};
}

constexpr ItemInfo found(ItemInfo item)
{
    item.isFind = true;
    return item;
}

constexpr ItemInfo trophy(ItemKind id, QStringView key, rps::Character character)
{
    ItemInfo item = found(standing(id, key, {88, 124}, 40));
    item.wonFrom = character;
    return item;
}

using enum ItemKind;

/// The spot of an item within reach is under its middle, but that of the water bottle is the tip of its spout.
inline constexpr Table<ItemInfo> ItemKinds{
    standing(Hide, u"hide", {228, 196}, 60, ItemUse::Nap),
    standing(Bowl, u"bowl", {140, 70}, 20, ItemUse::Eat),
    {.id = WaterBottle,
     .key = u"water-bottle",
     .use = ItemUse::Drink,
     .mounting = Mounting::Clips,
     .extent = {-8, -240, 88, 246},
     .price = {20},
     .lift = 56},
    toy(CardboardTube, Toy::CardboardTube, 104),
    toy(Hammock, Toy::Hammock, 162),
    toy(PaperBag, Toy::PaperBag, 144),
    toy(String, Toy::String, 92),
    toy(Rawhide, Toy::Rawhide, 80),
    toy(BeanBag, Toy::BeanBag, 140),
    toy(ExerciseWheel, Toy::ExerciseWheel, 212),
    toy(AppleStick, Toy::AppleStick, 128),
    toy(ToiletPaper, Toy::ToiletPaper, 112),
    toy(ToyBottle, Toy::Bottle, 82),
    toy(Dollhouse, Toy::Dollhouse, 210),
    toy(BoxMaze, Toy::BoxMaze, 124),
    decor(Bunting, Furnishing::Bunting, Mounting::Hangs, {-180, -4, 360, 90}),
    decor(Painting, Furnishing::Painting, Mounting::Hangs, {-66, -56, 132, 112}),
    decor(Herbs, Furnishing::Herbs, Mounting::Hangs, {-70, -150, 140, 202}),
    decor(Rug, Furnishing::Rug, Mounting::Lies, {-202, -44, 404, 88}),
    decor(FairyLights, Furnishing::FairyLights, Mounting::Hangs, {-184, -4, 368, 80}),
    decor(MirrorBall, Furnishing::MirrorBall, Mounting::Hangs, {-60, -122, 126, 182}),
    standing(TissueBox, u"tissue-box", {140, 130}, 50),
    clipped(Bell, u"bell", {100, 210}, 70),
    standing(Teacup, u"teacup", {180, 96}, 110, ItemUse::Nap),
    clipped(Rope, u"rope", {70, 220}, 150),
    standing(Wheatgrass, u"wheatgrass", {150, 116}, 200),
    clipped(Mirror, u"mirror", {110, 190}, 260),
    standing(DigBox, u"dig-box", {200, 96}, 290),
    clipped(Skewer, u"skewer", {76, 216}, 320),
    standing(Igloo, u"igloo", {210, 130}, 350, ItemUse::Nap),
    clipped(Swing, u"swing", {170, 216}, 380),
    standing(Books, u"books", {180, 116}, 400),
    standing(PeaPool, u"pea-pool", {220, 60}, 420),
    standing(Drum, u"drum", {130, 96}, 440),
    standing(Seesaw, u"seesaw", {240, 96}, 460),
    clipped(Pod, u"pod", {170, 216}, 700, ItemUse::Nap),
    standing(Skateboard, u"skateboard", {190, 50}, 800),
    standing(BallPit, u"ball-pit", {210, 100}, 900),
    standing(Easel, u"easel", {130, 196}, 3000),
    standing(Slide, u"slide", {240, 156}, 3800),
    standing(Hoop, u"hoop", {130, 216}, 4600),
    standing(Piano, u"piano", {170, 140}, 5400),
    standing(Trampoline, u"trampoline", {190, 60}, 6200),
    standing(Telescope, u"telescope", {160, 180}, 7000),
    standing(Car, u"car", {220, 110}, 8000),
    standing(Castle, u"castle", {220, 214}, 9000),
    standing(Rocket, u"rocket", {160, 220}, 12'000),
    found(standing(Slipper, u"slipper", {210, 92}, 160, ItemUse::Nap)),
    found(standing(Pumpkin, u"pumpkin", {170, 146}, 160)),
    found(standing(PineCone, u"pine-cone", {90, 100}, 80)),
    found(standing(Seashell, u"seashell", {120, 96}, 120)),
    trophy(ClockworkTrophy, u"clockwork-trophy", rps::Character::Clockwork),
    trophy(BearTrophy, u"bear-trophy", rps::Character::Bear),
    trophy(CopycatTrophy, u"copycat-trophy", rps::Character::Copycat),
    trophy(CrabTrophy, u"crab-trophy", rps::Character::Crab),
    trophy(RabbitTrophy, u"rabbit-trophy", rps::Character::Rabbit),
    trophy(TortoiseTrophy, u"tortoise-trophy", rps::Character::Tortoise),
    trophy(FrogTrophy, u"frog-trophy", rps::Character::Frog),
    trophy(FoxTrophy, u"fox-trophy", rps::Character::Fox),
    trophy(ElephantTrophy, u"elephant-trophy", rps::Character::Elephant),
    trophy(ParrotTrophy, u"parrot-trophy", rps::Character::Parrot),
    trophy(RaccoonTrophy, u"raccoon-trophy", rps::Character::Raccoon),
    trophy(MindReaderTrophy, u"mind-reader-trophy", rps::Character::MindReader),
};

} // namespace item_rows

using item_rows::ItemKinds;

constexpr ItemKind kindOf(Toy toy)
{
    return std::ranges::find(ItemKinds, std::optional(toy), &ItemInfo::toy)->id;
}

constexpr ItemKind kindOf(Furnishing furnishing)
{
    return std::ranges::find(ItemKinds, std::optional(furnishing), &ItemInfo::furnishing)->id;
}

/// Requires a \a character who is on the ladder.
constexpr ItemKind trophyFrom(rps::Character character)
{
    return std::ranges::find(ItemKinds, std::optional(character), &ItemInfo::wonFrom)->id;
}

static_assert(std::ranges::all_of(EnumValues<Toy>, [](Toy toy) { return ItemKinds[kindOf(toy)].toy == toy; }));
static_assert(std::ranges::all_of(EnumValues<Furnishing>, [](Furnishing furnishing) {
    return ItemKinds[kindOf(furnishing)].furnishing == furnishing;
}));

} // namespace ratcade::pet
