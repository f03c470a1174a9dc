#pragma once

#include "model/common/enum_table.h"
#include "model/common/keys.h"
#include "model/common/money.h"

#include <QStringView>

/// What makes one rat unlike another, and what can be done for it beyond the daily round.
/// Saves hold the keys, so a key never changes.
namespace ratcade::pet {

enum class LifeStage { Kitten, Adult, Elder };
inline constexpr int AdultFrom = 12;
inline constexpr int ElderFrom = 90;

constexpr LifeStage stageAt(int age)
{
    if (age < AdultFrom)
        return LifeStage::Kitten;
    return age < ElderFrom ? LifeStage::Adult : LifeStage::Elder;
}

/// It shows in how a rat spends its time, and changes no stat.
enum class Personality { Curious, Playful, Sleepy, Tidy, Cuddly };
inline constexpr Table<Keyed<Personality>> Personalities{
    {Personality::Curious, u"curious"}, {Personality::Playful, u"playful"}, {Personality::Sleepy, u"sleepy"},
    {Personality::Tidy, u"tidy"},       {Personality::Cuddly, u"cuddly"},
};

/// All are safe for real rats.
enum class Treat { Peas, Blueberry, Banana, Carrot, Broccoli };
inline constexpr Table<Keyed<Treat>> Treats{
    {Treat::Peas, u"peas"},     {Treat::Blueberry, u"blueberry"}, {Treat::Banana, u"banana"},
    {Treat::Carrot, u"carrot"}, {Treat::Broccoli, u"broccoli"},
};
inline constexpr Money TreatPrice{5};
inline constexpr int TreatHappiness = 5;
inline constexpr int FavouriteTreatHappiness = 10;

inline constexpr int MaxBond = 100;
inline constexpr int BondPerGoodDay = 2;
/// Added on a good day for stroking, and again for the favourite treat.
inline constexpr int BondPerKindness = 1;
inline constexpr int BondToKnowPersonality = 8;

enum class Trick { Spin, HighFive, Dance, RollOver, Fetch, Somersault };
struct TrickInfo
{
    Trick id;
    int bond; ///< At which a rat picks it up without a lesson.
    QStringView key;
    double seconds;
    double peakSecond; ///< Its best moment, at which a lesson wants the reward.
};
inline constexpr Table<TrickInfo> Tricks{
    {Trick::Spin, 4, u"spin", 2.2, 1.6},    {Trick::HighFive, 14, u"high-five", 2, 0.9},
    {Trick::Dance, 28, u"dance", 3.6, 2.5}, {Trick::RollOver, 46, u"roll-over", 3, 1.4},
    {Trick::Fetch, 70, u"fetch", 4.2, 3.2}, {Trick::Somersault, MaxBond, u"backflip", 2.8, 1},
};

enum class Furnishing { Bunting, Painting, Herbs, Rug, FairyLights, MirrorBall };
struct FurnishingInfo
{
    Furnishing id;
    QStringView key;
    Money price;
};
inline constexpr Table<FurnishingInfo> Furnishings{
    {Furnishing::Bunting, u"bunting", {40}},
    {Furnishing::Painting, u"painting", {80}},
    {Furnishing::Herbs, u"herbs", {120}},
    {Furnishing::Rug, u"rug", {180}},
    {Furnishing::FairyLights, u"fairy-lights", {260}},
    {Furnishing::MirrorBall, u"mirror-ball", {400}},
};

constexpr int bondFor(Trick trick)
{
    return Tricks[trick].bond;
}

constexpr int bondToTeach(Trick trick)
{
    return bondFor(trick) / 2;
}

constexpr Money priceOf(Furnishing furnishing)
{
    return Furnishings[furnishing].price;
}

} // namespace ratcade::pet
