#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/breakout/canvas.h"

#include <QHelpEvent>
#include <QTabBar>
#include <QToolTip>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

using Phase = Match::Phase;

/// Has just served in the campaign.
struct LivePlayer : Player
{
    LivePlayer()
        : Player({.tab = Tab::Breakout})
    {
        click("levels");
        click("playPack");
        press(Qt::Key_Space);
    }

    const ArcadeGame &game() const { return arcade().breakoutModes().run; }
    double paddleX() const { return game().world().paddle().x(); }

    bool showsToolTipOf(const QByteArray &name) const
    {
        QWidget &widget = find(name);
        QHelpEvent help(QEvent::ToolTip, {}, widget.mapToGlobal(QPoint()));
        QCoreApplication::sendEvent(&widget, &help);
        return QToolTip::isVisible();
    }
};

} // namespace

/// While Breakout runs, a hand that slips must cost nothing.
class TestLivePlay : public QObject
{
    Q_OBJECT

private slots:
    void skippingTakesAPause()
    {
        LivePlayer player;
        QCOMPARE(player.reads("pauseAdvice"), u"Pause to use the other buttons.");
        player.playArcade(player.game(), [&] { return player.game().canSkipLevel(); });
        QCOMPARE(player.reads("pauseAdvice"), u"Pause to skip, at the cost of stars and bonus.");
        for (const char *name : {"skipLevel", "levels", "score"}) {
            player.click(name);
            player.doubleClick(name);
            QCOMPARE(player.game().levelIndex(), 0);
            QCOMPARE(player.game().phase(), Phase::Playing);
            QVERIFY(player.find("canvas").hasFocus());
        }
        player.click("pause");
        QCOMPARE(player.reads("pauseAdvice"), u"");
        player.doubleClick("skipLevel");
        QCOMPARE(player.game().levelIndex(), 1);
        QCOMPARE(player.game().phase(), Phase::Serving);

        player.click("levels"); // a serve that overshoots
        QCOMPARE(player.game().phase(), Phase::Playing);
        player.clickAt(player.find("levels"), {5, 5}, Qt::RightButton);
        player.click("levels");
        QVERIFY(player.sees("packList"));
    }

    void aClickOnATabOnlyPausesAndTheWheelDoesNothing()
    {
        const LivePlayer player;
        const auto &tabs = player.find<QTabBar>("tabs");
        const QPointF spot = tabs.mapTo(&player.window(), tabs.rect().center());
        QWheelEvent wheel(spot, player.window().mapToGlobal(spot), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(player.window().windowHandle(), &wheel);
        player.doubleClickAt(tabs, tabs.tabRect(positionOf(Tab::Rps)).center());
        QCOMPARE(player.window().currentTab(), Tab::Breakout);
        QCOMPARE(player.game().phase(), Phase::Paused);
        player.openTab(Tab::Rps);
        QCOMPARE(player.window().currentTab(), Tab::Rps);
    }

    void toolTipsWaitForAPause()
    {
        const LivePlayer player;
        QVERIFY(!player.showsToolTipOf("pause"));
        QVERIFY(!player.showsToolTipOf("skipLevel"));
        player.press(Qt::Key_P);
        QVERIFY(player.showsToolTipOf("skipLevel"));
        player.press(Qt::Key_P);
        QTRY_VERIFY(!QToolTip::isVisible());
    }

    void aDoubleClickPausesOnce()
    {
        const LivePlayer player;
        player.doubleClick("pause");
        QCOMPARE(player.game().phase(), Phase::Paused);
        player.doubleClickAt(player.find("canvas"), {50, 50}, Qt::RightButton);
        QCOMPARE(player.game().phase(), Phase::GettingReady);
    }

    void aHeldKeyNeitherFlickersThePauseNorStopsThePaddle()
    {
        LivePlayer player;
        const Keystroke left{Qt::Key_Left, 113, {}, {}};
        const auto isSteered = [&] { return player.game().world().paddle().state().isSteered; };
        player.send(QEvent::KeyPress, left, 1);
        player.send(QEvent::KeyRelease, left, 500);
        QVERIFY(isSteered());
        player.send(QEvent::KeyPress, left, 500);
        player.send(QEvent::KeyRelease, left, 540);
        QTRY_VERIFY(!isSteered());
        player.send(QEvent::KeyPress, left, 540); // a repeat whose second half came late
        QVERIFY(isSteered());

        const Keystroke pause{Qt::Key_P, 33, u"p"_s, {}};
        player.send(QEvent::KeyPress, pause, 600);
        player.send(QEvent::KeyRelease, pause, 1100);
        player.send(QEvent::KeyPress, pause, 1100);
        QCOMPARE(player.game().phase(), Phase::Paused);
    }

    void thePaddleGlidesToAMouseThatMovedDuringThePause()
    {
        LivePlayer player;
        player.watch(0.2); // a ball that touches the paddle would hold it up
        const double before = player.paddleX();
        player.press(Qt::Key_P);
        player.pointAtField(100);
        player.press(Qt::Key_P);
        player.watch(0.1);
        QVERIFY(player.paddleX() < before && player.paddleX() > 150);
        player.watch(1);
        QCOMPARE_LT(std::abs(player.paddleX() - 100), 2);
    }

    void anIdleMouseDoesNotDragAKeyboardPlayersPaddle()
    {
        LivePlayer player;
        player.pointAtField(100);
        player.hold(Qt::Key_Right);
        player.watch(0.2);
        player.release(Qt::Key_Right);
        const double before = player.paddleX();
        player.press(Qt::Key_P);
        player.press(Qt::Key_P);
        player.watch(1);
        QCOMPARE(player.paddleX(), before);
    }
};

RATCADE_TEST_MAIN(TestLivePlay)
#include "tst_live_play.moc"
