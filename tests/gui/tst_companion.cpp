#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/wallet_badge.h"
#include "widgets/pet/companion.h"

#include <QLabel>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Behaviour behaviourOf(const Player &player, const char *companion)
{
    return player.find<Companion>(companion).spectator().state().step.behaviour;
}

void winSomeMoney(const Player &player)
{
    player.openTab(Tab::Rps);
    player.enter(u"20"_s);
    player.type(u"1"_s.repeated(20));
}

} // namespace

/// What ties the rat and the arcade together.
class TestCompanion : public QObject
{
    Q_OBJECT

private slots:
    void itSitsBesideBreakoutAndReacts()
    {
        Player player({.tab = Tab::Breakout, .save = save::SaveData{.rat = ratWithToys()}});
        const QWidget &rat = player.find("breakoutCompanion");
        const auto inWindow = [&](const QWidget &widget) {
            return QRect(widget.mapTo(&player.window(), QPoint()), widget.size());
        };
        QVERIFY(rat.isVisible() && !inWindow(rat).intersects(inWindow(player.find("canvas"))));
        QVERIFY(!isTimerRunningIn(rat));

        player.missBall();
        QCOMPARE(behaviourOf(player, "breakoutCompanion"), Behaviour::Wince);
        player.watch(3);
        QVERIFY(!isTimerRunningIn(rat));
        player.winBreakout();
        QCOMPARE(behaviourOf(player, "breakoutCompanion"), Behaviour::PerformTrick);
    }

    void itReactsToEachThrowAndCanBeStroked()
    {
        Player player({.tab = Tab::Rps, .save = save::SaveData{.rat = ratWithToys(), .series = {.length = 30}}});
        for (int game = 0; game < 10; ++game) {
            player.click("throwRock");
            player.awaitReveal();
            const auto outcome = player.arcade().series().rounds().last().outcome();
            QCOMPARE(behaviourOf(player, "seriesCompanion"),
                     (std::array{Behaviour::Popcorn, Behaviour::Wince, Behaviour::Rear}[int(outcome)]));
            player.watch(3);
        }
        player.click("seriesCompanion");
        QVERIFY(player.saved().rat->wasStrokedToday);
    }

    void withNoRatTheWinningsLandAndWait()
    {
        Player player;
        winSomeMoney(player);
        const Money prize = player.arcade().series().winnings();
        QVERIFY(player.find("seriesCompanion").findChild<QLabel *>()->isVisible());
        QVERIFY(player.sees("coins"));
        QCOMPARE(player.find<WalletBadge>("wallet").gainText(), u"+$%1"_s.arg(prize.dollars));
        player.click("newSeries"); // through the flying coins
        QVERIFY(player.sees("lengthEdit"));
        player.watch(4);
        QVERIFY(!player.sees("coins"));

        player.openTab(Tab::Pet);
        player.enter(u"Pip"_s);
        QCOMPARE(player.saved().money, Money{150} + prize);
    }

    void withReducedMotionNoCoinsFly()
    {
        const Player player;
        player.choose("reducedMotionAction");
        winSomeMoney(player);
        QVERIFY(!player.sees("coins"));
        QVERIFY(!player.find<WalletBadge>("wallet").gainText().isEmpty());
    }

    void inTheSmallestWindowAHintCoversNoButton()
    {
        for (const QString &locale : {u"en"_s, u"ar"_s}) {
            Player player({.save = save::SaveData{.rat = ratWithToys()}, .locale = locale});
            player.window().resize(MainWindow::SmallestSize);
            player.watch(1);
            const auto areaOf = [&player](const QWidget &widget) {
                return QRect(widget.mapTo(&player.window(), QPoint()), widget.size());
            };
            QVERIFY(player.sees("hint"));
            for (const auto *button : player.window().findChildren<QAbstractButton *>())
                QVERIFY(!button->isVisible() || !areaOf(*button).intersects(areaOf(player.find("hint"))));
        }
    }

    void hintsLeadToAToyAndAPrize()
    {
        const Player player;
        player.enter(u"Pip"_s);
        QVERIFY(!player.sees("hint"));
        player.click("moment");
        QVERIFY(player.reads("hint").contains(u"buy it a toy"));
        player.click("shop");
        QCOMPARE(player.reads("hint"), u"Pick any one.");
        player.click("buyToy2");
        player.click("playOfferDecline");
        QVERIFY(player.reads("hint").startsWith(u"Play together"));
        player.startMiniGame(MiniGame::Story);
        QVERIFY(!player.sees("hint"));
        player.finishMiniGame(MiniGame::Story);
        player.leaveMiniGame(MiniGame::Story);
        player.click("moment");
        QVERIFY(player.reads("hint").contains(u"arcade"));
        winSomeMoney(player);
        player.openTab(Tab::Pet);
        QVERIFY(!player.sees("hint"));
    }

    void hintsCanBeSwitchedOff()
    {
        Player player;
        player.enter(u"Pip"_s);
        player.choose("hintsAction");
        QVERIFY(!player.sees("hint"));
        player.restart();
        QCOMPARE(player.reads("hint"), u"(hidden)");
    }
};

RATCADE_TEST_MAIN(TestCompanion)
#include "tst_companion.moc"
