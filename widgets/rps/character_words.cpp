#include "widgets/rps/character_words.h"

namespace ratcade::rps {
namespace {

QString pick(Character character, const std::array<QString, Characters.size()> &texts)
{
    return texts[static_cast<std::size_t>(character)];
}

} // namespace

QString CharacterWords::name(Character character)
{
    //: The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.
    return pick(character, {tr("Computer"), tr("Marmalade"), tr("Tick-Tock"), tr("Old Moss"), tr("Mind Reader")});
}

QString CharacterWords::style(Character character, const Rivalries &rivalries)
{
    if (infoOf(character).hasHabit && rivalries.with(character).series.wins > 0) {
        return pick(
            character,
            {QString(), tr("You found it: Marmalade mostly copies your last throw."),
             tr("You found it: Tick-Tock mostly goes round rock, paper, scissors."),
             tr("You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won."),
             QString()});
    }
    return pick(character, {tr("Throws at random. Nobody can read it, and it reads nobody."),
                            tr("Never takes her eyes off your hand. Beat her to learn her habit."),
                            tr("Is as regular as clockwork. Beat him to learn his habit."),
                            tr("Hates to change his mind. Beat him to learn his habit."),
                            tr("Learns your habits as you play, and remembers them.")});
}

QString CharacterWords::winsGame(Character character)
{
    return pick(character, {tr("The computer wins."), tr("Marmalade wins."), tr("Tick-Tock wins."),
                            tr("Old Moss wins."), tr("The Mind Reader wins.")});
}

QString CharacterWords::takesSeries(Character character)
{
    return pick(character, {tr("The computer takes the series."), tr("Marmalade takes the series."),
                            tr("Tick-Tock takes the series."), tr("Old Moss takes the series."),
                            tr("The Mind Reader takes the series.")});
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
