#include "model/rps/character_habits.h"

#include "model/rps/series.h"

namespace ratcade::rps {
namespace {

/// Counting back from the last game, a right answer is one point of proof and a wrong one costs this many.
constexpr int CostOfWrongAnswer = 2;
/// Luck gets that far with a chance of 0.366 to the power of this.
constexpr int ProofNeeded = 8;

/// Of throws that are equally frequent, the one that got there last.
Throw playersFavourite(std::span<const Round> rounds)
{
    EnumArray<Throw, int> counts{};
    Throw favourite = Throw::Rock;
    for (const Round round : rounds) {
        if (++counts[round.player] >= counts[favourite])
            favourite = round.player;
    }
    return favourite;
}

bool isLastThrowUnpaired(std::span<const Round> rounds)
{
    const auto differs = [last = rounds.back().opponent](Round round) { return round.opponent != last; };
    return (std::find_if(rounds.rbegin(), rounds.rend(), differs) - rounds.rbegin()) % 2 == 1;
}

} // namespace

std::optional<Throw> habitualThrow(Character character, std::span<const Round> rounds, std::optional<Throw> sign)
{
    const Round last = rounds.empty() ? Round() : rounds.back();
    const bool hasJustLost = last.outcome() == Outcome::Win;
    const auto after = [&rounds](std::size_t games, Throw habit) {
        return rounds.size() >= games ? std::optional(habit) : std::nullopt;
    };
    switch (character) {
    case Character::Random:
    case Character::MindReader:
        break;
    case Character::Copycat:
        return after(1, last.player);
    case Character::Clockwork:
        return after(1, throwThatBeats(last.opponent));
    case Character::Tortoise:
        return after(1, hasJustLost ? throwThatBeats(last.player) : last.opponent);
    case Character::Bear:
        return Throw::Rock;
    case Character::Crab:
        return !rounds.empty() && isLastThrowUnpaired(rounds) ? std::optional(last.opponent) : std::nullopt;
    case Character::Rabbit:
        return sign;
    case Character::Frog:
        return after(1, hasJustLost ? last.opponent : throwThatLosesTo(last.opponent));
    case Character::Fox:
        return after(1, throwThatBeats(last.player));
    case Character::Parrot:
        return rounds.size() >= 2 ? std::optional(rounds[rounds.size() - 2].player) : std::nullopt;
    case Character::Elephant:
        return after(1, throwThatBeats(playersFavourite(rounds)));
    case Character::Raccoon: // the bluff beats a player who believes the sign
        return !sign || hasJustLost ? sign : throwThatLosesTo(*sign);
    }
    return std::nullopt;
}

bool showsUseOfHabit(const SeriesState &series)
{
    int proof = 0;
    for (qsizetype game = series.rounds.size() - 1; game >= 0 && proof < ProofNeeded; --game) {
        if (const auto habit =
                habitualThrow(series.character, std::span(series.rounds).first(game), series.signIn(game)))
            proof += series.rounds[game].player == throwThatBeats(*habit) ? 1 : -CostOfWrongAnswer;
    }
    return proof >= ProofNeeded;
}

} // namespace ratcade::rps
