#include "model/achievements/conditions.h"

#include "model/achievements/achievements.h"
#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/game.h"
#include "model/pet/care.h"
#include "model/pet/number_guess.h"
#include "model/rps/series.h"

#include <algorithm>

namespace ratcade {

using enum Achievement;

void watch(const pet::Care &care, Achievements &achievements)
{
    const auto check = [&care, &achievements] {
        if (!care.rat())
            return;
        const pet::Rat &rat = *care.rat();
        achievements.awardIf(NewFriend, true);
        achievements.awardIf(FirstToy, !rat.toys.isEmpty());
        achievements.awardIf(ToyCollector, care.hasEveryToy());
        achievements.awardIf(FavouriteFound, rat.isFavouriteKnown());
        achievements.awardIf(BestFriends, rat.bond == pet::MaxBond);
        achievements.awardIf(PictureOfHealth, std::min(rat.stats.health, rat.stats.happiness) == pet::Stats::Max);
        achievements.awardIf(GoldenYears, rat.stage() == pet::LifeStage::Elder);
        achievements.awardIf(Decorator, care.household().furnishings.size() == std::ssize(pet::Furnishings));

        EnumArray<pet::Plot, bool> isTold{};
        for (const pet::KeptStory &story : care.household().scrapbook)
            isTold[story.plot] = true;
        achievements.awardIf(Storyteller, std::ranges::count(isTold, true) >= goalOf(Storyteller));
    };
    QObject::connect(&care, &pet::Care::changed, &achievements, check);
    QObject::connect(&care, &pet::Care::trickPerformed, &achievements,
                     [&achievements] { achievements.awardIf(FirstTrick, true); });
    check();
}

void watch(const pet::NumberGuess &game, Achievements &achievements)
{
    QObject::connect(&game, &pet::NumberGuess::solved, &achievements, [&game, &achievements] {
        achievements.awardIf(LuckyGuess, game.guessCount() <= goalOf(LuckyGuess));
    });
}

void watch(const breakout::Game &game, Achievements &achievements)
{
    using breakout::Game;
    QObject::connect(&game, &Game::brokeOut, &achievements,
                     [&game, &achievements] { achievements.awardIf(BreakOut, game.isClassic()); });
    QObject::connect(&game, &Game::brickBroken, &achievements, [&game, &achievements] {
        achievements.awardIf(ChainReaction, game.chain() >= goalOf(ChainReaction));
    });
    QObject::connect(&game, &Game::finished, &achievements, [&game, &achievements](Money winnings) {
        const bool isWon = game.phase() == Game::Phase::Won;
        const bool isFastAndLarge =
            game.setup().speed == breakout::Setup::Max && game.world().wall().bricksBroken() >= goalOf(Lightning);
        achievements.awardIf(PocketMoney, winnings > Money{});
        achievements.awardIf(Demolition, isWon && game.isClassic());
        achievements.awardIf(Flawless, isWon && game.isClassic() && game.turnsLeft() == breakout::TurnsPerGame);
        achievements.awardIf(Lightning, isWon && isFastAndLarge);
    });
}

void watch(const breakout::ArcadeGame &game, Achievements &achievements)
{
    QObject::connect(&game, &breakout::ArcadeGame::levelEnded, &achievements,
                     [&achievements](Money winnings) { achievements.awardIf(PocketMoney, winnings > Money{}); });
    QObject::connect(&game, &breakout::ArcadeGame::chainGrew, &achievements, [&game, &achievements] {
        achievements.awardIf(ChainReaction, game.chain() >= goalOf(ChainReaction));
    });
}

void watch(const rps::Series &series, Achievements &achievements)
{
    QObject::connect(&series, &rps::Series::roundPlayed, &achievements, [&series, &achievements] {
        const auto isWin = [](rps::Round round) { return round.outcome() == rps::Outcome::Win; };
        const auto latest = series.rounds().crbegin();
        const auto streak = std::find_if_not(latest, series.rounds().crend(), isWin) - latest;
        achievements.awardIf(HatTrick, streak >= goalOf(HatTrick));
    });
    QObject::connect(&series, &rps::Series::finished, &achievements, [&series, &achievements](Money winnings) {
        const rps::Score score = series.score();
        const bool isWon = score.outcome() == rps::Outcome::Win;
        achievements.awardIf(PocketMoney, winnings > Money{});
        achievements.awardIf(SeriesWinner, isWon);
        achievements.awardIf(Unbeaten, isWon && score.losses == 0 && series.rounds().size() >= goalOf(Unbeaten));
        achievements.awardIf(Marathon, series.rounds().size() >= goalOf(Marathon));
    });
}

} // namespace ratcade
