#include "widgets/rps/table/table_scene.h"

#include "widgets/rps/character_words.h"

namespace ratcade::rps {
namespace {

/// A streak is remarked on each time that it has grown by this many games.
constexpr int StreakLength = 3;

} // namespace

Seat Seat::of(Character character)
{
    return {character, CharacterWords::name(character), handOf(character), true};
}

bool TableScene::wasBluff() const
{
    return seats[Side::Far].character == Character::Raccoon && lastSign && *lastSign != rounds.last().opponent;
}

Pose TableScene::pose() const
{
    if (result) {
        using enum Outcome;
        return EnumMap<Outcome, Pose>{{Win, Pose::Beaten}, {Loss, Pose::Triumphant}, {Tie, Pose::Pleased}}[*result];
    }
    if (rounds.isEmpty())
        return Pose::Ready;
    if (isMatchPoint)
        return Pose::Tense;
    const Outcome last = rounds.last().outcome();
    const auto differs = [last](Round round) { return round.outcome() != last; };
    const bool isStreak = (std::find_if(rounds.rbegin(), rounds.rend(), differs) - rounds.rbegin()) % StreakLength == 0;
    if (last == Outcome::Loss)
        return isStreak ? Pose::Smug : Pose::Pleased;
    if (last == Outcome::Tie)
        return Pose::Ready;
    if (wasBluff())
        return Pose::Fooled;
    return isStreak ? Pose::Rattled : Pose::Glum;
}

} // namespace ratcade::rps
