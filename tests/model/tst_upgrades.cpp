#include "model/breakout/arcade/level_maker.h"
#include "model/breakout/arcade/made_packs.h"
#include "tests/support/fallible_player.h"
#include "tests/support/played_level.h"
#include "tests/support/test_main.h"
#include <set>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

using Kind = LevelEvent::Kind;

Loadout only(Upgrade upgrade, int copies = 1)
{
    Loadout loadout{};
    loadout[upgrade] = copies;
    return loadout;
}

void playUntilChoice(ArcadeGame &game)
{
    for (FalliblePlayer player(Seed{1}); game.offers().isEmpty() && !game.isOver();)
        player.step(game);
}

} // namespace

class TestUpgrades : public QObject
{
    Q_OBJECT

private slots:
    void eachChangesTheGameInAWayOfItsOwn()
    {
        const PackPointer pack = makePack(Made::Midnight, {Seed{3}});
        const auto storyWith = [&pack](const Loadout &loadout) {
            ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
            game.start(pack, Difficulty::Normal, 3);
            RunState state = *game.state();
            state.loadout = loadout;
            state.levelState.balls.clear();
            for (int index = 0; CellState & cell : state.levelState.cells) // so that drops of each kind are caught
                cell.drop = index++ % 2 == 0 ? std::optional(index % 3 == 0 ? PowerUp::Weak : PowerUp::Gun) : cell.drop;
            game.continueFrom(pack, state);
            FalliblePlayer player(Seed{1});
            qint64 effectSteps = 0;
            for (int step = 0; step < 60 * StepsPerSecond && !game.isOver() && game.offers().isEmpty(); ++step) {
                if (step % 5000 > 4000) // looks away, and loses the ball
                    game.step({{{PaddleInput::Move::Aim, 0, true}}});
                else
                    player.step(game);
                effectSteps += game.simulation().effects().running().size();
            }
            return std::tuple(effectSteps, game.score(), game.turnsLeft(), game.world().paddle().x(),
                              game.simulation().state().seed);
        };
        std::set stories{storyWith({})};
        for (const UpgradeInfo &upgrade : Upgrades) {
            if (upgrade.id != Upgrade::SpareTurn)
                QVERIFY2(stories.insert(storyWith(only(upgrade.id, MaxCopies))).second,
                         upgrade.key.toLatin1().constData());
        }
    }

    void copiesFireMoreOftenAndOneSetsOffAnother()
    {
        const QByteArray wall = "22222222222222" + QByteArray("/22222222222222").repeated(9);
        const auto firingsOf = [&wall](Upgrade upgrade, const Loadout &loadout) {
            PlayedLevel level(wall, loadout);
            for (int step = 0; step < 15 * StepsPerSecond; ++step) {
                level.ball().idleSteps = 0; // it stays on the paddle
                level.runUntil(Kind::BallLost, StepSeconds);
            }
            return std::ranges::count_if(level.events, [upgrade](const LevelEvent &event) {
                return event.kind == Kind::UpgradeFired && event.upgrade == upgrade;
            });
        };
        QCOMPARE(firingsOf(Upgrade::RatPack, only(Upgrade::RatPack)), 3);
        Loadout both = only(Upgrade::RatPack, 3);
        QCOMPARE(firingsOf(Upgrade::RatPack, both), 9);
        both[Upgrade::Lightning] = 1;
        QCOMPARE(firingsOf(Upgrade::Lightning, both), 2);
    }

    void noBallIsServedUntilOneOfThreeIsChosen()
    {
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.start(makePack(Made::Midnight, {Seed{1}}), Difficulty::Assist);
        playUntilChoice(game);
        const QList<Upgrade> offers = game.offers();
        QCOMPARE(QSet(offers.begin(), offers.end()).size(), 3);
        game.serve();
        QCOMPARE(game.phase(), Match::Phase::Serving);
        game.choose(*std::ranges::find_if(EnumValues<Upgrade>, [&](Upgrade other) { return !offers.contains(other); }));
        QVERIFY(game.loadout() == Loadout{});
        game.choose(offers.constLast());
        QVERIFY(game.loadout() == only(offers.constLast()));
        game.serve();
        QCOMPARE(game.phase(), Match::Phase::Playing);
    }

    void aDayGivesEveryoneTheSameLevelsAndOffers()
    {
        const QDate day(2027, 3, 1);
        ArcadeGame mine(Seed{1}, ArcadeGame::Length::WholePack);
        ArcadeGame yours(Seed{2}, ArcadeGame::Length::WholePack);
        mine.start(makePack(Made::Daily, {dailySeed(day)}), Difficulty::Assist);
        yours.start(makePack(Made::Daily, {dailySeed(day)}), Difficulty::Assist);
        QVERIFY(mine.state() == yours.state());
        QVERIFY(makePack(Made::Daily, {dailySeed(day.addDays(1))})->levels != mine.pack()->levels);
        playUntilChoice(mine);
        playUntilChoice(yours);
        QVERIFY(mine.offers() == yours.offers());
    }

    void anEndlessRunOutlastsSevenLevels()
    {
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.start(makePack(Made::Endless, {Seed{1}}), Difficulty::Assist);
        for (FalliblePlayer player(Seed{1}); game.levelIndex() < 2 * LevelsPerRun; player.step(game))
            QVERIFY(!game.isOver());
        QCOMPARE(std::reduce(game.loadout().begin(), game.loadout().end()), 2 * LevelsPerRun - 1);
    }

    void noMadeLevelSealsABrickIn()
    {
        for (int seed = 0; seed < 300; ++seed) {
            const PlayedLevel level(makeLevel(static_cast<Seed>(seed), seed % 20));
            const BrickField &bricks = level.simulation.bricks();
            QCOMPARE_GE(bricks.requiredLeft(), 24);
            for (int index = 0; index + 15 < bricks.cells().size(); ++index) {
                const auto isSteel = [&](int step) { return bricks.cells()[index + step].brick == Brick::Steel; };
                QVERIFY(!isSteel(0) || !(isSteel(1) || isSteel(13) || isSteel(14) || isSteel(15)));
            }
        }
    }
};

RATCADE_TEST_MAIN(TestUpgrades)
#include "tst_upgrades.moc"
