#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

using Phase = Game::Phase;

void missBall(Game &game)
{
    game.serve();
    game.aimPaddleAt(game.world().ball().direction.x() < 0 ? FieldWidth : 0);
    while (game.phase() == Phase::Playing)
        game.advance(StepTime);
}

void playOut(Game &game)
{
    Bot bot(Seed{1});
    game.serve();
    while (game.phase() == Phase::Playing) {
        game.aimPaddleAt(bot.aim(game.world()));
        game.advance(StepTime);
    }
}

struct Input
{
    std::chrono::nanoseconds time;
    std::function<void(Game &)> give;
};

/// A whole game by the bot, at uneven moments and with a pause in it.
QList<Input> recordGame(Seed seed)
{
    Game game(seed);
    Bot bot(seed);
    Random random(seed);
    QList<Input> inputs;
    std::chrono::nanoseconds now{};
    const auto give = [&](const std::function<void(Game &)> &input) {
        const std::chrono::nanoseconds wait(random.between(1'000'000, 40'000'000));
        now += wait;
        game.advance(wait);
        input(game);
        inputs.append({now, input});
    };
    while (!game.isOver()) {
        give(&Game::serve);
        if (inputs.size() == 501) {
            give(&Game::pause);
            give(&Game::resume);
        }
        give([x = bot.aim(game.world())](Game &played) { played.aimPaddleAt(x); });
    }
    return inputs;
}

/// Every brick, with the exact time and place at which it broke.
QStringList replay(Seed seed, const QList<Input> &inputs, int framesPerSecond)
{
    Game game(seed);
    QStringList log;
    QObject::connect(&game, &Game::brickBroken, &game, [&] {
        log.append(u"%1 ms, x %2, score %3"_s.arg(game.flightTime().count())
                       .arg(game.world().ball().position.x(), 0, 'g', 17)
                       .arg(game.score()));
    });
    const std::chrono::nanoseconds frame = 1'000'000'000ns / framesPerSecond;
    std::chrono::nanoseconds now{};
    for (const Input &input : inputs) {
        while (now < input.time) {
            const auto next = std::min((now / frame + 1) * frame, input.time);
            game.advance(next - std::exchange(now, next));
        }
        input.give(game);
    }
    return log;
}

} // namespace

class TestBreakoutGame : public QObject
{
    Q_OBJECT

private slots:
    void classicHasTenRowsOfTenInFiveColours()
    {
        const Game game(Seed{1});
        const BrickWall &wall = game.world().wall();
        QCOMPARE(wall.bricksLeft(), 100);
        QCOMPARE(game.turnsLeft(), 3);
        const std::array colours{Brick::Red, Brick::Orange, Brick::Yellow, Brick::Green, Brick::Cyan};
        for (int row = 0; row < 10; ++row)
            QCOMPARE(wall.brickAt({row, 9}), colours[row / 2]);
        QCOMPARE_GT(wall.boxOf({0, 0}).top(), 6 * BallRadius);
    }

    void customValuesAreKeptInRange()
    {
        Game game(Seed{1});
        game.start({0, 99, -4});
        QCOMPARE(game.setup(), (Setup{1, 10, 1}));
    }

    void ballsLeaveTheMiddleDownwardAtVariedAngles()
    {
        Game game(Seed{1});
        QSet<int> slants;
        for (int count = 0; count < 50; ++count) {
            game.start({});
            game.advance(1s);
            QCOMPARE(game.world().ball().position, QPointF(FieldWidth / 2, FieldHeight / 2));
            QCOMPARE_GT(game.world().ball().direction.y(), 0.5);
            slants.insert(qRound(game.world().ball().direction.x() * 10));
        }
        QCOMPARE_GE(slants.size(), 8);
    }

    void theThirdMissLoses()
    {
        Game game(Seed{1});
        const QSignalSpy finished(&game, &Game::finished);
        for (const int turns : {2, 1, 0}) {
            missBall(game);
            QCOMPARE(game.turnsLeft(), turns);
            QCOMPARE(game.phase(), turns > 0 ? Phase::Serving : Phase::Lost);
        }
        QCOMPARE(finished.count(), 1);
        game.serve();
        QCOMPARE(game.phase(), Phase::Lost);
    }

    void theLastBrickWinsAtOnce()
    {
        Game game(Seed{1});
        const QSignalSpy finished(&game, &Game::finished);
        std::chrono::milliseconds lastBrick{};
        connect(&game, &Game::brickBroken, this, [&] { lastBrick = game.flightTime(); });
        playOut(game);
        QCOMPARE(game.phase(), Phase::Won);
        QCOMPARE(game.flightTime(), lastBrick);
        QCOMPARE(game.score(), 3000);
        QCOMPARE(finished.count(), 1);
        QCOMPARE(finished[0][0].value<Money>(), Money{50});
    }

    /// The classic game shares its world with the arcade game, and must not change with it.
    void aSeededGameEndsOnAKnownStepAtAKnownPlace()
    {
        Game game(Seed{1});
        playOut(game);
        QCOMPARE(game.flightTime().count(), 176'184);
        QCOMPARE(game.world().ball().position, QPointF(30.877880949954122, 93));
    }

    void marksBreakingOutOnce()
    {
        Game game(Seed{1});
        QList<double> heights;
        connect(&game, &Game::brokeOut, this, [&] { heights.append(game.world().ball().position.y() + BallRadius); });
        playOut(game);
        QCOMPARE(heights.size(), 1);
        QVERIFY(heights[0] < WallTop && heights[0] > WallTop - 5);
    }

    void thePaddleStopsAtTheEdges()
    {
        Game game(Seed{1});
        game.aimPaddleAt(-500);
        game.advance(100ms);
        QCOMPARE(game.world().paddle().box().left(), 0);
        game.steerPaddle(Steering::Right);
        for (int count = 0; count < 10; ++count)
            game.advance(200ms);
        QCOMPARE(game.world().paddle().box().right(), FieldWidth);
        QVERIFY(!game.isInMotion());
    }

    void nothingChangesWhilePaused()
    {
        Game game(Seed{1});
        game.serve();
        game.advance(100ms);
        game.pause();
        const QPointF ball = game.world().ball().position;
        game.aimPaddleAt(0);
        game.steerPaddle(Steering::Left);
        game.serve();
        game.advance(10s);
        game.resume();
        for (int count = 0; count < 14; ++count)
            game.advance(100ms);
        QCOMPARE(game.phase(), Phase::GettingReady);
        QCOMPARE(game.world().ball().position, ball);
        QCOMPARE(game.world().paddle().x(), FieldWidth / 2);
        game.advance(120ms);
        QCOMPARE(game.phase(), Phase::Playing);
    }

    void afterAPauseThePaddleGlidesToThePointer()
    {
        Game game(Seed{1});
        game.serve();
        game.pause();
        game.resume();
        game.aimPaddleAt(0);
        game.advance(16ms);
        QCOMPARE_LT(FieldWidth / 2 - game.world().paddle().x(), 15);
        for (int count = 0; count < 5; ++count)
            game.advance(100ms);
        game.aimPaddleAt(300);
        game.advance(16ms);
        QCOMPARE(game.world().paddle().x(), 300);
    }

    void aStallDoesNotCostABall()
    {
        Game game(Seed{1});
        game.serve();
        game.advance(1min);
        QCOMPARE(game.turnsLeft(), 3);
    }

    void theFrameRateDoesNotChangeTheGame()
    {
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
            const QList<Input> inputs = recordGame(seed);
            const QStringList at60 = replay(seed, inputs, 60);
            QCOMPARE_GT(at60.size(), 50);
            for (const int rate : {30, 144, 240})
                QCOMPARE(replay(seed, inputs, rate), at60);
        }
    }
};

RATCADE_TEST_MAIN(TestBreakoutGame)
#include "tst_breakout_game.moc"
