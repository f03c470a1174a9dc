#pragma once

#include "model/rps/series.h"

namespace ratcade::rps {

/// From the bottom up.
inline constexpr std::array Rungs{Character::Clockwork, Character::Bear,     Character::Copycat, Character::Crab,
                                  Character::Rabbit,    Character::Tortoise, Character::Frog,    Character::Fox,
                                  Character::Elephant,  Character::Parrot,   Character::Raccoon, Character::MindReader};
inline constexpr int RungCount = Rungs.size();

/// RungCount for a character who is not on the ladder.
constexpr int rungOf(Character character)
{
    return static_cast<int>(std::ranges::find(Rungs, character) - Rungs.begin());
}

struct LadderState
{
    int rungsWon = 0;
    /// Whose habits have been credited.
    QList<Character> notebook;
    /// Whether the one try that a finished series gives is left.
    bool mayNameHabit = false;

    friend bool operator==(const LadderState &, const LadderState &) = default;
};

/// The player's climb, one match for each rung, and the notebook of habits. A habit goes by its owner's Character.
class Ladder : public QObject
{
    Q_OBJECT

public:
    enum class Naming { Credited, NotShown, Wrong };

    static constexpr int WinsNeeded = 10;
    static constexpr int ChoiceCount = 4;

    /// Its matches are played in \a series, which must outlive it.
    explicit Ladder(Series &series, QObject *parent = nullptr);

    const LadderState &state() const { return m_state; }
    void restore(const LadderState &state);

    bool isReached(Character character) const { return rungOf(character) <= std::min(m_state.rungsWon, RungCount - 1); }
    bool isBeaten(Character character) const { return rungOf(character) < m_state.rungsWon; }
    bool knowsHabitOf(Character character) const { return m_state.notebook.contains(character); }
    /// The lowest who is not beaten, or the one at the top.
    Character nextOpponent() const { return Rungs[std::min(m_state.rungsWon, RungCount - 1)]; }

    /// Replaces the series. Does nothing unless \a character is reached.
    void challenge(Character character);

    /// True once after each series, on the ladder or not, against a habit that is not in the notebook.
    bool canNameHabit() const;
    /// The habit of \a character among others. They never change, or comparing two lists would give it away.
    static QList<Character> choicesFor(Character character);
    /// Requires canNameHabit().
    Naming nameHabit(Character habit);

signals:
    /// For the first time.
    void beaten(ratcade::rps::Character character);
    void habitCredited(ratcade::rps::Character character);
    void changed();

private:
    void settle();

    Series &m_series;
    LadderState m_state;
};

} // namespace ratcade::rps
