#include "tests/support/households.h"

using namespace Qt::StringLiterals;

namespace ratcade::test {

using namespace pet;

Pets::Pets(Money money, Seed seed)
    : wallet(money)
    , care(wallet, seed)
    , world(care, wallet, seed)
{
    const auto toys = toysOf(Breed::Brown);
    care.restore(Rat{.name = u"Pip"_s, .age = 30, .stats = {0, 80, 80}, .toys = {toys.begin(), toys.end()}, .bond = 60},
                 {.days = 30});
}

RatId Pets::addMate(const QString &name, std::optional<Variety> variety, int friendship)
{
    care.adoptMate(Breed::Grey, name, variety, friendship);
    return care.chosenId();
}

void Pets::setStats(RatId id, Stats stats)
{
    Rat chosen = *care.rat();
    Household household = care.household();
    (id == chosen.id ? chosen : *std::ranges::find(household.mates, id, &Rat::id)).stats = stats;
    care.restore(chosen, household);
}

void Pets::passGoodDay()
{
    for (const RatId id : care.ratIds())
        setStats(id, {10, 90, 95});
    care.rest();
}

save::SaveData Pets::saveData() const
{
    return {.money = wallet.balance(), .rat = care.rat(), .household = care.household(), .petWorld = world.state()};
}

save::SaveData fullHousehold()
{
    Pets pets({200'000});
    Home &home = pets.world.home();
    home.buy(CageSize::Medium);
    home.buy(CageSize::Large);
    for (const ItemKind kind : EnumValues<ItemKind>) {
        if (!ItemKinds[kind].toy)
            home.buy(kind);
    }
    home.receive(ItemKind::Pumpkin);
    home.receive(ItemKind::Slipper);
    home.buy(Garment::BowTie);
    pets.addMate(u"Maple"_s, Variety::Hooded, 70);
    pets.addMate(u"Mochi"_s, Variety::Rex, 40);
    home.buy(Garment::PartyHat);
    pets.addMate(u"Ziggy"_s, Variety::Dalmatian, 60);
    while (pets.care.daysKept() % Guests::EveryDays != Guests::StayDays || pets.care.rat()->age < 3 * AdultFrom)
        pets.passGoodDay();
    pets.care.choose(pets.care.ratIds().constFirst());
    pets.wallet.setBalance({1500});
    return pets.saveData();
}

} // namespace ratcade::test
