#pragma once

#include "model/pet/friendship.h"
#include "model/pet/garments.h"
#include "model/pet/unlocks.h"
#include "model/pet/varieties.h"

#include <variant>

namespace ratcade::pet {

enum class Surprise {
    // Visitors
    Randy,
    Vet,
    Cat,
    Neighbour,
    OldFriend,
    Robin,
    Hedgehog,
    Bumblebee,
    Ladybird,
    Butterfly,
    Frog,
    Snail,
    Moth,
    Owl,
    Mouse,
    Squirrel,
    Cricket,
    Spider,
    Magpie,
    Bat,
    // Finds
    Coin,
    Button,
    Key,
    Ring,
    Marble,
    Slipper,
    Thimble,
    Map,
    Stamp,
    Fossil,
    Clover,
    Seashell,
    Pumpkin,
    Mitten,
    // Wishes
    WishTreat,
    WishStroke,
    WishStory,
    WishPhoto,
    WishFeather,
    WishBall,
    WishFetch,
    WishForage,
    WishLesson,
    WishRearrange,
    WishDress,
    WishCourse,
    // Happenings
    Thunder,
    PowerCut,
    Rainbow,
    ShootingStar,
    Parcel,
    Birthday,
    Blossom,
    Heatwave,
    Leaves,
    Snow,
    Escape,
    Zoomies,
    Sleepwalk,
    SpringClean,
    Sleeve,
    Hiccups,
    Memories,
    Quarrel,
    Picnic,
    Rescue,
};

enum class Season { Spring, Summer, Autumn, Winter };

/// Something that the player does, and that a rat can wish for.
enum class Deed { Treat, Stroke, Story, Photo, Feather, Ball, Fetch, Forage, Lesson, Rearrange, Dress, Course };

struct AnyTime
{
};

struct AfterRetirement
{
};

/// When a surprise can come: in a season, to a rat of some personality or age, while an item is out, between two rats
/// that are at least so close, or once something has opened up.
using Occasion = std::variant<AnyTime, Season, Personality, LifeStage, ItemKind, Closeness, Unlock, AfterRetirement>;

/// For every friendship in the household.
struct FriendshipPoints
{
    int points = 0;

    friend bool operator==(FriendshipPoints, FriendshipPoints) = default;
};

/// An introduction to a variety that the player has not met.
struct NewFace
{
    std::optional<Variety> variety; ///< Once it has been given.

    friend bool operator==(NewFace, NewFace) = default;
};

/// No gift changes a rat's stats or its bond.
using Gift = std::variant<Money, ItemKind, Garment, FriendshipPoints, NewFace>;

struct SurpriseInfo
{
    Surprise id;
    QStringView key; ///< Saves hold it, so it never changes.
    Occasion occasion;
    Gift gift;
    std::optional<Gift> otherGift; ///< If there is a choice, what the second answer brings.
    std::optional<Deed> wish;      ///< If it is a wish, what must be done before the gift is given.
};

namespace surprise_rows {

using S = Surprise;

constexpr SurpriseInfo wish(Surprise id, QStringView key, Occasion occasion, Deed deed, int dollars)
{
    return {id, key, occasion, Money{dollars}, std::nullopt, deed};
}

inline constexpr Table<SurpriseInfo> SurpriseKinds{
    {S::Randy, u"randy", AnyTime(), NewFace(), Money{80}},
    {S::Vet, u"vet", AnyTime(), Garment::Bandana},
    {S::Cat, u"cat", AnyTime(), Garment::BellCollar, Money{40}},
    {S::Neighbour, u"neighbour", ItemKind::Painting, Money{70}, NewFace()},
    {S::OldFriend, u"old-friend", AfterRetirement(), Money{150}},
    {S::Robin, u"robin", Season::Winter, Garment::Scarf, Money{50}},
    {S::Hedgehog, u"hedgehog", Season::Autumn, ItemKind::PineCone, Money{50}},
    {S::Bumblebee, u"bumblebee", Season::Spring, ItemKind::Wheatgrass, Money{60}},
    {S::Ladybird, u"ladybird", Season::Summer, Money{70}},
    {S::Butterfly, u"butterfly", ItemKind::Herbs, Garment::Flower},
    {S::Frog, u"frog", ItemKind::PeaPool, Money{160}, NewFace()},
    {S::Snail, u"snail", ItemKind::Wheatgrass, Money{90}, Garment::StrawHat},
    {S::Moth, u"moth", ItemKind::FairyLights, Money{90}},
    {S::Owl, u"owl", ItemKind::Books, Garment::WizardHat},
    {S::Mouse, u"mouse", ItemKind::Teacup, NewFace(), Garment::BowTie},
    {S::Squirrel, u"squirrel", ItemKind::DigBox, ItemKind::PineCone, Money{110}},
    {S::Cricket, u"cricket", ItemKind::Drum, Money{180}},
    {S::Spider, u"spider", ItemKind::Rope, Garment::Scarf, Money{70}},
    {S::Magpie, u"magpie", ItemKind::Mirror, Garment::Pearls, Money{140}},
    {S::Bat, u"bat", ItemKind::Swing, Money{130}},

    {S::Coin, u"coin", AnyTime(), Money{50}},
    {S::Button, u"button", AnyTime(), Garment::BowTie, Money{35}},
    {S::Key, u"key", AnyTime(), Money{90}, ItemKind::Bell},
    {S::Ring, u"ring", AnyTime(), Money{120}, Garment::Pearls},
    {S::Marble, u"marble", Personality::Playful, Money{45}},
    {S::Slipper, u"slipper", AnyTime(), ItemKind::Slipper},
    {S::Thimble, u"thimble", AnyTime(), Garment::Thimble},
    {S::Map, u"map", Personality::Curious, Money{130}, ItemKind::Seashell},
    {S::Stamp, u"stamp", Personality::Tidy, Money{140}, NewFace()},
    {S::Fossil, u"fossil", ItemKind::DigBox, Money{150}},
    {S::Clover, u"clover", Season::Spring, Money{77}},
    {S::Seashell, u"seashell", Season::Summer, ItemKind::Seashell},
    {S::Pumpkin, u"pumpkin", Season::Autumn, ItemKind::Pumpkin, Money{70}},
    {S::Mitten, u"mitten", Season::Winter, Garment::Beanie, Money{60}},

    wish(S::WishTreat, u"wish-treat", AnyTime(), Deed::Treat, 40),
    wish(S::WishStroke, u"wish-stroke", AnyTime(), Deed::Stroke, 30),
    wish(S::WishStory, u"wish-story", Unlock::Market, Deed::Story, 60),
    wish(S::WishPhoto, u"wish-photo", AnyTime(), Deed::Photo, 40),
    wish(S::WishFeather, u"wish-feather", Unlock::HandPlay, Deed::Feather, 50),
    wish(S::WishBall, u"wish-ball", Unlock::HandPlay, Deed::Ball, 50),
    wish(S::WishFetch, u"wish-fetch", Unlock::HandPlay, Deed::Fetch, 50),
    wish(S::WishForage, u"wish-forage", Unlock::HandPlay, Deed::Forage, 50),
    wish(S::WishLesson, u"wish-lesson", Unlock::Market, Deed::Lesson, 80),
    wish(S::WishRearrange, u"wish-rearrange", Unlock::Market, Deed::Rearrange, 60),
    wish(S::WishDress, u"wish-dress", Unlock::Market, Deed::Dress, 70),
    wish(S::WishCourse, u"wish-course", Unlock::Course, Deed::Course, 90),

    {S::Thunder, u"thunder", AnyTime(), ItemKind::TissueBox, FriendshipPoints{8}},
    {S::PowerCut, u"power-cut", AnyTime(), Money{60}, ItemKind::Teacup},
    {S::Rainbow, u"rainbow", AnyTime(), Money{70}},
    {S::ShootingStar, u"shooting-star", AnyTime(), Money{100}, NewFace()},
    {S::Parcel, u"parcel", AnyTime(), ItemKind::Rope, Money{60}},
    {S::Birthday, u"birthday", LifeStage::Adult, Garment::PartyHat, Money{50}},
    {S::Blossom, u"blossom", Season::Spring, Garment::Flower},
    {S::Heatwave, u"heatwave", Season::Summer, Garment::StrawHat, Money{60}},
    {S::Leaves, u"leaves", Season::Autumn, Money{65}},
    {S::Snow, u"snow", Season::Winter, ItemKind::Igloo, Money{90}},
    {S::Escape, u"escape", Personality::Curious, NewFace(), Money{70}},
    {S::Zoomies, u"zoomies", Personality::Playful, Money{55}},
    {S::Sleepwalk, u"sleepwalk", Personality::Sleepy, ItemKind::Slipper, Money{70}},
    {S::SpringClean, u"spring-clean", Personality::Tidy, Money{85}},
    {S::Sleeve, u"sleeve", Personality::Cuddly, Garment::Beanie, Money{45}},
    {S::Hiccups, u"hiccups", LifeStage::Kitten, Money{30}, Garment::PartyHat},
    {S::Memories, u"memories", LifeStage::Elder, Money{120}},
    {S::Quarrel, u"quarrel", Closeness::Wary, FriendshipPoints{12}, Money{60}},
    {S::Picnic, u"picnic", Closeness::Friends, FriendshipPoints{15}},
    {S::Rescue, u"rescue", Closeness::Inseparable, Money{200}},
};

} // namespace surprise_rows

using surprise_rows::SurpriseKinds;

} // namespace ratcade::pet
