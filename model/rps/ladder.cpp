#include "model/rps/ladder.h"

#include "model/rps/character_habits.h"

namespace ratcade::rps {

Ladder::Ladder(Series &series, QObject *parent)
    : QObject(parent)
    , m_series(series)
{
    connect(&series, &Series::finished, this, &Ladder::settle);
}

void Ladder::restore(const LadderState &state)
{
    m_state = state;
    emit changed();
}

void Ladder::challenge(Character character)
{
    if (isReached(character))
        m_series.restore({.length = WinsNeeded, .goal = Goal::Wins, .character = character, .isOnLadder = true});
}

bool Ladder::canNameHabit() const
{
    const Character character = m_series.state().character;
    return m_state.mayNameHabit && m_series.phase() == Series::Phase::Finished && infoOf(character).hasHabit &&
           !knowsHabitOf(character);
}

QList<Character> Ladder::choicesFor(Character character)
{
    Random random(Seed{static_cast<std::uint64_t>(character)});
    QList<Character> choices;
    while (choices.size() < ChoiceCount - 1) {
        // Signs are there for all to see, so they would fool nobody as the habit of someone who shows none.
        const CharacterInfo other = random.pick(Characters);
        if (other.hasHabit && !other.showsSigns && other.id != character && !choices.contains(other.id))
            choices.append(other.id);
    }
    choices.insert(random.between(0, ChoiceCount - 1), character);
    return choices;
}

Ladder::Naming Ladder::nameHabit(Character habit)
{
    Q_ASSERT(canNameHabit());
    Naming naming = Naming::Wrong;
    if (habit == m_series.state().character)
        naming = showsUseOfHabit(m_series.state()) ? Naming::Credited : Naming::NotShown;
    m_state.mayNameHabit = false;
    if (naming == Naming::Credited) {
        m_state.notebook.append(habit);
        emit habitCredited(habit);
    }
    emit changed();
    return naming;
}

void Ladder::settle()
{
    const SeriesState &series = m_series.state();
    m_state.mayNameHabit = true;
    if (series.isOnLadder && m_series.score().outcome() == Outcome::Win && series.character == nextOpponent() &&
        !isBeaten(series.character)) {
        ++m_state.rungsWon;
        emit beaten(series.character);
    }
    emit changed();
}

} // namespace ratcade::rps
