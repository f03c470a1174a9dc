#include "model/breakout/bot.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/breakout/canvas.h"

#include <QDialog>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

using Phase = Game::Phase;

struct BreakoutPlayer : Player
{
    BreakoutPlayer()
        : Player({.tab = Tab::Breakout})
    {
    }

    const Game &game() const { return arcade().breakoutModes().classic; }
    Canvas &canvas() const { return find<Canvas>("canvas"); }
    double paddleX() const { return game().world().paddle().x(); }
    bool isTimerRunning() const { return isTimerRunningIn(canvas()); }

    /// Lets \a time pass and waits for the frame that shows it.
    void wait(std::chrono::milliseconds time)
    {
        wind(time);
        if (isTimerRunning())
            QVERIFY(QSignalSpy(canvas().findChild<Ticker *>(), &Ticker::ticked).wait());
    }
};

} // namespace

class TestBreakoutPage : public QObject
{
    Q_OBJECT

private slots:
    void aClassicGameIsWonByMouse()
    {
        BreakoutPlayer player;
        Bot bot(Seed{1});
        const auto aim = [&] { return bot.aim(player.game().world()); };
        player.click("canvas");
        const QSignalSpy brokeOut(&player.game(), &Game::brokeOut);
        player.playBall(aim, [&] { return !brokeOut.isEmpty(); });
        QCOMPARE(player.canvas().banner(), u"Breakout!");
        player.playBall(aim);

        QCOMPARE(player.reads("breakoutResult"), u"You cleared the wall!");
        QCOMPARE(player.reads("score"), u"3,000");
        QCOMPARE(player.saved().money, Money{200});
        QVERIFY(!player.isTimerRunning());
        player.click("breakoutAgain");
        QCOMPARE(player.reads("bricksLeft"), u"100");
        player.press(Qt::Key_Space);
        QCOMPARE(player.game().phase(), Phase::Playing);
    }

    void threeMissesLose()
    {
        BreakoutPlayer player;
        for (const QString &turns : {u"3 turns left"_s, u"2 turns left"_s, u"1 turn left"_s}) {
            QCOMPARE(player.reads("turnsLeft"), turns);
            player.missBall();
        }
        QCOMPARE(player.reads("breakoutResult"), u"Game over");
    }

    void aCustomGameIsSetUpByMouse()
    {
        BreakoutPlayer player;
        player.click("newGame");
        const auto slide = [&player](const char *name, double share) {
            const auto &slider = player.find<QSlider>(name);
            player.clickAt(slider, {1 + (slider.width() - 3) * share, slider.height() / 2.0});
        };
        slide("rows", 0);
        slide("columns", 0.25);
        slide("speed", 1);
        player.click("startCustom");
        QCOMPARE(player.game().setup(), (Setup{1, 3, 10}));
        player.winBreakout();
        QCOMPARE(player.reads("breakoutResult"), u"You cleared the wall!");
    }

    void theLastArrowKeyHeldSteers()
    {
        BreakoutPlayer player;
        const auto movesBy = [&player] {
            const double before = player.paddleX();
            player.wait(100ms);
            return qRound(player.paddleX() - before);
        };
        player.hold(Qt::Key_Left);
        QCOMPARE(movesBy(), -76);
        player.hold(Qt::Key_Right);
        QCOMPARE(movesBy(), 76);
        player.release(Qt::Key_Right);
        QCOMPARE(movesBy(), -76);
        player.hold(Qt::Key_Right);
        player.release(Qt::Key_Left);
        QCOMPARE(movesBy(), 76);
        player.release(Qt::Key_Right);
        QCOMPARE(movesBy(), 0);
    }

    void thePaddleReachesBothWallsWhenThePointerLeaves()
    {
        BreakoutPlayer player;
        player.pointAtField(300);
        player.pointAt(player.find("score"), {5, 5});
        player.wait(100ms);
        QCOMPARE(player.paddleX(), player.game().world().paddle().maxX());

        player.pointAtField(500);
        player.pointAtField(300);
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(player.window().windowHandle(), &leave);
        player.wait(100ms);
        QCOMPARE(player.paddleX(), player.game().world().paddle().minX());
        QVERIFY(!QWidget::mouseGrabber());
    }

    void pauses_data()
    {
        using Interruption = std::function<void(const Player &)>;
        QTest::addColumn<Interruption>("interrupt");
        const auto row = [](const char *name, const Interruption &interrupt) { QTest::newRow(name) << interrupt; };
        row("P", [](const Player &player) { player.press(Qt::Key_P); });
        row("Esc", [](const Player &player) { player.press(Qt::Key_Escape); });
        row("the button", [](const Player &player) { player.click("pause"); });
        row("right click", [](const Player &player) {
            player.clickAt(player.find("canvas"), {9, 9}, Qt::RightButton);
        });
        row("a tab switch", [](const Player &player) {
            player.press(Qt::Key_3, Qt::ControlModifier);
            player.openTab(Tab::Breakout);
        });
        row("a menu", [](const Player &player) { player.choose("darkThemeAction"); });
        row("a dialog", [](const Player &player) {
            player.press(Qt::Key_F1);
            player.window().findChild<QDialog *>()->close();
        });
        row("another window", [](const Player &) {
            QWidget other;
            other.show();
            QVERIFY(QTest::qWaitForWindowActive(&other));
        });
        row("the offer of a new game", [](const Player &player) {
            player.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(player.sees("abandonWarning"));
            player.press(Qt::Key_Escape);
        });
    }

    void pauses()
    {
        QFETCH(std::function<void(const Player &)>, interrupt);
        BreakoutPlayer player;
        player.press(Qt::Key_Space);
        player.wait(100ms);
        const QPointF ball = player.game().world().ball().position;
        interrupt(player);
        QCOMPARE(player.canvas().banner(), u"Paused");
        QVERIFY(!player.isTimerRunning());
        const double paddle = player.paddleX();
        player.pointAtField(5);
        player.wait(200ms);
        QCOMPARE(player.paddleX(), paddle);

        player.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.window()));
        player.press(Qt::Key_P);
        QCOMPARE(player.canvas().banner(), u"3");
        player.pointAtField(9);
        player.wait(20ms);
        QCOMPARE_LT(paddle - player.paddleX(), 20);
        QCOMPARE(player.game().world().ball().position, ball);
    }

    /// Hiding the field frees its pixmaps, so it comes back painted from nothing.
    void aPatchedFieldLooksLikeAFreshOne()
    {
        BreakoutPlayer player;
        Bot bot(Seed{1});
        const auto onScreen = [&] { return player.window().screen()->grabWindow(player.window().winId()).toImage(); };
        const QSignalSpy brokeOut(&player.game(), &Game::brokeOut);
        player.click("canvas");
        player.playBall([&] { return bot.aim(player.game().world()); },
                        [&] {
                            player.canvas().showFrame();
                            QCoreApplication::sendPostedEvents();
                            return !brokeOut.isEmpty();
                        });
        const QImage patched = onScreen();
        player.canvas().repaint();
        QCOMPARE(onScreen(), patched);

        player.press(Qt::Key_P);
        const QImage paused = player.canvas().grab().toImage();
        player.canvas().hide();
        player.canvas().show();
        player.canvas().setFocus();
        QCOMPARE(player.canvas().grab().toImage(), paused);
    }

    void theSidePanelStaysUsableWhileACardLiesOnTheField()
    {
        BreakoutPlayer player;
        player.click("newGame");
        QVERIFY(player.find<QWidget>("startClassic").hasFocus());
        player.click("levels");
        QVERIFY(player.find<QWidget>("packList").isVisible());
    }

    void noTimerRunsWhileWaitingOrHidden()
    {
        BreakoutPlayer player;
        QVERIFY(!player.isTimerRunning());
        player.pointAtField(100);
        player.wait(100ms);
        QVERIFY(!player.isTimerRunning());
        player.hold(Qt::Key_Right);
        QVERIFY(player.isTimerRunning());
        player.openTab(Tab::Rps);
        QVERIFY(!player.isTimerRunning());
    }
};

RATCADE_TEST_MAIN(TestBreakoutPage)
#include "tst_breakout_page.moc"
