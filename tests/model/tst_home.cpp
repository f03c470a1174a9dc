#include "model/pet/habitat/placing.h"
#include "model/pet/life/cage_life.h"
#include "model/pet/life/plans.h"
#include "tests/support/files.h"
#include "tests/support/households.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;

namespace {

bool isWellArranged(const Habitat &habitat)
{
    return std::ranges::all_of(
        habitat.items(), [&habitat](const Item &item) { return isSupported(habitat, item) && isClear(habitat, item); });
}

} // namespace

class TestHome : public QObject
{
    Q_OBJECT

private slots:
    void anEarlierSaveHasItsThingsWhereTheyAlwaysStood()
    {
        const auto data = std::get<save::SaveData>(save::decode(fixture("save-v2.json")));
        Pets pets;
        pets.care.restore(data.rat, data.household);
        pets.world.restore(data.petWorld);
        const Habitat &habitat = pets.world.home().habitat();
        QCOMPARE(habitat.items().size(), 3 + data.rat->toys.size() + data.household.furnishings.size());
        for (const Item &item : habitat.items())
            QCOMPARE(item.spot, usualSpotOf(item.kind));
        QVERIFY(isWellArranged(habitat));
    }

    void theLargeCageHoldsFortyItems()
    {
        const save::SaveData full = fullHousehold();
        Pets pets;
        pets.care.restore(full.rat, full.household);
        pets.world.restore(full.petWorld);
        QCOMPARE_GE(pets.world.home().habitat().items().size(), 40);
    }

    void wherePointedAnItemFindsAFreeSpotThatARatCanReach()
    {
        Pets pets({200'000});
        Home &home = pets.world.home();
        Random random(Seed{1});
        for (const CageSize size : EnumValues<CageSize>) {
            home.buy(size);
            for (int move = 0; move < 60; ++move) {
                const ItemKind kind = random.pick(EnumValues<ItemKind>);
                if (!ItemKinds[kind].toy)
                    home.buy(kind);
                home.place(kind, QPointF{random.real(-300, 2200), random.real(-800, 800)});
                home.nudge(kind, random.pick(std::array{QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}));
                QVERIFY(isWellArranged(home.habitat()));
            }
            const Habitat &habitat = home.habitat();
            for (const Item &item : habitat.items())
                QVERIFY(withRoutes(enjoy(habitat, item, 1), habitat, habitat.stage()));
        }
    }

    void theArrowsLeadFromTheFloorToTheTopShelf()
    {
        Pets pets;
        Home &home = pets.world.home();
        home.buy(CageSize::Medium);
        home.buy(CageSize::Large);
        for (int press = 0; press < 12; ++press)
            home.nudge(ItemKind::Bowl, {0, -1});
        QCOMPARE(home.habitat().findItem(ItemKind::Bowl)->spot.surface, home.habitat().platforms().last().id);
    }

    void everyItemCanBeStoredAndSoldForHalf()
    {
        Pets pets({200'000});
        Home &home = pets.world.home();
        for (const ItemInfo &item : ItemKinds) {
            if (item.isFind)
                home.receive(item.id);
            else if (!item.toy)
                home.buy(item.id);
        }
        for (const ItemKind kind : home.possessions()) {
            home.store(kind);
            QVERIFY(home.owns(kind) && !home.isOut(kind));
            QVERIFY(home.putOut(kind) || home.habitat().items().size() > 5);
            const Money before = pets.wallet.balance();
            home.sell(kind);
            QCOMPARE((pets.wallet.balance() - before) * 2, ItemKinds[kind].price);
            QVERIFY(!home.owns(kind) && !home.isOut(kind) && !home.state().stored.contains(kind));
        }
        QVERIFY(pets.care.toys().isEmpty());
        QVERIFY(!home.refusalToBuy(ItemKind::Pumpkin));
    }

    void nothingIsBoughtWithTheLastDollarsOrOutOfTurn()
    {
        Pets pets(ItemKinds[ItemKind::Bell].price + BeddingPrice);
        Home &home = pets.world.home();
        QCOMPARE(home.refusalToBuy(ItemKind::Bell), Refusal::NeededForBedding);
        QCOMPARE(home.refusalToBuy(ItemKind::Pumpkin), Refusal::NotYet);
        QCOMPARE(home.refusalToBuy(CageSize::Large), Refusal::NotYet);
        QCOMPARE(home.refusalToBuy(Garment::Pearls), Refusal::NotYet);
    }

    void aHatAndACollarAreWornTogetherUntilSold()
    {
        Pets pets;
        Home &home = pets.world.home();
        for (const Garment garment : {Garment::Crown, Garment::BowTie, Garment::TopHat})
            home.buy(garment);
        QCOMPARE(pets.care.rat()->outfit, (Outfit{{Garment::TopHat, Garment::BowTie}}));
        home.sell(Garment::TopHat);
        home.toggle(Garment::BowTie);
        QCOMPARE(pets.care.rat()->outfit, Outfit{});
    }

    void whatIsOutDecidesWhoVisits()
    {
        Pets pets;
        Home &home = pets.world.home();
        home.store(ItemKind::Hide);
        home.buy(ItemKind::Bell);
        home.buy(ItemKind::Rope);
        home.store(ItemKind::Rope);
        for (int day = 0; day < 4 * Guests::EveryDays; ++day)
            pets.passGoodDay();
        QCOMPARE(pets.world.guests().met(), QList{Variety::Dumbo});
    }

    void eachVarietyHasALureOfItsOwnThatCanBeBought()
    {
        for (const VarietyInfo &variety : Varieties) {
            QCOMPARE(std::ranges::count(Varieties, variety.lure, &VarietyInfo::lure), 1);
            QVERIFY(!ItemKinds[variety.lure].toy && !ItemKinds[variety.lure].isFind);
        }
    }
};

RATCADE_TEST_MAIN(TestHome)
#include "tst_home.moc"
