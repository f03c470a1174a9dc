#include "widgets/pet/goal_words.h"

#include "model/common/wallet.h"
#include "widgets/pet/events/surprise_words.h"
#include "widgets/pet/home_words.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {
namespace {

constexpr int MealsInHand = 2;

} // namespace

QString GoalWords::next(PetWorld &world)
{
    const Care &care = world.care();
    const SurprisesState &surprises = world.surprises().state();
    if (surprises.waiting > 0)
        return tr("A surprise is waiting!");
    if (!care.wallet().canAfford(care.mealPrice() * MealsInHand))
        return tr("Money is short. Win some in Breakout or on the ladder!");
    if (!surprises.wishes.isEmpty())
        return tr("A wish: %1").arg(SurpriseWords::of(surprises.wishes.constFirst(), care.rat()->name).title);
    for (const Unlock unlock : EnumValues<Unlock>) {
        if (!care.isUnlocked(unlock))
            return tr("In %Ln day(s): %1", nullptr, UnlockDays[unlock] - care.daysKept()).arg(HomeWords::name(unlock));
    }

    const QList<Variety> &met = world.guests().met();
    std::optional<ItemKind> cheapestLure;
    for (const VarietyInfo &variety : Varieties) {
        if (met.contains(variety.id))
            continue;
        if (world.home().isOut(variety.lure))
            return tr("A new guest comes in %Ln day(s).", nullptr,
                      Guests::EveryDays - care.daysKept() % Guests::EveryDays);
        if (!cheapestLure || ItemKinds[variety.lure].price < ItemKinds[*cheapestLure].price)
            cheapestLure = variety.lure;
    }
    return cheapestLure ? tr("To bring a new guest, put out: %1").arg(HomeWords::name(*cheapestLure))
                        : tr("Visit again tomorrow for a new surprise.");
}

} // namespace ratcade::pet
