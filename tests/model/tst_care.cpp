#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

struct Home
{
    explicit Home(Stats stats = {0, 50, 50}, Money money = {150}, const QList<Toy> &toys = {})
        : wallet(money)
    {
        care.restore(Rat{.name = u"Pip"_s, .stats = stats, .toys = toys});
    }

    const Rat &rat() const { return *care.rat(); }

    Wallet wallet;
    Care care{wallet, Seed{1}};
};

} // namespace

class TestCare : public QObject
{
    Q_OBJECT

private slots:
    void aNewRatStartsAlike()
    {
        Wallet wallet;
        Care care(wallet, Seed{1});
        care.adopt(Breed::Blue, u"  Mr\tPip \u202e"_s);
        QCOMPARE(care.rat()->name, u"Mr Pip");
        QCOMPARE(care.rat()->age, 0);
        QCOMPARE(care.rat()->stats, (Stats{0, 50, 50}));
        QVERIFY(care.rat()->toys.isEmpty());
        QCOMPARE(wallet.balance(), Money{150});
        care.adopt(Breed::Grey, u"Intruder"_s);
        QCOMPARE(care.rat()->breed, Breed::Blue);
    }

    void namesAreCountedAsReadersCountThem()
    {
        QVERIFY(!checkName(u"鼠"_s));
        QVERIFY(!checkName(u"e\u0301"_s.repeated(24)));
        QVERIFY(!checkName(u"🐀"_s.repeated(24)));
        QCOMPARE(checkName(u"a"_s.repeated(25)), NameFault::TooLong);
        QCOMPARE(checkName(u'a' + u"\u0301"_s.repeated(5000)), NameFault::TooLong);
        QCOMPARE(checkName({}), NameFault::Empty);
        QCOMPARE(checkName(u" \u200b\u200f\n"_s), NameFault::Empty);
    }

    void aDayAddsUp_data()
    {
        QTest::addColumn<Stats>("before");
        QTest::addColumn<Action>("action");
        QTest::addColumn<Stats>("after");
        QTest::addColumn<int>("money");
        QTest::newRow("rest") << Stats{0, 50, 50} << Action::Rest << Stats{10, 50, 40} << 145;
        QTest::newRow("feed") << Stats{50, 50, 60} << Action::Feed << Stats{30, 50, 50} << 130;
        QTest::newRow("play") << Stats{10, 50, 50} << Action::Play << Stats{20, 60, 70} << 165;
        QTest::newRow("buy") << Stats{0, 50, 50} << Action::BuyToy << Stats{10, 50, 40} << 45;
        QTest::newRow("buy and play") << Stats{0, 50, 50} << Action::BuyAndPlay << Stats{10, 60, 70} << 65;
        QTest::newRow("hunger clamps once") << Stats{10, 50, 50} << Action::Feed << Stats{0, 50, 40} << 130;
        QTest::newRow("happiness clamps once") << Stats{0, 100, 90} << Action::Play << Stats{10, 100, 100} << 165;
        QTest::newRow("hunger 40 is safe") << Stats{30, 50, 90} << Action::Rest << Stats{40, 50, 80} << 145;
        QTest::newRow("hunger 41 harms") << Stats{31, 50, 90} << Action::Rest << Stats{41, 40, 80} << 145;
        QTest::newRow("happiness 39 harms") << Stats{0, 50, 49} << Action::Rest << Stats{10, 40, 39} << 145;
        QTest::newRow("both harm once") << Stats{100, 50, 0} << Action::Rest << Stats{100, 40, 0} << 145;
        QTest::newRow("29 and 51 heal") << Stats{19, 50, 61} << Action::Rest << Stats{29, 60, 51} << 145;
        QTest::newRow("hunger 30 does not heal") << Stats{20, 50, 90} << Action::Rest << Stats{30, 50, 80} << 145;
        QTest::newRow("happiness 50 does not heal") << Stats{0, 50, 60} << Action::Rest << Stats{10, 50, 50} << 145;
    }

    void aDayAddsUp()
    {
        QFETCH(Stats, before);
        QFETCH(Action, action);
        const DayReport day = liveDay(before, {150}, action);
        QTEST(day.after, "after");
        QTEST(day.balance.dollars, "money");
    }

    void aRefusedActionChangesNothing()
    {
        Home home({0, 50, 50}, {14}, {Toy::Hammock});
        const QSignalSpy changed(&home.care, &Care::changed);
        QCOMPARE(home.care.refusalToFeed(), Refusal::Full);
        QCOMPARE(home.care.refusalToBuy(Toy::Hammock), Refusal::AlreadyOwned);
        QCOMPARE(home.care.refusalToBuy(Toy::Dollhouse), Refusal::WrongBreed);
        QCOMPARE(home.care.refusalToBuy(Toy::PaperBag), Refusal::TooExpensive);
        QCOMPARE(Home({10, 50, 50}, {14}).care.refusalToFeed(), Refusal::TooExpensive);
        home.care.feed();
        for (const Toy toy : {Toy::Hammock, Toy::Dollhouse, Toy::PaperBag})
            home.care.buyToy(toy);
        home.care.finishPlay(Toy::PaperBag, PlayResult::Won);
        home.care.declineNewToy();
        QCOMPARE(changed.count(), 0);
        QCOMPARE(home.wallet.balance(), Money{14});
    }

    void buyingAndPlayingIsOneDay()
    {
        Home home;
        home.care.buyToy(Toy::Hammock);
        QCOMPARE(home.wallet.balance(), Money{50});
        home.care.rest();
        QCOMPARE(home.rat().age, 0);
        home.care.finishPlay(Toy::Hammock, PlayResult::Won);
        QCOMPARE(home.rat().age, 1);
        QCOMPARE(home.wallet.balance(), Money{80});
        QVERIFY(!home.rat().newToy);
    }

    void aToyBoughtWithTheLastDollarCanStillBePlayedWith()
    {
        Home home({0, 50, 50}, {100});
        QCOMPARE(home.care.endingAfter(Action::BuyToy), Ending::OutOfMoney);
        home.care.buyToy(Toy::Hammock);
        QCOMPARE(home.care.endingAfter(Action::BuyToy), Ending::OutOfMoney);
        home.care.finishPlay(Toy::Hammock, PlayResult::Finished);
        QVERIFY(home.care.hasLivingRat());
    }

    void eachEndingIsForecastAndFinal()
    {
        Home ill({90, 10, 0}, {500});
        Home broke({0, 50, 50}, {3});
        for (const auto &[home, ending] :
             {std::pair(&ill, Ending::OutOfHealth), std::pair(&broke, Ending::OutOfMoney)}) {
            QCOMPARE(home->care.endingAfter(Action::Rest), ending);
            home->care.rest();
            QCOMPARE(home->rat().ending, ending);
            home->care.rest();
            QCOMPARE(home->rat().age, 1);
            home->care.adopt(Breed::Black, u"Next"_s);
            QVERIFY(home->care.hasLivingRat());
        }
        QCOMPARE(ill.wallet.balance(), Money{495});
        QCOMPARE(broke.wallet.balance(), Money{150});
    }

    void theWalletCannotOverflow()
    {
        Home home({0, 50, 50}, Wallet::MaxBalance, {Toy::Hammock});
        home.care.finishPlay(Toy::Hammock, PlayResult::Won);
        home.wallet.deposit({1000});
        QCOMPARE(home.wallet.balance(), Wallet::MaxBalance);
    }
};

RATCADE_TEST_MAIN(TestCare)
#include "tst_care.moc"
