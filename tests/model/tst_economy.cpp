#include "model/common/random.h"
#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

/// Feeds when tomorrow would be hungry, buys a toy when there is money to spare, and otherwise plays.
void careSensibly(Care &care, PlayResult luck)
{
    const Rat &rat = *care.rat();
    const bool wantsToy = rat.toys.isEmpty() || (rat.toys.size() < ToysPerBreed && care.wallet().canAfford({150}));
    if (rat.stats.hunger >= 20) {
        care.feed();
        return;
    }
    if (wantsToy)
        care.buyToy(toysOf(rat.breed)[rat.toys.size()]);
    care.finishPlay(rat.toys.last(), luck);
}

void take(Care &care, Action action, Toy toy)
{
    if (action == Action::Feed)
        care.feed();
    else if (action == Action::Rest)
        care.rest();
    else if (action != Action::Play)
        care.buyToy(toy);

    if (action == Action::BuyToy)
        care.declineNewToy();
    else if (action == Action::Play || care.rat()->newToy)
        care.finishPlay(toy, PlayResult::Finished);
}

} // namespace

/// Whole lives, simulated. docs/rules.md quotes the results.
class TestEconomy : public QObject
{
    Q_OBJECT

private slots:
    void sensibleCareGoesOnEvenIfEveryGameIsLost()
    {
        Wallet wallet;
        Care care(wallet, Seed{1});
        care.adopt(Breed::Grey, u"Pip"_s);
        int dayOfLastToy = 0;
        for (int day = 1; day <= 10'000; ++day) {
            careSensibly(care, PlayResult::Finished);
            QVERIFY(care.hasLivingRat());
            if (care.rat()->toys.size() < ToysPerBreed)
                dayOfLastToy = day + 1;
        }
        QCOMPARE(care.rat()->age, 10'000);
        QCOMPARE(dayOfLastToy, 59);

        // Three days later the rat is as it was and the player richer, so this can go on for ever.
        const Stats stats = care.rat()->stats;
        const Money balance = wallet.balance();
        for (int day = 0; day < 3; ++day)
            careSensibly(care, PlayResult::Finished);
        QCOMPARE(care.rat()->stats, stats);
        QCOMPARE(stats.health, 100);
        QCOMPARE(wallet.balance() - balance, Money{10});
    }

    void neglectEndsTheGame_data()
    {
        QTest::addColumn<Action>("action");
        QTest::addColumn<int>("days");
        QTest::newRow("only resting") << Action::Rest << 6;
        QTest::newRow("never playing") << Action::Feed << 6;
        QTest::newRow("never feeding") << Action::Play << 11;
    }

    void neglectEndsTheGame()
    {
        QFETCH(Action, action);
        Wallet wallet;
        Care care(wallet, Seed{1});
        care.adopt(Breed::Brown, u"Pip"_s);
        if (action == Action::Play)
            care.buyToy(Toy::Hammock);
        for (int day = 0; day < 100 && care.hasLivingRat(); ++day)
            take(care, action == Action::Feed && care.refusalToFeed() ? Action::Rest : action, Toy::Hammock);
        QCOMPARE(care.rat()->ending, Ending::OutOfHealth);
        QTEST(care.rat()->age, "days");
    }

    void noEndingComesUnforecastAndNoStatLeavesItsRange()
    {
        Random random(Seed{1});
        Wallet wallet;
        Care care(wallet, Seed{1});
        std::array<int, 2> endings{};
        for (int turn = 0; turn < 20'000; ++turn) {
            care.adopt(random.pick(Breeds).id, u"Pip"_s);
            const auto action = static_cast<Action>(random.between(0, int(Action::Rest)));
            const auto forecast = care.endingAfter(action);
            const int age = care.rat()->age;
            take(care, action, random.pick(toysOf(care.rat()->breed)));

            QCOMPARE(care.rat()->ending, care.rat()->age > age ? forecast : std::nullopt);
            QCOMPARE(care.rat()->stats, care.rat()->stats.clamped());
            if (care.rat()->ending)
                ++endings[static_cast<std::size_t>(*care.rat()->ending)];
        }
        QVERIFY(endings[0] > 10 && endings[1] > 10);
    }
};

RATCADE_TEST_MAIN(TestEconomy)
#include "tst_economy.moc"
