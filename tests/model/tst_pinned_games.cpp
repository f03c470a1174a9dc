// Whole games from fixed seeds, each with the hash of all that happened in it. A hash that changes means that a rule
// has changed, or that the outcome depends on the compiler.

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "model/rps/series.h"
#include "tests/support/digest.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int StepsPerLook = 4;

/// Every brick, and every drop that leaves the level running. It is not from the campaign, which may be redrawn.
PackPointer everythingPack()
{
    Level level = Level{}.resized({12, 10});
    for (int index = 0; index < 12 * 8; ++index) {
        Slot &slot = level.grid[12 + index];
        slot.brick = Bricks[index % 3 == 0 ? index / 3 % Bricks.size() : index % 7].id;
        if (const PowerUp drop = PowerUps[index % PowerUps.size()].id; drop != PowerUp::NextLevel)
            slot.drop = drop;
    }
    return std::make_shared<const Pack>(Pack{.levels = {level}});
}

void addMatch(Digest &digest, const Match &match)
{
    digest.add(match.phase(), match.turnsLeft(), match.chain(), match.world().paddle().box());
    for (const Ball &ball : match.world().balls())
        digest.add(ball.position, ball.direction);
}

/// Now and then the player looks away, so that balls are lost too.
template <typename Aim>
void playOut(Match &match, Digest &digest, Aim aim)
{
    for (int look = 0; !match.isOver(); ++look) {
        match.serve();
        match.aimPaddleAt(look % 2500 > 2200 ? 0 : aim());
        match.advance(StepsPerLook * StepTime);
        if (match.phase() == Match::Phase::Playing)
            addMatch(digest, match);
    }
}

void careForOneDay(pet::Care &care, Random &whim)
{
    const pet::Rat rat = *care.rat();
    if (whim.chance(0.5))
        care.stroke();
    if (whim.chance(0.4))
        care.giveTreat(whim.pick(pet::Treats).id);
    const pet::Toy toy = whim.pick(pet::toysOf(rat.breed));
    if (!care.refusalToVisitVet()) {
        care.visitVet();
    } else if (rat.stats.hunger > 30) {
        care.feed();
    } else if (!care.refusalToBuy(toy)) {
        care.buyToy(toy);
        whim.chance(0.5) ? care.declineNewToy() : care.finishPlay(toy, pet::PlayResult::Finished);
    } else if (!care.refusalToPlay(toy) && whim.chance(0.8)) {
        care.finishPlay(toy, whim.pick(std::array{pet::PlayResult::Finished, pet::PlayResult::Won}));
    } else {
        care.rest();
    }
}

} // namespace

class TestPinnedGames : public QObject
{
    Q_OBJECT

private slots:
    void aClassicGame()
    {
        Game game(Seed{11});
        Bot bot(Seed{12});
        Digest digest;
        playOut(game, digest, [&] { return bot.aim(game.world()); });
        digest.add(game.phase(), game.score(), game.winnings().dollars);
        QCOMPARE_GT(game.world().wall().bricksBroken(), 20);
        QCOMPARE(digest.hex(), u"a3b29f14581ce653"_s);
    }

    void anArcadeLevel_data()
    {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<QString>("hash");
        QTest::newRow("easy") << Difficulty::Easy << u"c51880f3f44be2a9"_s;
        QTest::newRow("normal") << Difficulty::Normal << u"6d5110587a6dc7d8"_s;
        QTest::newRow("hard") << Difficulty::Hard << u"2296814f9bb1d6f7"_s;
    }

    void anArcadeLevel()
    {
        QFETCH(Difficulty, difficulty);
        Digest digest;
        int dropsCaught = 0;
        for (const Seed seed : {Seed{21}, Seed{22}, Seed{23}}) {
            ArcadeGame game(seed, ArcadeGame::Length::WholePack);
            connect(&game, &ArcadeGame::happened, this, [&](const LevelEvent &event) {
                digest.add(event.kind, event.position, event.points);
                dropsCaught += int{event.kind == LevelEvent::Kind::DropCaught};
            });
            game.start(everythingPack(), difficulty);
            Bot bot(seed);
            playOut(game, digest, [&] { return bot.aim(game.simulation()); });
            digest.add(game.phase(), game.score(), game.winnings().dollars);
        }
        QCOMPARE_GT(dropsCaught, 20);
        QTEST(digest.hex(), "hash");
    }

    void thirtyDaysWithARat()
    {
        Wallet wallet(Money{600});
        pet::Care care(wallet, Seed{31});
        care.adopt(pet::Breed::Brown, u"Pip"_s);
        Random whim(Seed{32});
        Digest digest;
        digest.add(care.rat()->personality, care.rat()->favourite);
        for (int day = 0; day < 30; ++day) {
            careForOneDay(care, whim);
            const pet::Rat rat = *care.rat();
            digest.add(rat.stats.hunger, rat.stats.health, rat.stats.happiness, rat.bond, rat.toys,
                       rat.diary.last().action, wallet.balance().dollars);
        }
        QCOMPARE(care.rat()->age, 30);
        QCOMPARE(digest.hex(), u"528082e7f5c28e66"_s);
    }

    void aSeries_data()
    {
        using enum rps::Character;
        QTest::addColumn<rps::Character>("opponent");
        QTest::addColumn<QString>("hash");
        QTest::newRow("computer") << Random << u"c0409fa39c25595e"_s;
        QTest::newRow("copycat") << Copycat << u"c2436f9b7d1a6dd5"_s;
        QTest::newRow("clockwork") << Clockwork << u"04ba3060e136dcf9"_s;
        QTest::newRow("tortoise") << Tortoise << u"5f4ff710fdd6b560"_s;
        QTest::newRow("mind reader") << MindReader << u"7c96244b98d40de8"_s;
    }

    void aSeries()
    {
        QFETCH(rps::Character, opponent);
        rps::Series series(Seed{41});
        Random whim(Seed{42});
        series.start(200, rps::Goal::Games, opponent);
        Digest digest;
        for (int round = 0; series.phase() == rps::Series::Phase::Playing; ++round) {
            series.play(whim.chance(0.4) ? whim.pick(rps::AllThrows) : rps::AllThrows[round / 2 % 3]);
            digest.add(series.rounds().last().player, series.rounds().last().opponent);
        }
        digest.add(series.winnings().dollars);
        QCOMPARE(series.rounds().size(), 200);
        QTEST(digest.hex(), "hash");
    }
};

RATCADE_TEST_MAIN(TestPinnedGames)
#include "tst_pinned_games.moc"
