#include "model/common/wallet.h"
#include "model/pet/play/play_session.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>
#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

constexpr Toy GuessToy = Toy::CardboardTube;
constexpr Toy DuelToy = Toy::Hammock;
constexpr Toy StoryToy = Toy::PaperBag;

QString tellPlainly(const Story &story, const QString &ratName)
{
    return ratName + u": "_s + story.words.join(u' ');
}

struct Home
{
    explicit Home(Money money = {200}, const QList<Toy> &toys = {GuessToy, DuelToy, StoryToy})
    {
        wallet.setBalance(money);
        care.restore(Rat{.name = u"Pip"_s, .stats = {20, 50, 60}, .toys = toys});
    }

    int age() const { return care.rat()->age; }

    void findNumber()
    {
        while (!games.guess.isSolved())
            games.guess.guess((games.guess.lowest() + games.guess.highest()) / 2);
    }

    Wallet wallet;
    Care care{wallet, Seed{1}};
    MiniGames games{Random(Seed{2})};
    PlaySession session{care, games, tellPlainly};
};

} // namespace

class TestPlaySession : public QObject
{
    Q_OBJECT

private slots:
    void aHarmlessActionIsTakenAtOnce()
    {
        Home home;
        home.session.requestFeed();
        QCOMPARE(home.age(), 1);
        QVERIFY(!home.session.heldAction());
    }

    void anActionThatWouldEndTheGameWaitsForAnAnswer()
    {
        Home home(FoodPrice + BeddingPrice);
        home.session.requestFeed();
        QCOMPARE(home.session.heldAction(), Action::Feed);
        home.session.cancel();
        home.session.confirm();
        QCOMPARE(home.age(), 0);

        home.session.requestFeed();
        home.session.confirm();
        QCOMPARE(home.care.rat()->ending, Ending::OutOfMoney);
    }

    void aRefusedActionIsNotHeld()
    {
        Home home(BeddingPrice);
        home.session.requestFeed();
        home.session.requestVet();
        home.session.requestToy(GuessToy);
        home.session.declineNewToy();
        QVERIFY(!home.session.heldAction());
    }

    void winningsDropAWarningThatIsNoLongerTrue()
    {
        Home home(BeddingPrice);
        const QSignalSpy dropped(&home.session, &PlaySession::heldActionDropped);
        home.session.requestRest();
        home.wallet.deposit({50});
        QCOMPARE(dropped.size(), 1);
        QVERIFY(!home.session.heldAction());
        QCOMPARE(home.age(), 0);
    }

    void playingCanSaveThePurchaseOfAToy()
    {
        Home home(ToyPrice, {});
        home.session.requestToy(GuessToy);
        QVERIFY(home.session.wouldPlayAvoidEnding());
        home.session.confirm();
        home.session.declineNewToy();
        QCOMPARE(home.session.heldAction(), Action::BuyToy);
        home.session.requestPlay(GuessToy);
        QVERIFY(!home.session.heldAction());
        home.findNumber();
        QVERIFY(home.care.hasLivingRat());
        QCOMPARE(home.care.lastDay()->action, Action::BuyAndPlay);
    }

    void aFinishedGameEndsTheDayAndStaysOnShow()
    {
        Home home;
        home.session.requestPlay(GuessToy);
        home.findNumber();
        QCOMPARE(home.care.lastDay()->prize, WinPrize);
        QCOMPARE(home.session.toyInPlay(), GuessToy);
        home.session.leaveGame();

        home.session.requestPlay(DuelToy);
        for (int round = 0; round < MiniGames::DuelLength; ++round)
            home.games.duel.play(rps::Throw::Rock);
        QCOMPARE(home.age(), 2);
        QCOMPARE(home.care.lastDay()->prize, prizeFor(resultOf(home.games.duel)));
    }

    void nothingElseHappensDuringPlay()
    {
        Home home;
        home.session.requestPlay(StoryToy);
        home.session.requestFeed();
        home.session.requestPlay(GuessToy);
        home.findNumber();
        QCOMPARE(home.session.game(), MiniGame::Story);
        QCOMPARE(home.age(), 0);
    }

    void leavingEarlyCostsNothing()
    {
        Home home;
        home.session.requestPlay(GuessToy);
        home.session.leaveGame();
        home.findNumber();
        QCOMPARE(home.age(), 0);
        QCOMPARE(home.wallet.balance(), Money{200});
    }

    void aStoryIsKeptAsItWasTold()
    {
        Home home;
        home.session.requestPlay(StoryToy);
        for (const QString &word : {u"Paris"_s, u"socks"_s, u"soup"_s, u"skating"_s})
            home.games.story.fill(word);
        QCOMPARE(home.care.household().scrapbook.size(), 1);
        QCOMPARE(home.care.household().scrapbook.first().text, u"Pip: Paris socks soup skating");
        QCOMPARE(home.age(), 1);
    }
};

RATCADE_TEST_MAIN(TestPlaySession)
#include "tst_play_session.moc"
