#include "model/rps/opponent.h"

#include "model/rps/character_habits.h"
#include "model/rps/mind_reader.h"

namespace ratcade::rps {
namespace {

/// The rest of its throws are random, so that a habit takes some watching to find.
constexpr double HabitShare = 0.75;

class CreatureOfHabit : public Opponent
{
public:
    CreatureOfHabit(Character character, Random random)
        : m_character(character)
        , m_random(random)
    {
    }

    Throw choose() override
    {
        if (infoOf(m_character).showsSigns)
            m_sign = m_random.pick(AllThrows);
        const std::optional<Throw> habit = habitualThrow(m_character, m_rounds, m_sign);
        return habit && m_random.chance(HabitShare) ? *habit : m_random.pick(AllThrows);
    }
    void observe(Round round) override { m_rounds.append(round); }
    std::optional<Throw> sign() const override { return m_sign; }

private:
    Character m_character;
    Random m_random;
    QList<Round> m_rounds;
    std::optional<Throw> m_sign;
};

} // namespace

std::unique_ptr<Opponent> makeOpponent(Character character, Random random)
{
    if (character == Character::MindReader)
        return std::make_unique<MindReader>(random);
    return std::make_unique<CreatureOfHabit>(character, random);
}

} // namespace ratcade::rps
