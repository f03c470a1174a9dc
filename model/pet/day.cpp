#include "model/pet/day.h"

#include <algorithm>

namespace ratcade::pet {
namespace {

int healthChange(Stats stats)
{
    if (stats.hunger > HungryAbove || stats.happiness < SadBelow)
        return -HealthStep;
    if (stats.hunger < FedBelow && stats.happiness > HappyAbove)
        return HealthStep;
    return 0;
}

} // namespace

Stats afterNight(Stats stats)
{
    stats = stats + NightEffect;
    stats.health += healthChange(stats);
    return stats.clamped();
}

DayReport liveDay(Stats stats, Money balance, Action action, PlayResult result)
{
    DayReport day{.action = action, .before = stats};
    if (action == Action::Feed) {
        day.cost = FoodPrice;
        stats = stats + MealEffect;
    }
    if (action == Action::VisitVet) {
        day.cost = VetPrice;
        stats = stats + VetEffect;
    }
    if (action == Action::BuyToy || action == Action::BuyAndPlay)
        day.cost = ToyPrice;
    if (action == Action::Play || action == Action::BuyAndPlay) {
        day.prize = prizeFor(result);
        stats = stats + PlayEffect;
    }

    day.after = afterNight(stats);
    day.balance = std::max(balance - day.cost + day.prize - BeddingPrice, Money{});

    if (day.after.health == 0)
        day.ending = Ending::OutOfHealth;
    else if (day.balance == Money{})
        day.ending = Ending::OutOfMoney;
    return day;
}

Mood moodOf(Stats stats)
{
    if (stats.health <= IllUpTo)
        return Mood::Ill;
    if (stats.hunger > HungryAbove)
        return Mood::Hungry;
    if (stats.happiness < SadBelow)
        return Mood::Sad;
    return stats.happiness >= JoyfulFrom ? Mood::Joyful : Mood::Content;
}

} // namespace ratcade::pet
