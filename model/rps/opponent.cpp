#include "model/rps/opponent.h"

#include "model/rps/mind_reader.h"

namespace ratcade::rps {
namespace {

/// The rest of its throws are random, so that a habit takes some watching to find.
constexpr double HabitShare = 0.75;

class CreatureOfHabit : public Opponent
{
public:
    /// Gives the next throw from the last game.
    using Habit = Throw (*)(Round);

    CreatureOfHabit(Habit habit, Random random)
        : m_habit(habit)
        , m_random(random)
    {
    }

    Throw choose() override
    {
        return m_habit && m_last && m_random.chance(HabitShare) ? m_habit(*m_last) : m_random.pick(AllThrows);
    }
    void observe(Round round) override { m_last = round; }

private:
    Habit m_habit;
    Random m_random;
    std::optional<Round> m_last;
};

} // namespace

std::unique_ptr<Opponent> makeOpponent(Character character, Random random)
{
    CreatureOfHabit::Habit habit = nullptr;
    switch (character) {
    case Character::MindReader:
        return std::make_unique<MindReader>(random);
    case Character::Copycat:
        habit = [](Round last) { return last.player; };
        break;
    case Character::Clockwork:
        habit = [](Round last) { return throwThatBeats(last.opponent); };
        break;
    case Character::Tortoise:
        habit = [](Round last) { return last.outcome() == Outcome::Win ? throwThatBeats(last.player) : last.opponent; };
        break;
    case Character::Random:
        break;
    }
    return std::make_unique<CreatureOfHabit>(habit, random);
}

} // namespace ratcade::rps
