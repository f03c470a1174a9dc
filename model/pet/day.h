#pragma once

#include "model/common/money.h"
#include "model/pet/rat.h"

/// The arithmetic of one day, free of state, so that the same code forecasts a day and lives it.
namespace ratcade::pet {

inline constexpr Money FoodPrice{15};
inline constexpr Money VetPrice{60};
inline constexpr Money BeddingPrice{5};
/// One meal and two games make a steady three days that cost $30, so two lost games must pay more than that.
inline constexpr Money PlayPrize{20};
inline constexpr Money WinPrize{35};

inline constexpr Stats MealEffect{.hunger = -30};
inline constexpr Stats PlayEffect{.happiness = 30};
inline constexpr Stats VetEffect{.health = 40};
inline constexpr Stats NightEffect{.hunger = 10, .happiness = -10};

inline constexpr int HealthStep = 10;
/// Health falls when hunger is over HungryAbove or happiness under SadBelow.
inline constexpr int HungryAbove = 40;
inline constexpr int SadBelow = 40;
/// Health rises when hunger is under FedBelow and happiness over HappyAbove.
inline constexpr int FedBelow = 30;
inline constexpr int HappyAbove = 50;

enum class PlayResult { Finished, Won };

constexpr Money prizeFor(PlayResult result)
{
    return result == PlayResult::Won ? WinPrize : PlayPrize;
}

/// What a day's action and the night after it changed.
struct DayReport
{
    Action action = Action::Rest;
    Stats before;
    Stats after;
    Money cost;  ///< Of the action, without the bedding.
    Money prize; ///< For a mini-game.
    Money balance;
    std::optional<Ending> ending;
    int bondGain = 0;
    QList<RatId> leaving; ///< The rats that are so neglected that they go to another home.

    Stats change() const { return after - before; }
};

/// What a night makes of \a stats.
Stats afterNight(Stats stats);

/// The day on which \a action is taken, starting with \a stats and \a balance. \a result counts only for play.
DayReport liveDay(Stats stats, Money balance, Action action, PlayResult result = PlayResult::Finished);

/// A day that strengthens the bond.
constexpr bool isGoodDay(Stats after)
{
    return after.hunger <= HungryAbove && after.happiness > HappyAbove;
}

/// How a rat with these stats feels, the most pressing need first.
enum class Mood { Ill, Hungry, Sad, Content, Joyful };
inline constexpr int IllUpTo = 20;
inline constexpr int JoyfulFrom = 70;
Mood moodOf(Stats stats);

} // namespace ratcade::pet
