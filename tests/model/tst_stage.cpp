#include "model/breakout/arcade/stage.h"
#include "model/breakout/bot.h"
#include "tests/support/levels.h"

#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

using Kind = StageEvent::Kind;
using enum PowerUp;

StageState stateOf(const QByteArray &level)
{
    Random random(Seed{1});
    return StageState::of(packFrom(packText({level}))->levels[0], random);
}

/// A level in play, with a hand on its ball.
struct Rig
{
    explicit Rig(const QByteArray &level, Difficulty difficulty = Difficulty::Normal)
        : stage(stateOf(level), difficulty, Seed{1})
    {
    }

    /// The ball stays on the paddle meanwhile, unless it was let go.
    void wait(double seconds)
    {
        for (int step = 0; step < qRound(seconds * StepsPerSecond); ++step) {
            for (Ball &ball : stage.world().balls())
                ball.idleSteps = ball.heldAt ? 0 : ball.idleSteps;
            stage.step();
            events += stage.takeEvents();
        }
    }

    void throwBall(QPointF position, QPointF direction)
    {
        stage.world().balls() = {{.position = position, .direction = direction / length(direction), .radius = 4}};
    }

    /// Sends the ball into the brick from just below, and takes it back after \a seconds.
    void hit(int row, int column, double seconds = 0.02)
    {
        const QRectF box = stage.world().wall().boxOf({row, column});
        throwBall({box.center().x(), box.bottom() + 5}, {0.07, -1});
        wait(seconds);
        stage.world().hold(stage.world().balls().front(), 0);
    }

    /// The bricks, in the notation of the level. The spare row is left out.
    QByteArray picture() const
    {
        QByteArrayList rows(stage.world().wall().rows() - 1);
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < stage.world().wall().columns(); ++column) {
                const CellState &cell = stage.masonry().at({row, column});
                rows[row] += cell.brick ? infoOf(*cell.brick).symbol : '.';
            }
        }
        return rows.join('/');
    }

    int hitsAt(int row, int column) const { return stage.masonry().at({row, column}).hits; }
    qsizetype count(Kind kind) const { return std::ranges::count(events, kind, &StageEvent::kind); }
    const Ball &ball() const { return stage.world().ball(); }
    const Paddle &paddle() const { return stage.world().paddle(); }

    int secondsOf(PowerUp powerUp) const
    {
        const auto found = std::ranges::find(stage.effects().running(), powerUp, &Effect::powerUp);
        return found == stage.effects().running().end() ? 0 : found->stepsLeft / StepsPerSecond;
    }

    Stage stage;
    QList<StageEvent> events;
};

} // namespace

/// Bricks and power-ups, one by one.
class TestStage : public QObject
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
                QCOMPARE(std::ranges::find(rig.events, Kind::BrickBroken, &StageEvent::kind)->points, info.points);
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

    void aShyBrickIsRequiredOnlyOnceItShows()
    {
        Rig rig("?..?..r");
        QCOMPARE(rig.stage.masonry().requiredLeft(), 1);
        rig.hit(0, 0);
        QCOMPARE(rig.stage.masonry().requiredLeft(), 2);
        rig.stage.apply(MagicEye);
        QCOMPARE(rig.stage.masonry().requiredLeft(), 3);
    }

    void bombsChainAndSpareTheUnbreakable()
    {
        Rig rig("rr3Xr.r/=4*@r../r*rO...");
        rig.hit(2, 1, 0.1);
        QCOMPARE(rig.count(Kind::BrickBroken), 1);
        rig.wait(0.4);
        QCOMPARE(rig.picture(), "r..Xr.r/=..@r../...O...");
        int place = 0; // also of bricks that break in one step
        for (const StageEvent &event : std::as_const(rig.events))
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
        QCOMPARE(rig.stage.masonry().requiredLeft(), 7);
        QVERIFY(!rig.stage.masonry().at({2, 1}).brick);
        QCOMPARE(rig.stage.masonry().at({0, 0}).drop, Gun);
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
            rig.stage.apply(power);
        rig.hit(2, 1, 0.3);
        rig.wait(0.3);
        QTEST(rig.picture(), "left");
    }

    void aFeebleBallWastesFourHitsInTen()
    {
        Rig rig(QByteArray(40, '3') + '/' + QByteArray(40, '.'));
        rig.stage.apply(Weak);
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
            rig.stage.apply(isChaos ? Chaos : Points100);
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
        rig.stage.apply(Wildfire);
        rig.stage.apply(MagicWand);
        QCOMPARE(rig.picture(), "yy=+++./....+..");
    }

    void timesAddUpRivalsCancelAndLastingOnesStay()
    {
        Rig rig("r");
        for (const PowerUp power :
             {Sticky, Sticky, Freeze, Freeze, Energy, Weak, Slowest, Fastest, Magnet, BadMagnet, Glue, ExtraTime})
            rig.stage.apply(power);
        QCOMPARE(rig.secondsOf(Sticky), 47);
        QCOMPARE(rig.secondsOf(Freeze), 8);
        for (const PowerUp ended : {Energy, Slowest, Magnet})
            QVERIFY(!rig.stage.effects().has(ended));
        rig.stage.apply(Cancel);
        QCOMPARE(rig.stage.effects().running(), (QList<Effect>{{Glue, Lasting}}));
        rig.stage.beginTurn();
        rig.stage.apply(Gun);
        rig.wait(5);
        QVERIFY(rig.stage.effects().running().isEmpty());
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
        rig.stage.apply(power);
        rig.wait(0.1);
        QTEST(qRound(rig.paddle().width()), "width");
        QTEST(qRound(rig.ball().speed), "speed");
    }

    void paddlePowersDecideTheBallsFate()
    {
        const auto fateWith = [](PowerUp power, double x) {
            Rig rig("r......");
            rig.stage.apply(power);
            rig.throwBall({x, 460}, {0.07, 1});
            rig.wait(0.6);
            if (rig.stage.world().balls().empty())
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

    void frostHoldsThePaddleAndTheGunShoots()
    {
        Rig rig("r..3..r");
        rig.stage.apply(Freeze);
        rig.stage.apply(Gun);
        rig.stage.world().paddle().aimAt(0);
        rig.wait(0.95);
        QCOMPARE(rig.paddle().x(), FieldWidth / 2);
        QCOMPARE(rig.hitsAt(0, 3), 1);
        rig.wait(0.2);
        QCOMPARE(rig.paddle().x(), rig.paddle().minX());
    }

    void ballsMultiplyUpToALimit()
    {
        Rig rig("r");
        rig.stage.apply(ExtraBall);
        rig.stage.apply(SplitBalls);
        QCOMPARE(rig.stage.world().balls().size(), 4);
        for (int count = 0; count < 9; ++count)
            rig.stage.apply(SplitBalls);
        QCOMPARE(rig.stage.world().balls().size(), MaxBalls);
    }

    void magnetsPullTheirOwnKindOfDrop()
    {
        for (const auto &[magnet, caught] : {std::pair(Magnet, Points200), std::pair(BadMagnet, Shrink)}) {
            Rig rig("r..r...r/drop: points-200 1,1/drop: shrink 8,1");
            rig.stage.apply(magnet);
            rig.hit(0, 0);
            rig.hit(0, 7);
            rig.events.clear();
            rig.wait(4);
            QCOMPARE(rig.count(Kind::DropCaught), 1);
            QCOMPARE(std::ranges::find(rig.events, Kind::DropCaught, &StageEvent::kind)->powerUp, caught);
        }
    }

    void theJokerDoublesGoodDropsAndCheeseRainsFromEmptyBricks()
    {
        Rig rig("r.r.r.r/drop: floor 1,1/drop: dark 3,1");
        rig.stage.apply(GoldRush);
        for (const int column : {0, 2, 4})
            rig.hit(0, column);
        QCOMPARE(rig.stage.drops().last().powerUp, Points1000);
        rig.stage.apply(Joker);
        QCOMPARE(rig.secondsOf(Floor), 20);
        QVERIFY(rig.stage.drops().isEmpty() && !rig.stage.effects().has(Dark));
    }

    void easyHasNoPenaltiesAndLongEffects()
    {
        Rig rig("r.....r/drop: dark 1,1", Difficulty::Easy);
        rig.hit(0, 0);
        QVERIFY(rig.stage.drops().isEmpty());
        rig.stage.apply(Gun);
        QCOMPARE(rig.secondsOf(Gun), 20);
        for (int count = 0; count < 200; ++count)
            rig.stage.apply(Mystery);
        for (const StageEvent &event : rig.stage.takeEvents())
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
        QVERIFY(rig.stage.masonry().sealToBreach().isEmpty());
    }

    void theLastBricksAreShownAndThenGnawedForNoPoints()
    {
        Rig rig("4.....r");
        rig.wait(6.1);
        QCOMPARE(rig.hitsAt(0, 0), 3);
        rig.wait(8);
        QVERIFY(rig.stage.isCleared());
        QVERIFY(std::ranges::all_of(rig.events, [](const StageEvent &event) { return event.points == 0; }));
    }

    void noMixOfBricksAndPowerUpsPutsABallInsideAnything()
    {
        Random random(Seed{1});
        for (int trial = 0; trial < 60; ++trial) {
            Level level{.columns = random.between(1, Level::MaxColumns)};
            level.grid.resize(qsizetype{level.columns} * random.between(1, Level::MaxRows));
            for (Slot &slot : level.grid)
                slot = random.chance(0.6) ? Slot{random.pick(Bricks).id, random.pick(PowerUps).id} : Slot{};
            Stage stage(StageState::of(level, random), Difficulty::Hard, random.fork());
            Bot bot(random.fork());
            for (int step = 0; step < 4000; ++step) {
                if (stage.world().balls().empty())
                    stage.beginTurn();
                if (step % 40 == 0)
                    stage.apply(random.pick(PowerUps).id);
                stage.releaseBalls();
                stage.world().paddle().aimAt(random.chance(0.1) ? random.real(0, FieldWidth) : bot.aim(stage));
                stage.step();
                stage.takeEvents();
                for (const Ball &ball : stage.world().balls())
                    QVERIFY(stage.world().isFree(ball));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestStage)
#include "tst_stage.moc"
