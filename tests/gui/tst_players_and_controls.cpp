#include "tests/support/player.h"
#include "widgets/breakout/canvas.h"

#include <QMenuBar>
#include <QSpinBox>

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace std::chrono_literals;

namespace {

struct Gamer : Player
{
    explicit Gamer(const QByteArray &page)
        : Player({.tab = Tab::Breakout})
    {
        click("showMap");
        click("moreBreakout");
        click(page);
    }

    void playCampaign() const
    {
        click("mapPage");
        click("playLevel");
    }

    const ArcadeGame &game() const { return arcade().breakoutModes().run; }
    Canvas &canvas() const { return find<Canvas>("canvas"); }
};

} // namespace

class TestPlayersAndControls : public QObject
{
    Q_OBJECT

private slots:
    void twoPaddlesFollowTheMouseAndTheKeysAtOnce()
    {
        Gamer gamer("playersPage");
        gamer.click("together");
        gamer.playCampaign();
        gamer.hold(Qt::Key_Right);
        gamer.pointAtField(100);
        gamer.watch(0.5);
        QCOMPARE(qRound(gamer.game().world().paddles()[0].x() / 10), 10);
        QCOMPARE(gamer.game().world().paddles()[1].x(), gamer.game().world().paddles()[1].maxX());
    }

    void namedPlayersTakeTurns()
    {
        Gamer gamer("playersPage");
        gamer.click("turns");
        gamer.click("playerName0");
        gamer.type(u"<b>Ada</b> B"_s);
        gamer.playCampaign();
        QVERIFY(gamer.canvas().banner().contains(u"<b>Ada</b> B"));
        gamer.click("canvas");
        while (gamer.game().seat() == 0) {
            gamer.wind(50ms);
            gamer.pointAtField(gamer.game().world().ball().position.x() < FieldWidth / 2 ? FieldWidth - 9 : 9);
        }
        QCOMPARE(gamer.canvas().banner(), u"Player 2, it is your turn!");
        gamer.restart();
        QCOMPARE(gamer.game().seat(), 1);
    }

    void aReboundKeyIsKeptAndWorksInClassicToo()
    {
        Gamer gamer("controlsPage");
        gamer.click("leftKey");
        gamer.press(Qt::Key_A);
        gamer.click("launchKey");
        gamer.press(Qt::Key_P); // they swap
        gamer.click("rightKey");
        gamer.press(Qt::Key_Escape);
        QCOMPARE(gamer.reads("pauseKey"), u"Pause: Space");
        QCOMPARE(gamer.reads("rightKey"), u"Move right: →");

        gamer.restart();
        const Game &classic = gamer.arcade().breakoutModes().classic;
        gamer.hold(Qt::Key_Left);
        gamer.watch(0.1);
        QCOMPARE(classic.world().paddle().x(), FieldWidth / 2);
        gamer.hold(Qt::Key_A);
        gamer.watch(0.1);
        QCOMPARE_LT(classic.world().paddle().x(), FieldWidth / 2);
        QVERIFY(gamer.canvas().accessibleDescription().contains(u"press P to launch"));
        gamer.press(Qt::Key_P);
        QCOMPARE(classic.phase(), Match::Phase::Playing);
        gamer.press(Qt::Key_Space);
        QCOMPARE(classic.phase(), Match::Phase::Paused);
    }

    void theLaunchIsAimedAndTheBallHurriedAndCalledBack()
    {
        Gamer gamer("mapPage");
        gamer.playCampaign();
        for (int notch = 0; notch < 12; ++notch)
            gamer.press(Qt::Key_Up);
        QCOMPARE_LT(gamer.game().world().ball().direction.x(), -0.6);
        gamer.press(Qt::Key_Space);
        gamer.hold(Qt::Key_F);
        gamer.wind(200ms);
        gamer.release(Qt::Key_F);
        QCOMPARE(gamer.game().flightTime(), 400ms);
        gamer.watch(3, [&gamer] { return gamer.game().world().ball().position.y() < FieldHeight / 2 - 10; });
        gamer.press(Qt::Key_R);
        QVERIFY(gamer.game().world().ball().heldAt);
    }

    void theMouseIsAsFastAsChosenAndIsLetGoAtEveryPause()
    {
        Gamer gamer("controlsPage");
        gamer.click("capturePointer");
        gamer.click("sensitivity");
        gamer.enter(u"200"_s);
        gamer.playCampaign();
        gamer.pointAtField(FieldWidth / 2 + 100);
        gamer.watch(0.1);
        QCOMPARE(qRound(gamer.game().world().paddle().x() / 10), 56);
        QVERIFY(!gamer.canvas().hasPointerCaptured());
        gamer.click("canvas");
        QVERIFY(gamer.canvas().hasPointerCaptured());
        gamer.press(Qt::Key_Escape);
        QVERIFY(!gamer.canvas().hasPointerCaptured());
        gamer.click("canvas");
        QVERIFY(gamer.canvas().hasPointerCaptured());
        const Canvas &canvas = gamer.canvas();
        gamer.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!canvas.hasPointerCaptured());
    }

    void soundCuesTellOnWhichSideTheBallIs()
    {
        for (const auto &[x, cue] : {std::pair(FieldWidth - 9, Sound::BallLeft), std::pair(9.0, Sound::BallRight)}) {
            Gamer gamer("controlsPage");
            gamer.click("soundCues");
            gamer.playCampaign();
            gamer.press(Qt::Key_Space);
            QList<Sound> heard;
            connect(&gamer.speaker(), &Speaker::played, [&heard](Sound sound) { heard.append(sound); });
            gamer.pointAtField(x);
            gamer.watch(0.4);
            QVERIFY(!heard.isEmpty() && heard.count(cue) == heard.size());
        }
    }

    void aFullScreenShowsOnlyTheFieldUntilAPause()
    {
        Gamer gamer("classicGame");
        gamer.press(Qt::Key_F11);
        QVERIFY(gamer.sees("wallet"));
        gamer.click("canvas");
        QVERIFY(!gamer.sees("wallet") && !gamer.sees("pause") && gamer.window().menuBar()->height() == 0);
        gamer.press(Qt::Key_P);
        QVERIFY(gamer.sees("wallet") && gamer.sees("pause") && gamer.window().menuBar()->height() > 0);
        gamer.press(Qt::Key_P);
        gamer.press(Qt::Key_F11);
        QVERIFY(!gamer.window().isFullScreen() && gamer.sees("wallet"));
    }

    void scorePopupsNeverOverprint()
    {
        Sparks sparks;
        Random random(Seed{1});
        for (int frame = 0; frame < 500; ++frame) {
            const double now = frame * 0.016;
            if (random.chance(0.4))
                sparks.say(QString::number(random.between(1, 9999)), {random.real(0, 150), random.real(0, 120)},
                           Qt::white, now);
            sparks.advance(now, {});
            const QList<QRectF> boxes = sparks.wordBoxes();
            for (const QRectF &box : boxes)
                QCOMPARE(std::ranges::count_if(boxes, [&box](const QRectF &other) { return other.intersects(box); }),
                         1);
        }
    }
};

RATCADE_TEST_MAIN(TestPlayersAndControls)
#include "tst_players_and_controls.moc"
