#include "model/breakout/arcade/level_simulation.h"
#include "model/breakout/bot.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

using Kind = LevelEvent::Kind;
using enum PowerUp;

LevelState stateOf(const QByteArray &level)
{
    Random random(Seed{1});
    return LevelState::of(packFrom(packText({level}))->levels[0], random);
}

/// A level in play, whose ball the test places and throws.
struct Rig
{
    explicit Rig(const QByteArray &level, Difficulty difficulty = Difficulty::Normal)
        : simulation(stateOf(level), difficulty)
    {
    }

    /// The ball stays on the paddle meanwhile, unless it was let go.
    void wait(double seconds)
    {
        for (int step = 0; step < qRound(seconds * StepsPerSecond); ++step) {
            for (Ball &ball : simulation.world().balls())
                ball.idleSteps = ball.heldAt ? 0 : ball.idleSteps;
            simulation.step();
            events += simulation.takeEvents();
        }
    }

    void throwBall(QPointF position, QPointF direction)
    {
        simulation.world().balls() = {{.position = position, .direction = direction / length(direction), .radius = 4}};
    }

    /// Sends the ball into the brick from just below, and takes it back after \a seconds.
    void hit(int row, int column, double seconds = 0.02)
    {
        const QRectF box = simulation.world().wall().boxOf({row, column});
        throwBall({box.center().x(), box.bottom() + 5}, {0.07, -1});
        wait(seconds);
        simulation.world().hold(simulation.world().balls().front(), 0);
    }

    /// The bricks, in the notation of the level. The spare row is left out.
    QByteArray picture() const
    {
        QByteArrayList rows(simulation.world().wall().rows() - 1);
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < simulation.world().wall().columns(); ++column) {
                const CellState &cell = simulation.bricks().at({row, column});
                rows[row] += cell.brick ? infoOf(*cell.brick).symbol : '.';
            }
        }
        return rows.join('/');
    }

    int hitsAt(int row, int column) const { return simulation.bricks().at({row, column}).hits; }
    qsizetype count(Kind kind) const { return std::ranges::count(events, kind, &LevelEvent::kind); }
    const Ball &ball() const { return simulation.world().ball(); }
    const Paddle &paddle() const { return simulation.world().paddle(); }

    int secondsOf(PowerUp powerUp) const
    {
        const auto found = std::ranges::find(simulation.effects().running(), powerUp, &Effect::powerUp);
        return found == simulation.effects().running().end() ? 0 : found->stepsLeft / StepsPerSecond;
    }

    LevelSimulation simulation;
    QList<LevelEvent> events;
};

} // namespace

/// Bricks and power-ups, one by one.
class TestLevelSimulation : public QObject
{
    Q_OBJECT

private slots:
    void eachBrickTakesItsHitsAndGivesItsPoints()
    {
        for (const BrickInfo &info : Bricks) {
            Rig rig(QByteArray(1, info.symbol) + "......r");
            int hits = 0;
            for (; hits < 9 && rig.count(Kind::BrickBroken) == 0; ++hits)
                rig.hit(0, 0);
            QCOMPARE(hits, info.hits > 0 ? info.hits : 9);
            if (info.hits > 0)
                QCOMPARE(std::ranges::find(rig.events, Kind::BrickBroken, &LevelEvent::kind)->points, info.points);
        }
    }

    void aHealingBrickRegainsAHitEveryFourSeconds()
    {
        Rig rig("7....9..");
        rig.wait(3);
        rig.hit(0, 5);
        rig.wait(2);
        QCOMPARE(rig.hitsAt(0, 0), 2);
        QCOMPARE(rig.hitsAt(0, 5), 2);
        rig.wait(6.5);
        QCOMPARE(rig.hitsAt(0, 0), 3);
        QCOMPARE(rig.hitsAt(0, 5), 3);
    }

    void aHiddenBrickIsRequiredOnlyOnceItShows()
    {
        Rig rig("?..?..r");
        QCOMPARE(rig.simulation.bricks().requiredLeft(), 1);
        rig.hit(0, 0);
        QCOMPARE(rig.simulation.bricks().requiredLeft(), 2);
        rig.simulation.apply(MagicEye);
        QCOMPARE(rig.simulation.bricks().requiredLeft(), 3);
    }

    void bombsChainAndSpareTheUnbreakable()
    {
        Rig rig("rr3Xr.r/=4*@r../r*rO...");
        rig.hit(2, 1, 0.1);
        QCOMPARE(rig.count(Kind::BrickBroken), 1);
        rig.wait(0.4);
        QCOMPARE(rig.picture(), "r..Xr.r/=..@r../...O...");
        int place = 0; // also of bricks that break in one step
        for (const LevelEvent &event : std::as_const(rig.events))
            QCOMPARE(event.chain, event.kind == Kind::BrickBroken ? ++place : 0);
    }

    void fireBurnsSidewaysThroughStoneAndChains()
    {
        Rig rig("rrOr..r/r?+r.../r3+X...");
        rig.hit(2, 2);
        rig.wait(0.4);
        QCOMPARE(rig.picture(), "rr.r..r/r....../r..X...");
    }

    void aSeedGrowsBricksThatInheritDropsButNotOnTheBall()
    {
        Rig rig("......./.!...../......./drop: gun 1,1");
        rig.hit(1, 1);
        QCOMPARE(rig.simulation.bricks().requiredLeft(), 7);
        QVERIFY(!rig.simulation.bricks().at({2, 1}).brick);
        QCOMPARE(rig.simulation.bricks().at({0, 0}).drop, Gun);
    }

    void ballPowersChangeWhatAHitDoes_data()
    {
        QTest::addColumn<QList<PowerUp>>("powers");
        QTest::addColumn<QByteArray>("left");
        QTest::newRow("energy") << QList{Energy} << ".X....r/r.r..../r.r...."_ba;
        QTest::newRow("unstoppable") << QList{Unstoppable} << ".X....r/r.r..../r.r...."_ba;
        QTest::newRow("explosive") << QList{Explosive} << ".X....r/.=...../......."_ba;
        QTest::newRow("burning") << QList{Burning} << ".X....r/r.r..../......."_ba;
        QTest::newRow("burning, unstoppable and faster than its fire")
            << QList{Burning, Unstoppable, Fastest} << ".X....r/......./......."_ba;
    }

    void ballPowersChangeWhatAHitDoes()
    {
        QFETCH(QList<PowerUp>, powers);
        Rig rig(".X....r/r=r..../r3r....");
        for (const PowerUp power : powers)
            rig.simulation.apply(power);
        rig.hit(2, 1, 0.3);
        rig.wait(0.3);
        QTEST(rig.picture(), "left");
    }

    void aWeakBallWastesFourHitsInTen()
    {
        Rig rig(QByteArray(40, '3') + '/' + QByteArray(40, '.'));
        rig.simulation.apply(Weak);
        int damage = 0;
        for (int column = 0; column < 80; ++column)
            rig.hit(0, column / 2);
        for (int column = 0; column < 40; ++column)
            damage += 3 - rig.hitsAt(0, column);
        QVERIFY(damage > 35 && damage < 61);
    }

    void bumpersAndChaosScatterTheBall()
    {
        for (const auto &[level, isChaos, angles] :
             {std::tuple("=....r", false, 1), std::tuple("@....r", false, 5), std::tuple("=....r", true, 5)}) {
            Rig rig(level);
            rig.simulation.apply(isChaos ? Chaos : Points100);
            QSet<double> seen;
            for (int count = 0; count < 5; ++count) {
                rig.throwBall({60, 65}, {0.1, -1});
                rig.wait(0.02);
                seen.insert(rig.ball().direction.x());
            }
            QCOMPARE(seen.size(), angles);
        }
    }

    void wandAndWildfireChangeBricks()
    {
        Rig rig("OC=3+r./....O..");
        rig.simulation.apply(Wildfire);
        rig.simulation.apply(MagicWand);
        QCOMPARE(rig.picture(), "yy=+++./....+..");
    }

    void timesAddUpRivalsCancelAndLastingOnesStay()
    {
        Rig rig("r");
        for (const PowerUp power :
             {Sticky, Sticky, Freeze, Freeze, Energy, Weak, Slowest, Fastest, Magnet, BadMagnet, Glue, ExtraTime})
            rig.simulation.apply(power);
        QCOMPARE(rig.secondsOf(Sticky), 47);
        QCOMPARE(rig.secondsOf(Freeze), 8);
        for (const PowerUp ended : {Energy, Slowest, Magnet})
            QVERIFY(!rig.simulation.effects().has(ended));
        rig.simulation.apply(Cancel);
        QCOMPARE(rig.simulation.effects().running(), (QList<Effect>{{Glue, Lasting}}));
        rig.simulation.beginTurn();
        rig.simulation.apply(Gun);
        rig.wait(5);
        QVERIFY(rig.simulation.effects().running().isEmpty());
    }

    void paddleAndSpeedChange_data()
    {
        QTest::addColumn<PowerUp>("power");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("speed");
        QTest::newRow("wider") << Wider << 130 << 400;
        QTest::newRow("narrower") << Narrower << 86 << 400;
        QTest::newRow("enlarge") << Enlarge << 151 << 400;
        QTest::newRow("shrink") << Shrink << 77 << 400;
        QTest::newRow("faster") << Faster << 108 << 520;
        QTest::newRow("slower") << Slower << 108 << 308;
        QTest::newRow("fastest") << Fastest << 108 << 640;
        QTest::newRow("slowest") << Slowest << 108 << 280;
    }

    void paddleAndSpeedChange()
    {
        QFETCH(PowerUp, power);
        Rig rig("r");
        rig.simulation.apply(power);
        rig.wait(0.1);
        QTEST(qRound(rig.paddle().width()), "width");
        QTEST(qRound(rig.ball().speed), "speed");
    }

    void paddlePowersDecideTheBallsFate()
    {
        const auto fateWith = [](PowerUp power, double x) {
            Rig rig("r......");
            rig.simulation.apply(power);
            rig.throwBall({x, 460}, {0.07, 1});
            rig.wait(0.6);
            if (rig.simulation.world().balls().empty())
                return "lost"_ba;
            return rig.ball().heldAt ? "held"_ba : "flying"_ba;
        };
        QCOMPARE(fateWith(Dark, 360), "flying");
        QCOMPARE(fateWith(Dark, 100), "lost");
        QCOMPARE(fateWith(Floor, 100), "flying");
        QCOMPARE(fateWith(Sticky, 360), "held");
        QCOMPARE(fateWith(Glue, 360), "held");
        QCOMPARE(fateWith(Ghost, 360), "lost");
    }

    void freezeHoldsThePaddleAndTheGunShoots()
    {
        Rig rig("r..3..r");
        rig.simulation.apply(Freeze);
        rig.simulation.apply(Gun);
        rig.simulation.world().paddle().aimAt(0);
        rig.wait(0.95);
        QCOMPARE(rig.paddle().x(), FieldWidth / 2);
        QCOMPARE(rig.hitsAt(0, 3), 1);
        rig.wait(0.2);
        QCOMPARE(rig.paddle().x(), rig.paddle().minX());
    }

    void ballsMultiplyUpToALimit()
    {
        Rig rig("r");
        rig.simulation.apply(ExtraBall);
        rig.simulation.apply(SplitBalls);
        QCOMPARE(rig.simulation.world().balls().size(), 4);
        for (int count = 0; count < 9; ++count)
            rig.simulation.apply(SplitBalls);
        QCOMPARE(rig.simulation.world().balls().size(), MaxBalls);
    }

    void magnetsPullTheirOwnKindOfDrop()
    {
        for (const auto &[magnet, caught] : {std::pair(Magnet, Points200), std::pair(BadMagnet, Shrink)}) {
            Rig rig("r..r...r/drop: points-200 1,1/drop: shrink 8,1");
            rig.simulation.apply(magnet);
            rig.hit(0, 0);
            rig.hit(0, 7);
            rig.events.clear();
            rig.wait(4);
            QCOMPARE(rig.count(Kind::DropCaught), 1);
            QCOMPARE(std::ranges::find(rig.events, Kind::DropCaught, &LevelEvent::kind)->powerUp, caught);
        }
    }

    void theJokerDoublesGoodDropsAndGoldRushFillsEmptyBricks()
    {
        Rig rig("r.r.r.r/drop: floor 1,1/drop: dark 3,1");
        rig.simulation.apply(GoldRush);
        for (const int column : {0, 2, 4})
            rig.hit(0, column);
        QCOMPARE(rig.simulation.drops().last().powerUp, Points1000);
        rig.simulation.apply(Joker);
        QCOMPARE(rig.secondsOf(Floor), 20);
        QVERIFY(rig.simulation.drops().isEmpty() && !rig.simulation.effects().has(Dark));
    }

    void easyHasNoPenaltiesAndLongEffects()
    {
        Rig rig("r.....r/drop: dark 1,1", Difficulty::Easy);
        rig.hit(0, 0);
        QVERIFY(rig.simulation.drops().isEmpty());
        rig.simulation.apply(Gun);
        QCOMPARE(rig.secondsOf(Gun), 20);
        for (int count = 0; count < 200; ++count)
            rig.simulation.apply(Mystery);
        for (const LevelEvent &event : rig.simulation.takeEvents())
            QVERIFY(!isBad(event.powerUp));
    }

    void aTrappedBallComesBack()
    {
        Rig rig("XXXXXrrr/X...Xrrr/XXXXXrrr");
        rig.throwBall({200, 65}, {1, 1});
        rig.wait(10.1);
        QCOMPARE(rig.count(Kind::BallReturned), 1);
        QVERIFY(rig.ball().heldAt);
    }

    void aSealIsBreachedAtItsThinnest()
    {
        Rig rig("XrrX.../XXXX.../XX.X...");
        rig.wait(6.1);
        QCOMPARE(rig.count(Kind::Gnawed), 1);
        QVERIFY(rig.simulation.bricks().sealToBreach().isEmpty());
    }

    void theLastBricksAreShownAndThenGnawedForNoPoints()
    {
        Rig rig("4.....r");
        rig.wait(6.1);
        QCOMPARE(rig.hitsAt(0, 0), 3);
        rig.wait(8);
        QVERIFY(rig.simulation.isCleared());
        QVERIFY(std::ranges::all_of(rig.events, [](const LevelEvent &event) { return event.points == 0; }));
    }

    void noMixOfBricksAndPowerUpsPutsABallInsideAnything()
    {
        Random random(Seed{1});
        for (int trial = 0; trial < 60; ++trial) {
            Level level{.columns = random.between(1, Level::MaxColumns)};
            level.grid.resize(qsizetype{level.columns} * random.between(1, Level::MaxRows));
            for (Slot &slot : level.grid)
                slot = random.chance(0.6) ? Slot{random.pick(Bricks).id, random.pick(PowerUps).id} : Slot{};
            LevelSimulation simulation(LevelState::of(level, random), Difficulty::Hard);
            Bot bot(random.fork());
            for (int step = 0; step < 4000; ++step) {
                if (simulation.world().balls().empty())
                    simulation.beginTurn();
                if (step % 40 == 0)
                    simulation.apply(random.pick(PowerUps).id);
                simulation.releaseBalls();
                simulation.world().paddle().aimAt(random.chance(0.1) ? random.real(0, FieldWidth)
                                                                     : bot.aim(simulation));
                simulation.step();
                simulation.takeEvents();
                for (const Ball &ball : simulation.world().balls())
                    QVERIFY(simulation.world().isFree(ball));
            }
        }
    }
};

RATCADE_TEST_MAIN(TestLevelSimulation)
#include "tst_level_simulation.moc"
