#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/records.h"
#include "model/breakout/bot.h"
#include "tests/support/levels.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace std::chrono_literals;

namespace {

using Phase = Match::Phase;
using Length = ArcadeGame::Length;

/// Lets the bot play until the game is over or \a until holds.
void play(ArcadeGame &game, const std::function<bool()> &until = {})
{
    Bot bot(Seed{1});
    while (!game.isOver() && !(until && until()) && game.flightTime() < 3h) {
        game.serve();
        game.aimPaddleAt(bot.aim(game.simulation()));
        game.advance(2 * StepTime);
    }
}

void lose(ArcadeGame &game)
{
    while (!game.isOver()) {
        game.serve();
        game.aimPaddleAt(game.world().ball().position.x() < FieldWidth / 2 ? FieldWidth : 0);
        game.advance(StepTime);
    }
}

} // namespace

class TestArcadeGame : public QObject
{
    Q_OBJECT

private slots:
    void theCampaignHasNamedLevelsAndEveryKindOfBrick()
    {
        QSet<QString> titles;
        QSet<int> families;
        for (const Level &level : campaign().levels) {
            QVERIFY(level.isPlayable() && level.backdrop);
            titles.insert(level.title);
            const qsizetype before = families.size();
            for (const Slot &slot : level.grid)
                families.insert(int(infoOf(slot.brick.value_or(Brick::Red)).family));
            QCOMPARE_LE(families.size() - before, 1); // one by one
        }
        QCOMPARE(titles.size(), 55);                      // the bosses share the empty one
        QCOMPARE(families.size(), EnumCount<Family> - 1); // all but the leafy bricks, which only grow
    }

    void aBotFinishesTheCampaignAtEveryDifficulty()
    {
        for (const DifficultyInfo &difficulty : Difficulties) {
            ArcadeGame game(Seed{1}, Length::WholePack);
            const QSignalSpy levels(&game, &ArcadeGame::levelEnded);
            game.start(std::make_shared<const Pack>(campaign()), difficulty.id);
            play(game);
            QCOMPARE(game.phase(), Phase::Won);
            QCOMPARE(levels.count(), 48); // without the side levels
        }
    }

    void levelsWithNothingToBreakAreSkipped()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        QList<int> played;
        connect(&game, &ArcadeGame::levelBegan, this, [&] { played.append(game.levelIndex()); });
        game.start(packFrom(packText({"X=", "r", "??", "r", ".."})), Difficulty::Normal);
        play(game);
        QCOMPARE(played, (QList{1, 3}));
        QCOMPARE(game.phase(), Phase::Won);
    }

    void lastBricksThatBreakTogetherAdvanceOneLevelOnce()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        const QSignalSpy ended(&game, &ArcadeGame::levelEnded);
        game.start(packFrom(packText({"********/********", "r", "r"})), Difficulty::Normal);
        play(game, [&] { return game.levelIndex() != 0; });
        QCOMPARE(game.levelIndex(), 1);
        QCOMPARE(ended.count(), 1);
        QCOMPARE(game.winnings(), Money{4});
    }

    void aGameThatIsGivenUpIsPaidAndAnEmptyPackStartsNothing()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        game.start(packFrom(packText({"rrrrrrrrrrrr"})), Difficulty::Normal);
        play(game, [&] { return game.simulation().bricksBroken() == 8; });
        const QSignalSpy paid(&game, &ArcadeGame::levelEnded);
        game.start(packFrom(packText({"X"})), Difficulty::Normal);
        QCOMPARE(game.simulation().bricksBroken(), 8);
        game.start(game.pack(), Difficulty::Normal);
        QCOMPARE(paid.count(), 1);
        QCOMPARE(paid[0][0].value<Money>(), Money{1});
    }

    void aSaveWhileALevelIsCelebratedGoesOnAtTheNextAndPaysNothingAgain()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        game.start(packFrom(packText({"rrrrrrrr", "rrr"})), Difficulty::Normal);
        play(game, [&] { return game.phase() == Phase::LevelCleared; });
        const RunState saved = *game.state();
        const QSignalSpy paid(&game, &ArcadeGame::levelEnded);
        game.restore(game.pack(), saved);
        game.resume();
        QCOMPARE(game.phase(), Phase::Serving);
        QCOMPARE(game.simulation().bricksAtStart(), 3);
        QCOMPARE(game.winnings(), Money{2});

        game.restore(packFrom(packText({"rrrrrrrr"})), saved); // the next level has since been deleted
        QCOMPARE(game.phase(), Phase::Won);
        QVERIFY(paid.isEmpty());
    }

    void dropsGiveAndTakeLivesAndEndLevels()
    {
        const PackPointer pack = packFrom(packText({"r......r", "r"}));
        const auto afterCatching = [&pack](PowerUp power, int lives) {
            ArcadeGame game(Seed{1}, Length::WholePack);
            game.start(pack, Difficulty::Normal);
            RunState state = *game.state();
            state.lives = lives;
            state.levelState.drops = {{power, {FieldWidth / 2, PaddleY}}};
            game.restore(pack, state);
            game.resume();
            game.serve();
            game.advance(StepTime);
            return std::pair(game.turnsLeft(), game.phase());
        };
        QCOMPARE(afterCatching(PowerUp::ExtraLife, 2), std::pair(3, Phase::Playing));
        QCOMPARE(afterCatching(PowerUp::ExtraLife, 10), std::pair(10, Phase::Playing));
        QCOMPARE(afterCatching(PowerUp::LoseLife, 2), std::pair(1, Phase::Playing));
        QCOMPARE(afterCatching(PowerUp::LoseLife, 1), std::pair(0, Phase::Lost));
        QCOMPARE(afterCatching(PowerUp::NextLevel, 2), std::pair(2, Phase::LevelCleared));
    }

    void theLastFifthOfALevelMayBeSkipped()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        game.start(packFrom(packText({"rrrrrrrrrr", "r"})), Difficulty::Normal);
        game.skipLevel();
        play(game, [&] { return game.canSkipLevel(); });
        QCOMPARE(game.simulation().bricks().requiredLeft(), 2);
        const int score = game.score();
        game.skipLevel();
        QCOMPARE(game.levelIndex(), 1);
        QCOMPARE(game.score(), score);
    }

    void recordsAreKeptByPackAndDifficulty()
    {
        ArcadeGame game(Seed{1}, Length::WholePack);
        Records records;
        records.follow(game);
        const PackPointer pack = packFrom(packText({"r", "33333333333333/33333333333333/rrrrrrrrrrrrrr"}));
        for (int count = 0; count < 30; ++count) {
            game.start(pack, Difficulty::Hard);
            play(game, [&] { return game.levelIndex() == 1; });
            lose(game);
        }
        game.start(pack, Difficulty::Easy);
        play(game, [&] { return game.score() > 0; });
        game.start(pack, Difficulty::Normal); // gives the easy game up

        const PackRecord record = records.all().value(pack->id);
        QCOMPARE(record.levelReached, 1);
        QVERIFY(!record.isCompleted);
        QCOMPARE(record.scores[Difficulty::Easy].size(), 1);
        QCOMPARE(record.scores[Difficulty::Normal].size(), 0);
        const QList<HighScore> &hard = record.scores[Difficulty::Hard];
        QCOMPARE(hard.size(), PackRecord::MaxScores);
        QVERIFY(std::ranges::is_sorted(hard, std::greater(), &HighScore::score));
    }
};

RATCADE_TEST_MAIN(TestArcadeGame)
#include "tst_arcade_game.moc"
