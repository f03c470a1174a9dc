#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

struct Home
{
    explicit Home(Stats stats, Money money = {1000}, int bond = 0)
        : wallet(money)
    {
        care.restore(Rat{.name = u"Pip"_s, .stats = stats, .favourite = Treat::Banana, .bond = bond});
    }

    const Rat &rat() const { return *care.rat(); }

    Wallet wallet;
    Care care{wallet, Seed{1}};
};

} // namespace

/// What care leads to: bond, tricks, treats, furnishings, the vet and the records of a life.
class TestBond : public QObject
{
    Q_OBJECT

private slots:
    void growsOnGoodDaysOnlyAndNeverFalls()
    {
        Home home({0, 100, 70});
        for (const int bond : {2, 2, 2}) { // happiness ends at 60, 50 and 40
            home.care.rest();
            QCOMPARE(home.rat().bond, bond);
        }
    }

    void eachKindnessCountsOnceADay()
    {
        Home home({0, 100, 100});
        home.care.stroke();
        home.care.stroke();
        home.care.giveTreat(Treat::Banana);
        home.care.rest();
        QCOMPARE(home.rat().bond, 4);
        home.care.giveTreat(Treat::Peas);
        home.care.rest();
        QCOMPARE(home.rat().bond, 6);

        Home nearlyThere({0, 100, 100}, {1000}, 99);
        nearlyThere.care.rest();
        QCOMPARE(nearlyThere.rat().bond, 100);
    }

    void tricksNeedTheirBondAndAWellRat()
    {
        for (const TrickInfo &trick : Tricks) {
            QCOMPARE(Home({0, 50, 50}, {9}, trick.bond - 1).care.refusalToPerform(trick.id), Refusal::NotLearned);
            QCOMPARE(Home({0, 20, 50}, {9}, trick.bond).care.refusalToPerform(trick.id), Refusal::TooIll);
            QVERIFY(!Home({0, 50, 50}, {9}, trick.bond).care.refusalToPerform(trick.id));
        }
    }

    void oneTreatADayAndTheFavouriteCountsDouble()
    {
        Home home({0, 50, 50});
        home.care.giveTreat(Treat::Peas);
        home.care.giveTreat(Treat::Banana);
        QCOMPARE(home.rat().stats.happiness, 55);
        QCOMPARE(home.wallet.balance(), Money{995});
        QCOMPARE(home.rat().age, 0);
        QVERIFY(!home.rat().isFavouriteKnown());
        home.care.rest();
        home.care.giveTreat(Treat::Banana);
        QCOMPARE(home.rat().stats.happiness, 55);
        QVERIFY(home.rat().isFavouriteKnown());
    }

    void noSmallPurchaseCanEndTheGame()
    {
        for (int dollars = 6; dollars < 60; ++dollars) {
            Home home({0, 50, 50}, {dollars});
            home.care.buyFurnishing(Furnishing::Bunting);
            home.care.giveTreat(Treat::Peas);
            QVERIFY(!home.care.endingAfter(Action::Rest));
        }
    }

    void theVetSeesOnlyAnIllRat()
    {
        QCOMPARE(Home({0, 30, 50}).care.refusalToVisitVet(), Refusal::NotIll);
        QCOMPARE(Home({0, 20, 50}, {59}).care.refusalToVisitVet(), Refusal::TooExpensive);
        Home home({90, 10, 0});
        home.care.visitVet();
        QCOMPARE(home.rat().stats.health, 40);
        QCOMPARE(home.rat().age, 1);
        QCOMPARE(home.wallet.balance(), Money{935});
    }

    void theHouseholdOutlastsItsRats()
    {
        Home home({90, 10, 0}, {1000}, 33);
        home.care.buyFurnishing(Furnishing::Rug);
        home.care.buyFurnishing(Furnishing::Rug);
        home.care.rest();
        QCOMPARE(home.rat().diary, (QList<DiaryEntry>{{1, Action::Rest, {100, 0, 0}, 33}}));
        home.care.adopt(Breed::Blue, u"Pop"_s);
        QVERIFY(home.rat().diary.isEmpty());
        QCOMPARE(home.care.household().furnishings, QList{Furnishing::Rug});
        QCOMPARE(home.care.household().earlierRats,
                 (QList<EarlierRat>{{u"Pip"_s, Breed::Brown, 1, 33, Ending::OutOfHealth}}));
    }

    void ratsDifferInCharacter()
    {
        QSet<int> characters;
        for (quint64 seed = 0; seed < 300; ++seed) {
            Wallet wallet;
            Care care(wallet, Seed{seed});
            care.adopt(Breed::Grey, u"Pip"_s);
            characters.insert(10 * int(care.rat()->personality) + int(care.rat()->favourite));
        }
        QCOMPARE(characters.size(), 25);
    }
};

RATCADE_TEST_MAIN(TestBond)
#include "tst_bond.moc"
