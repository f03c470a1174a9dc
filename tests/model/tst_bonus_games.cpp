#include "tests/support/fallible_player.h"
#include "tests/support/played_level.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

using Kind = LevelEvent::Kind;

struct PlayedBonus : PlayedLevel
{
    explicit PlayedBonus(Bonus kind)
        : PlayedLevel(BonusGame::levelFor(kind))
    {
    }

    const BonusState &state() const { return simulation.bonus()->state(); }

    void hitFromBelow(Cell cell)
    {
        const QRectF box = simulation.world().wall().boxOf(cell);
        shoot({box.center().x(), box.bottom() + BallRadius + 1}, {0, -1});
        runUntil(Kind::RoundWon, 3 * StepSeconds);
    }

    /// With the ball kept on the paddle.
    double secondsUntilOver()
    {
        int steps = 0;
        for (; !simulation.isCleared() && steps < 100 * StepsPerSecond; ++steps) {
            ball().idleSteps = 0;
            simulation.step();
        }
        return steps * StepSeconds;
    }

    int pointsWon() const
    {
        return std::transform_reduce(events.begin(), events.end(), 0, std::plus(), std::mem_fn(&LevelEvent::points));
    }
};

} // namespace

class TestBonusGames : public QObject
{
    Q_OBJECT

private slots:
    void eachEndsByItsOwnRuleIfNothingIsDone()
    {
        QCOMPARE(qRound(PlayedBonus(Bonus::JumpingJack).secondsUntilOver()), 15);
        QCOMPARE(qRound(PlayedBonus(Bonus::Outbreak).secondsUntilOver()), 14); // seven more make ten
        QCOMPARE(qRound(PlayedBonus(Bonus::Barrier).secondsUntilOver()), 51);
        QCOMPARE(qRound(PlayedBonus(Bonus::Hunter).secondsUntilOver()), 30);
        QCOMPARE_LT(PlayedBonus(Bonus::Defender).secondsUntilOver(), 36);
    }

    void jumpingJackPaysMoreAndAllowsLessEachRound()
    {
        PlayedBonus game(Bonus::JumpingJack);
        for (int round = 0; round < 2; ++round)
            game.hitFromBelow(game.simulation.bricks().requiredCells().constFirst());
        QCOMPARE(game.pointsWon(), 2000 + 2500);
        QCOMPARE(game.simulation.bonus()->secondsLeft(), 14);
    }

    void clearingAnOutbreakWinsTheRound()
    {
        PlayedBonus game(Bonus::Outbreak);
        for (int brick = 0; brick < 3; ++brick)
            game.hitFromBelow(game.simulation.bricks().requiredCells().constLast());
        QCOMPARE(game.pointsWon(), 3 * 400 + 6000);
        QCOMPARE(game.state().round, 1);
    }

    void reachingTheTopBreaksTheBarrier()
    {
        PlayedBonus game(Bonus::Barrier);
        const int first = game.simulation.requiredLeft();
        game.shoot({360, 12}, {1, -0.4});
        QVERIFY(game.runUntil(Kind::RoundWon, 0.1));
        QCOMPARE(game.pointsWon(), 6000);
        QCOMPARE_GT(game.simulation.requiredLeft(), first);
        QVERIFY(game.ball().heldAt);
    }

    void aWrongDuckCostsTheLitOne()
    {
        PlayedBonus game(Bonus::SittingDucks);
        game.hitFromBelow(game.state().mark);
        game.hitFromBelow(game.state().mark);
        QCOMPARE(game.pointsWon(), 6000 + 7000);
        QCOMPARE_LT(game.ball().position.y(), 30);
        const Cell lit = game.state().mark;
        QList<Cell> others = game.simulation.bricks().requiredCells();
        QVERIFY(others.removeOne(lit));
        game.hitFromBelow(others.constFirst());
        QVERIFY(game.simulation.bricks().requiredCells() == others);
    }

    void theHunterIsSteeredOnToItsPreyOrIntoTheFrame()
    {
        PlayedBonus game(Bonus::Hunter);
        const auto leadsToPrey = [&game](const BonusGame::Arrow &arrow) {
            return game.simulation.bricks()
                .at({game.state().mark.row + arrow.way.y(), game.state().mark.column + arrow.way.x()})
                .brick;
        };
        game.hitFromBelow(std::ranges::find_if(BonusGame::Arrows, [&](const auto &arrow) {
                              return leadsToPrey(arrow).has_value();
                          })->cell);
        QCOMPARE(game.pointsWon(), 6000);
        for (int hit = 0; hit < 4; ++hit)
            game.hitFromBelow(BonusGame::Arrows.front().cell);
        QVERIFY(game.simulation.isCleared());
    }

    void aWaveOfDefenderEndsWithItsQuota()
    {
        PlayedBonus game(Bonus::Defender);
        while (game.state().round == 0) {
            game.simulation.beginTurn();
            game.runUntil(Kind::CellChanged, 2);
            game.hitFromBelow(game.simulation.bricks().requiredCells().constLast());
        }
        QCOMPARE(game.pointsWon(), 5 * 400 + 5000);
    }

    void oneFollowsEveryFourthLevelAndCostsNoTurn()
    {
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.start(packFrom(packText(QByteArrayList(5, "./r"))), {.hasBonusLevels = true});
        QByteArray order = "L";
        connect(&game, &ArcadeGame::levelBegan, [&] { order += game.simulation().bonus() ? 'B' : 'L'; });
        while (!game.isOver())
            game.step({{{PaddleInput::Move::Aim, 0, true}}});
        QCOMPARE(order, "LLLLBL");
        QCOMPARE(game.turnsLeft(), infoOf(Difficulty::Normal).lives);
    }
};

RATCADE_TEST_MAIN(TestBonusGames)
#include "tst_bonus_games.moc"
