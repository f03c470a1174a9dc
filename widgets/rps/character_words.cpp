#include "widgets/rps/character_words.h"

namespace ratcade::rps {
namespace {

using Texts = EnumMap<Character, QString>;

} // namespace

QString CharacterWords::name(Character character)
{
    //: The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.
    return Texts{{Character::Random, tr("Computer")},
                 {Character::Copycat, tr("Marmalade")},
                 {Character::Clockwork, tr("Tick-Tock")},
                 {Character::Tortoise, tr("Old Moss")},
                 {Character::MindReader, tr("Mind Reader")}}[character];
}

QString CharacterWords::style(Character character, const Rivalries &rivalries)
{
    if (infoOf(character).hasHabit && rivalries.with(character).series.wins > 0) {
        return Texts{
            {Character::Random, QString()},
            {Character::Copycat, tr("You found it: Marmalade mostly copies your last throw.")},
            {Character::Clockwork, tr("You found it: Tick-Tock mostly goes round rock, paper, scissors.")},
            {Character::Tortoise,
             tr("You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.")},
            {Character::MindReader, QString()}}[character];
    }
    return Texts{{Character::Random, tr("Throws at random. Nobody can read it, and it reads nobody.")},
                 {Character::Copycat, tr("Never takes her eyes off your hand. Beat her to learn her habit.")},
                 {Character::Clockwork, tr("Is as regular as clockwork. Beat him to learn his habit.")},
                 {Character::Tortoise, tr("Hates to change his mind. Beat him to learn his habit.")},
                 {Character::MindReader, tr("Learns your habits as you play, and remembers them.")}}[character];
}

QString CharacterWords::winsGame(Character character)
{
    return Texts{{Character::Random, tr("The computer wins.")},
                 {Character::Copycat, tr("Marmalade wins.")},
                 {Character::Clockwork, tr("Tick-Tock wins.")},
                 {Character::Tortoise, tr("Old Moss wins.")},
                 {Character::MindReader, tr("The Mind Reader wins.")}}[character];
}

QString CharacterWords::takesSeries(Character character)
{
    return Texts{{Character::Random, tr("The computer takes the series.")},
                 {Character::Copycat, tr("Marmalade takes the series.")},
                 {Character::Clockwork, tr("Tick-Tock takes the series.")},
                 {Character::Tortoise, tr("Old Moss takes the series.")},
                 {Character::MindReader, tr("The Mind Reader takes the series.")}}[character];
}

QString CharacterWords::record(const Rivalry &rivalry)
{
    if (rivalry == Rivalry())
        return tr("You have not played each other yet.");
    //: A lifetime record: series won and lost, and then games won and lost.
    return tr("So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.")
        .arg(rivalry.series.wins)
        .arg(rivalry.series.losses)
        .arg(rivalry.games.wins)
        .arg(rivalry.games.losses);
}

} // namespace ratcade::rps
