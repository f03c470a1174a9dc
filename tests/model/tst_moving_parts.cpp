#include "model/breakout/bot.h"
#include "model/save/save_format.h"
#include "tests/support/fallible_player.h"
#include "tests/support/played_level.h"
#include "tests/support/test_main.h"

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

using Kind = LevelEvent::Kind;

QByteArray withOneBrick(const QByteArray &parts)
{
    return "r............." + emptyRows(15) + '/' + parts;
}

/// Parts that cross each other, the walls and the bricks, as only a mischievous author would place them.
Level tangle(Random &random)
{
    const int columns = random.pick(std::array{3, 8, 14, 14, 40});
    Level level = Level{}.resized({columns, random.between(2, 20)});
    for (Slot &slot : level.grid)
        slot.brick =
            random.chance(0.12) ? std::optional(random.pick(std::array{Brick::Wall, Brick::Tough3})) : std::nullopt;
    level.grid.first() = {Brick::Healing3};
    level.scattered = {{PowerUp::SplitBalls, 3}};
    const auto anyCell = [&] { return QPoint{random.between(0, columns - 1), random.between(0, level.rows() - 1)}; };
    for (int count = 0; count < 8; ++count) {
        const Part part{random.pick(EnumValues<PartKind>), anyCell(), anyCell(),
                        random.pick(std::array{Brick::Steel, Brick::Tough3}), random.pick(EnumValues<Boss>)};
        if (part.kind != PartKind::Boss || !level.has(PartKind::Boss))
            level.parts.append(part);
    }
    return level;
}

} // namespace

class TestMovingParts : public QObject
{
    Q_OBJECT

private slots:
    void noBallTunnelsThroughOrIsTrappedByAPart()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            Random random(static_cast<Seed>(seed));
            PlayedLevel level(tangle(random), {}, random.fork());
            Bot bot(random.fork());
            World &world = level.simulation.world();
            int stepsAtRest = 0;
            for (int step = 0; step < 30 * StepsPerSecond && !level.simulation.isCleared(); ++step) {
                level.simulation.releaseBalls();
                world.paddle().aimAt(bot.aim(world));
                const QPointF before = level.ball().position;
                level.runUntil(Kind::BossBeaten, StepSeconds);
                for (const Ball &ball : world.balls()) {
                    QVERIFY2(world.isFree(ball), qPrintable(u"Seed %1, step %2"_s.arg(seed).arg(step)));
                    QCOMPARE_LE(length(ball.position - ball.previous), ball.speed * StepSeconds + 1e-6);
                    QCOMPARE_LE(ball.idleSteps, 10 * StepsPerSecond);
                }
                stepsAtRest = level.ball().position == before ? stepsAtRest + 1 : 0;
                QCOMPARE_LT(stepsAtRest, StepsPerSecond);
            }
        }
    }

    void aLevelWithPartsGoesOnFromASaveAsItWouldHave()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            Random random(static_cast<Seed>(seed));
            const Level level = seed <= 6 ? BonusGame::levelFor(EnumValues<Bonus>[seed - 1]) : tangle(random);
            const auto pack = std::make_shared<const Pack>(Pack{.levels = {level}});
            ArcadeGame game(random.fork(), ArcadeGame::Length::WholePack);
            ArcadeGame copy(Seed{}, ArcadeGame::Length::WholePack);
            game.start(pack, {.difficulty = Difficulty::Normal, .perk = random.pick(EnumValues<Upgrade>)});
            QObject::connect(&game, &Match::stepped, &copy, &Match::step);
            FalliblePlayer player(random.fork());
            for (int step = 0; step < 20 * StepsPerSecond && !game.isOver(); ++step) {
                if (step % 701 == 0) {
                    QVERIFY(step == 0 || copy.state() == game.state());
                    const save::Decoded decoded = save::decode(save::encode({.run = game.state()}));
                    QVERIFY(std::holds_alternative<save::SaveData>(decoded));
                    copy.continueFrom(pack, *std::get<save::SaveData>(decoded).run);
                }
                player.step(game);
            }
            QCOMPARE(copy.score(), game.score());
        }
    }

    void aShuttleMustBeBrokenLikeAnyBrick()
    {
        PlayedLevel level(".............." + emptyRows(8) + "/part: shuttle 2 7,8 7,8");
        QCOMPARE(level.simulation.requiredLeft(), 1);
        level.shoot({334, 300}, {0.01, -1});
        QVERIFY(level.runUntil(Kind::PartHit, 1));
        QCOMPARE_GT(level.ball().direction.y(), 0);
        level.shoot({334, 300}, {0.01, -1});
        QVERIFY(level.runUntil(Kind::PartBroken, 1));
        QVERIFY(level.simulation.isCleared());
    }

    void aPortalCarriesABallOnceAndKeepsItsDirection()
    {
        PlayedLevel level(withOneBrick("part: portal 3,14 12,6"));
        level.shoot({128, 450}, {0, -1});
        QVERIFY(level.runUntil(Kind::Carried, 1));
        QCOMPARE(level.ball().position.toPoint(), QPoint(591, 141));
        QCOMPARE(level.ball().direction, QPointF(0, -1));
        QVERIFY(!level.runUntil(Kind::Carried, 0.3));
    }

    void aSwitchRemovesTheBricksThatAdjoinItsTarget()
    {
        PlayedLevel level("r===.==......." + emptyRows(12) + "/part: switch 10,12 3,1");
        level.shoot({488, 400}, {0, -1});
        QVERIFY(level.runUntil(Kind::PartBroken, 1));
        QCOMPARE(level.simulation.world().wall().bricksLeft(), 3);
        QVERIFY(level.simulation.bricks().at({0, 5}).brick);
    }

    void windBendsABallTheWayItBlows()
    {
        for (const auto &[part, side] : {std::pair("part: wind 1,5 14,16", 1), std::pair("part: wind 14,5 1,16", -1)}) {
            PlayedLevel level(withOneBrick(part));
            level.shoot({360, 400}, {0, -1});
            level.runUntil(Kind::BallLost, 0.5);
            QCOMPARE_GT(level.ball().direction.x() * side, 0.3);
        }
    }

    void cheeseIsFoundByTouch()
    {
        PlayedLevel level(withOneBrick("part: cheese 8,8"));
        level.shoot({385, 400}, {0, -1});
        QVERIFY(level.runUntil(Kind::CheeseFound, 1));
        QVERIFY(level.simulation.progress().hasCheese);
        QCOMPARE(level.ball().direction, QPointF(0, -1));
    }

    void aSpidersWebHoldsThePaddle()
    {
        PlayedLevel level(withOneBrick("part: spider 7,14 7,14"));
        level.ball().heldAt = 40;
        QVERIFY(level.runUntil(Kind::PaddleStruck, 8));
        QVERIFY(level.simulation.effects().has(PowerUp::Freeze));
    }

    void everyBossWarnsGoesThroughItsPhasesAndCanBeBeaten()
    {
        const auto pack = std::make_shared<const Pack>(campaign());
        for (int index = LevelsPerWorld - 1; index < CampaignLevels; index += LevelsPerWorld) {
            ArcadeGame game(Seed{1}, ArcadeGame::Length::OneLevel);
            game.start(pack, Difficulty::Assist, index);
            QSet<int> phases;
            int attacks = 0;
            for (FalliblePlayer player(Seed{1}); !game.isOver();) {
                const bool wasWarning = game.simulation().boss()->isAboutToAttack();
                const auto thrown = game.simulation().missiles().size();
                QVERIFY(!game.canSkipLevel());
                player.step(game);
                const QList<Missile> &missiles = game.simulation().missiles();
                const bool hasAttacked = missiles.size() > thrown && !game.simulation().parts().has(PartKind::Spider);
                QVERIFY(!hasAttacked || wasWarning);
                attacks += int{hasAttacked};
                phases.insert(game.simulation().boss()->state().phase);
            }
            QCOMPARE(game.phase(), Match::Phase::Won);
            QCOMPARE(phases, (QSet{0, 1, 2}));
            QCOMPARE_GT(attacks, 0);
        }
    }
};

RATCADE_TEST_MAIN(TestMovingParts)
#include "tst_moving_parts.moc"
