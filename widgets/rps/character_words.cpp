#include "widgets/rps/character_words.h"

#include "widgets/rps/ladder/habit_words.h"

namespace ratcade::rps {

QString CharacterWords::name(Character character)
{
    return EnumMap<Character, QString>{{Character::Random, tr("Computer")},
                                       //: A ginger cat.
                                       {Character::Copycat, tr("Marmalade")},
                                       //: An alarm clock.
                                       {Character::Clockwork, tr("Tick-Tock")},
                                       //: A tortoise.
                                       {Character::Tortoise, tr("Old Moss")},
                                       //: An owl.
                                       {Character::MindReader, tr("Mind Reader")},
                                       //: The name of a bear.
                                       {Character::Bear, tr("Boulder")},
                                       //: The name of a crab.
                                       {Character::Crab, tr("Pinch")},
                                       //: The name of a rabbit, a she.
                                       {Character::Rabbit, tr("Clover")},
                                       //: The name of a frog, a she.
                                       {Character::Frog, tr("Puddle")},
                                       //: The name of a fox.
                                       {Character::Fox, tr("Rusty")},
                                       //: The name of a parrot.
                                       {Character::Parrot, tr("Echo")},
                                       //: The name of an elephant, a she, who counts everything.
                                       {Character::Elephant, tr("Tally")},
                                       //: The name of a raccoon.
                                       {Character::Raccoon, tr("Bandit")}}[character];
}

QString CharacterWords::style(Character character, const Ladder &ladder)
{
    return ladder.knowsHabitOf(character) ? HabitWords::of(character).rule : hint(character);
}

QString CharacterWords::hint(Character character)
{
    return EnumMap<Character, QString>{
        {Character::Random, tr("Throws at random. Nobody can read it, and it reads nobody.")},
        {Character::Copycat, tr("Never takes her eyes off your hand.")},
        {Character::Clockwork, tr("Is as regular as clockwork.")},
        {Character::Tortoise, tr("Hates to change his mind.")},
        {Character::MindReader, tr("Learns your habits as you play, and remembers them.")},
        {Character::Bear, tr("Knows what he likes.")},
        {Character::Crab, tr("Has two claws, and both want a turn.")},
        {Character::Rabbit, tr("Cannot keep a secret. Look at her closely.")},
        {Character::Frog, tr("Only sits still when she is sulking.")},
        {Character::Fox, tr("Is always ready for what you did a moment ago.")},
        {Character::Parrot, tr("Takes a while to answer.")},
        {Character::Elephant, tr("Counts everything and forgets nothing.")},
        {Character::Raccoon, tr("Tells you what he will throw. Would he lie?")}}[character];
}

QString CharacterWords::winsGame(Character character)
{
    if (character == Character::Random)
        return tr("The computer wins.");
    //: %1 is the name of an opponent.
    return character == Character::MindReader ? tr("The Mind Reader wins.") : tr("%1 wins.").arg(name(character));
}

QString CharacterWords::takesSeries(Character character)
{
    if (character == Character::Random)
        return tr("The computer takes the series.");
    return character == Character::MindReader ? tr("The Mind Reader takes the series.")
                                              //: %1 is the name of an opponent.
                                              : tr("%1 takes the series.").arg(name(character));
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
