#include "model/breakout/arcade/level_simulation.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

constexpr double LeftX = 150;
constexpr double RightX = 550;

struct TwoPaddles
{
    explicit TwoPaddles(const QByteArray &level = "3333333/3333333")
        : simulation(LevelState::of(packFrom(packText({level}))->levels[0], random, 2), Difficulty::Normal)
    {
        world.paddles() = {Paddle({.x = LeftX}), Paddle({.x = RightX})};
    }

    void wait(double seconds)
    {
        for (int step = 0; step < seconds * StepsPerSecond; ++step)
            simulation.step();
    }

    void dropBallAt(double x) { world.balls() = {{.position = {x, 560}, .direction = {0, 1}}}; }

    Random random{Seed{1}};
    LevelSimulation simulation;
    World &world = simulation.world();
};

} // namespace

class TestTwoPaddles : public QObject
{
    Q_OBJECT

private slots:
    void eitherPaddleReturnsABallAndTheGapLosesIt()
    {
        for (const auto &[x, paddle] : {std::pair(LeftX, 0), std::pair(RightX, 1)}) {
            TwoPaddles game;
            game.dropBallAt(x + 20);
            game.wait(0.3);
            QCOMPARE(game.world.ball().paddle, paddle);
            QVERIFY(game.world.ball().direction.y() < 0 && game.world.ball().direction.x() > 0);
        }
        TwoPaddles game;
        game.dropBallAt((LeftX + RightX) / 2);
        game.wait(0.3);
        QVERIFY(game.world.balls().empty());
    }

    void aBallRidesOnThePaddleThatCaughtIt()
    {
        TwoPaddles game;
        game.simulation.apply(PowerUp::Sticky);
        game.dropBallAt(RightX);
        game.wait(0.3);
        game.world.paddles()[0].aimAt(600);
        game.world.paddles()[1].aimAt(100);
        game.wait(0.1);
        QCOMPARE(game.world.ball().position.x(), 100);
        QCOMPARE(game.world.paddle().x(), 600);
    }

    void aMagnetPullsADropToTheNearerPaddleWhichGetsItsBall()
    {
        TwoPaddles game("3.....r/drop: extra-ball 7,1");
        for (const PowerUp powerUp : {PowerUp::Magnet, PowerUp::Glue, PowerUp::Floor})
            game.simulation.apply(powerUp);
        game.world.balls() = {{.position = {670, 62}, .direction = {0, -1}}};
        game.wait(3.5);
        QCOMPARE(game.world.balls().size(), 2);
        QCOMPARE(game.world.balls().back().paddle, 1);
    }

    void bothPaddlesShootAndOnlyTheRestingOneVanishes()
    {
        TwoPaddles game;
        game.simulation.apply(PowerUp::Gun);
        game.simulation.apply(PowerUp::Ghost);
        game.world.balls().clear();
        game.world.paddles()[0].steer(Steering::Right);
        game.wait(0.25);
        QCOMPARE(game.simulation.shots().size(), 2);
        QVERIFY(game.world.paddles()[0].isSolid() && !game.world.paddles()[1].isSolid());
    }

    void noBallIsSqueezedIntoAPaddle()
    {
        TwoPaddles game;
        for (int step = 0; step < 40'000; ++step) {
            if (game.world.balls().empty())
                game.simulation.beginTurn();
            if (step % 100 == 0)
                game.simulation.apply(game.random.pick(PowerUps).id);
            game.simulation.releaseBalls();
            for (Paddle &paddle : game.world.paddles())
                paddle.aimAt(game.world.ball().position.x() + game.random.real(-150, 150));
            game.simulation.step();
            for (const Ball &ball : game.world.balls())
                QVERIFY(game.world.isFree(ball));
        }
    }
};

RATCADE_TEST_MAIN(TestTwoPaddles)
#include "tst_two_paddles.moc"
