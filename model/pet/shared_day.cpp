#include "model/pet/shared_day.h"

#include <algorithm>

namespace ratcade::pet {
namespace {

DayReport dayOfMate(const Rat &mate, Closeness closeness, DayReport day)
{
    Stats effect;
    if (day.action == Action::Feed) {
        effect = MealEffect;
    } else if (day.action == Action::Play || day.action == Action::BuyAndPlay) {
        effect.happiness = Closenesses[closeness].playShare;
        day.action = Action::Play;
    } else {
        day.action = Action::Rest;
    }
    day.before = mate.stats;
    day.after = afterNight(mate.stats + effect);
    return day;
}

} // namespace

QList<DayReport> liveSharedDay(const Rat &chosen, const Household &household, Money balance, Action action,
                               PlayResult result)
{
    const Money otherMeals = action == Action::Feed ? FoodPrice * static_cast<int>(household.mates.size()) : Money{};
    DayReport own = liveDay(chosen.stats, balance - otherMeals, action, result);
    own.cost = own.cost + otherMeals;

    QList<DayReport> days{own};
    QList<RatId> leaving = own.after.health == 0 ? QList{chosen.id} : QList<RatId>();
    for (const Rat &mate : household.mates) {
        days.append(dayOfMate(mate, household.closeness(chosen.id, mate.id), own));
        if (days.constLast().after.health == 0)
            leaving.append(mate.id);
    }

    std::optional<Ending> ending = own.balance == Money{} ? std::optional(Ending::OutOfMoney) : std::nullopt;
    if (leaving.size() == days.size()) { // the chosen rat is the last, and has nobody to leave
        ending = Ending::OutOfHealth;
        leaving.removeFirst();
    } else if (ending) {
        leaving.clear(); // Randy takes them all
    }
    for (DayReport &day : days) {
        day.ending = ending;
        day.leaving = leaving;
    }
    return days;
}

} // namespace ratcade::pet
