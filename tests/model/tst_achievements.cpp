#include "model/achievements/achievements.h"
#include "model/achievements/conditions.h"
#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "model/pet/mini_games.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>
#include <QTest>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// A new game, with nothing given.
struct Arcade
{
    Arcade()
    {
        watch(care, achievements);
        watch(games.guess, achievements);
        watch(breakout, achievements);
        watch(series, achievements);
    }

    void winBreakout(const breakout::Setup &setup)
    {
        breakout::Bot bot(Seed{1});
        breakout.start(setup);
        while (!breakout.isOver()) {
            breakout.serve();
            breakout.aimPaddleAt(bot.aim(breakout.world()));
            breakout.advance(breakout::StepTime);
        }
    }

    void playSeries(int length)
    {
        series.start(length);
        while (series.phase() == rps::Series::Phase::Playing)
            series.play(rps::Throw::Rock);
    }

    void playWith(pet::Toy toy)
    {
        if (pet::infoOf(toy).game == pet::MiniGame::GuessNumber) {
            games.guess.start();
            while (!games.guess.isSolved())
                games.guess.guess((games.guess.lowest() + games.guess.highest()) / 2);
        } else if (pet::infoOf(toy).game == pet::MiniGame::Story) {
            games.story.start();
            care.keepStory({games.story.story().plot, u"Once…"_s});
        }
        care.finishPlay(toy, pet::infoOf(toy).game == pet::MiniGame::GuessNumber ? games.guess.result()
                                                                                 : pet::PlayResult::Finished);
    }

    void spoilTheRatForADay(Random &random)
    {
        const pet::Rat &rat = *care.rat();
        care.performTrick(pet::Trick::Spin);
        if (!rat.isFavouriteKnown())
            care.giveTreat(pet::Treats[rat.treatsTried.size()].id);
        if (wallet.canAfford({450}))
            care.buyFurnishing(random.pick(pet::Furnishings).id);
        if (rat.stats.hunger >= 20) {
            care.feed();
            return;
        }
        if (rat.toys.size() < pet::ToysPerBreed && wallet.canAfford({140}))
            care.buyToy(pet::toysOf(rat.breed)[rat.toys.size()]);
        playWith(rat.newToy.value_or(random.pick(rat.toys)));
    }

    Wallet wallet;
    pet::Care care{wallet, Seed{1}};
    pet::MiniGames games{Random(Seed{2})};
    breakout::Game breakout{Seed{3}};
    rps::Series series{Seed{4}};
    Achievements achievements;
};

} // namespace

class TestAchievements : public QObject
{
    Q_OBJECT

private slots:
    void everyOneIsEarnedOnceByHonestPlay()
    {
        Arcade arcade;
        const QSignalSpy awarded(&arcade.achievements, &Achievements::awarded);
        Random random(Seed{5});
        arcade.care.adopt(pet::Breed::Black, u"Pip"_s);
        for (int day = 0; day < 400; ++day)
            arcade.spoilTheRatForADay(random);
        arcade.winBreakout({});
        arcade.winBreakout({3, 10, breakout::Setup::Max});
        arcade.playSeries(200);
        for (int count = 0; count < 30; ++count)
            arcade.playSeries(5);

        for (const AchievementInfo &achievement : AllAchievements)
            QVERIFY2(arcade.achievements.has(achievement.id), achievement.key.toUtf8().constData());
        QCOMPARE(awarded.count(), std::ssize(AllAchievements));
    }

    void aTinyWallEarnsOnlyPocketMoney()
    {
        Arcade arcade;
        arcade.winBreakout({1, 2, breakout::Setup::Max});
        QCOMPARE(arcade.achievements.earned(), QList{Achievement::PocketMoney});
    }

    void shortSeriesEarnNoLongFeats()
    {
        Arcade arcade;
        for (int count = 0; count < 50; ++count)
            arcade.playSeries(2);
        QCOMPARE(arcade.achievements.earned().size(), 2);
        QVERIFY(arcade.achievements.has(Achievement::SeriesWinner));
    }
};

RATCADE_TEST_MAIN(TestAchievements)
#include "tst_achievements.moc"
