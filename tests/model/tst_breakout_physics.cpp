#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>
#include <QTest>

#include <cmath>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace std::chrono_literals;

namespace {

constexpr double TopSpeed = Setup{.speed = Setup::Max}.ballSpeed();
constexpr double Tolerance = 1e-6;

Ball fastBall(QPointF position, QPointF heading)
{
    return {position, heading / length(heading), TopSpeed};
}

/// What is wrong with where the ball is and how it moves, or nothing.
QByteArray faultIn(const World &world)
{
    const QPointF ball = world.ball().position;
    const auto overlaps = [ball](const QRectF &box, double reach) {
        return length(ball - nearestPoint(box, ball)) < reach - Tolerance;
    };
    constexpr double Margin = BallRadius - Tolerance;
    if (!QRectF(0, 0, FieldWidth, FieldHeight).adjusted(Margin, Margin, -Margin, -Margin).contains(ball))
        return "outside the field";
    if (overlaps(world.paddle().spine(), BallRadius + PaddleRadius))
        return "inside the paddle";
    for (int row = 0; row < world.wall().rows(); ++row) {
        for (int column = 0; column < world.wall().columns(); ++column) {
            if (world.wall().brickAt({row, column}) && overlaps(world.wall().boxOf({row, column}), BallRadius))
                return "inside a brick";
        }
    }
    const QPointF direction = world.ball().direction;
    if (std::abs(direction.y()) < 0.25 || std::abs(direction.x()) < 0.05)
        return "flat or vertical";
    return std::abs(length(direction) - 1) > Tolerance ? "changed speed" : "";
}

/// Steps until \a until holds for what happened, but for a second at most.
template <typename Predicate>
StepEvents stepUntil(World &world, Predicate until)
{
    for (int step = 0; step < 1s / StepTime; ++step) {
        if (StepEvents events = stepClassic(world); until(events))
            return events;
    }
    return {};
}

} // namespace

class TestBreakoutPhysics : public QObject
{
    Q_OBJECT

private slots:
    void bouncesOffSideAndTopWalls()
    {
        World world(BrickWall(1, 1));
        world.balls() = {fastBall({10, 10}, {-1, -1})};
        stepClassic(world);
        QVERIFY(world.ball().direction.x() > 0 && world.ball().direction.y() > 0);
        world.balls() = {fastBall({FieldWidth - 9, 400}, {1, 1})};
        stepClassic(world);
        QVERIFY(world.ball().direction.x() < 0 && world.ball().direction.y() > 0);
    }

    void sweepCannotJumpOverAThinBox()
    {
        const auto contact = sweepCircle({5, -1000}, 8, {0, 2000}, {0, 0, 10, 1});
        QVERIFY(contact);
        QCOMPARE(contact->fraction, 992.0 / 2000);
        QCOMPARE(contact->normal, QPointF(0, -1));
    }

    void reflectsOnceAtASeam()
    {
        for (const double slant : {-0.8, -0.1, 0.1, 0.8}) {
            for (int tenths = -100; tenths <= 100; ++tenths) {
                World world(BrickWall(1, 10));
                const QPointF touch(world.wall().boxOf({0, 4}).left() + tenths / 10.0,
                                    WallTop + BrickHeight + BallRadius);
                const Ball ball = fastBall(touch - QPointF(slant, -1) * 20, {slant, -1});
                world.balls() = {ball};
                for (int step = 0; step < 30; ++step)
                    stepClassic(world);
                QCOMPARE(world.wall().bricksBroken(), 1);
                QCOMPARE_LT(length(world.ball().direction - QPointF(ball.direction.x(), -ball.direction.y())),
                            Tolerance);
            }
        }
    }

    void thePlaceOnThePaddleSteersTheBounce()
    {
        double lastSideways = -1;
        for (const double offset : {-56, -30, -10, 10, 30, 56}) {
            World world(BrickWall(1, 1));
            world.balls() = {fastBall({world.paddle().x() + offset, PaddleY - 20}, {0.07, 1})};
            QVERIFY(stepUntil(world, std::mem_fn(&StepEvents::hitPaddle)).hitPaddle);
            const QPointF direction = world.ball().direction;
            QCOMPARE_LT(direction.y(), 0);
            QCOMPARE(direction.x() < 0, offset < 0);
            QCOMPARE_GT(direction.x(), std::exchange(lastSideways, direction.x()));
        }
    }

    void aPaddleSlammedSidewaysNeverSwallowsOrTrapsTheBall()
    {
        Random random(Seed{3});
        for (int trial = 0; trial < 3000; ++trial) {
            World world(BrickWall(1, 1));
            const double x = trial % 2 == 0 ? random.real(BallRadius, BallRadius + 3) : random.real(BallRadius, 250);
            const QPointF start{x, PaddleY + random.real(-25, 20)};
            const double slant = random.real(0.1, 2);
            world.balls() = {fastBall(start, {random.chance(0.5) ? slant : -slant, 1})};
            world.paddle().aimAt(0);
            const auto isFree = [&world](const StepEvents &events) {
                return !faultIn(world).isEmpty() || events.hitBottom || world.ball().position.y() < PaddleY - 100;
            };
            const StepEvents last = stepUntil(world, isFree);
            QCOMPARE(faultIn(world), "");
            QVERIFY(isFree(last));
        }
    }

    void aBotWinsWholeGamesAtTopSpeedWithoutAFault()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(Seed{static_cast<quint64>(seed)});
            Game game(random.fork());
            Bot bot(random.fork());
            game.start(seed < 20 ? Setup{10, 10, Setup::Max}
                                 : Setup{random.between(1, 10), random.between(1, 10), Setup::Max});
            game.serve();
            while (game.phase() == Game::Phase::Playing && game.flightTime() < 30min) {
                const QPointF before = game.world().ball().position;
                game.aimPaddleAt(bot.aim(game.world()));
                game.advance(StepTime);
                QCOMPARE(faultIn(game.world()), "");
                QCOMPARE_LE(length(game.world().ball().position - before), TopSpeed * StepSeconds + Tolerance);
            }
            QCOMPARE(game.phase(), Game::Phase::Won);
        }
    }

    void aFlailingPlayerAlwaysReachesAnEndWithoutAFault()
    {
        Random random(Seed{4});
        Game game(random.fork());
        for (int trial = 0; trial < 300; ++trial) {
            game.start({random.between(1, 10), random.between(1, 10), random.between(1, 10)});
            while (!game.isOver() && game.flightTime() < 30min) {
                game.serve();
                if (random.chance(0.2))
                    game.aimPaddleAt(random.real(-100, FieldWidth + 100));
                game.advance(StepTime);
                QCOMPARE(faultIn(game.world()), "");
            }
            QVERIFY(game.isOver());
        }
    }
};

RATCADE_TEST_MAIN(TestBreakoutPhysics)
#include "tst_breakout_physics.moc"
