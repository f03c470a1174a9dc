#pragma once

#include "model/rps/throw.h"

#include <array>

namespace ratcade::rps {

/// A count, a score or a chance for each throw.
using PerThrow = EnumArray<Throw, float>;

inline constexpr PerThrow EvenChances{1.0F / 3, 1.0F / 3, 1.0F / 3};

constexpr float totalOf(const PerThrow &values)
{
    return values[0] + values[1] + values[2];
}

/// How many steps \a to is past \a from in the circle rock, paper, scissors: 0 ties with it, 1 beats it and 2 loses.
constexpr int stepOf(Throw to, Throw from)
{
    return (static_cast<int>(to) - static_cast<int>(from) + 3) % 3;
}

constexpr Throw steppedFrom(Throw from, int steps)
{
    return static_cast<Throw>((static_cast<int>(from) + steps) % 3);
}

/// What is left of \a value after one more game. It ends at 0, because processors are slow on the tiniest numbers.
constexpr float fadedBy(float fading, float value)
{
    constexpr float Negligible = 1e-6F;
    return value * value < Negligible * Negligible ? 0 : value * fading;
}

/// One way to look at the game that is about to be played.
struct Cue
{
    static constexpr int Contexts = 27;

    /// False while there is too little to go on.
    bool applies = false;
    /// The throw from which the next one is measured.
    Throw origin = Throw::Rock;
    /// Games are counted together only if they have the same one.
    int context = 0;
};

/// Fading counts of the steps that were taken from a cue's origin, in each of its contexts.
class StepCounts
{
public:
    /// The counts that apply now, each under the throw that its step would lead to.
    PerThrow at(Cue cue) const
    {
        PerThrow counts{};
        for (int step = 0; cue.applies && step < 3; ++step)
            counts[steppedFrom(cue.origin, step)] = m_counts[cue.context][step];
        return counts;
    }

    void add(Cue cue, Throw thrown, float fading, float amount = 1)
    {
        if (!cue.applies)
            return;
        for (float &count : m_counts[cue.context])
            count = fadedBy(fading, count);
        m_counts[cue.context][stepOf(thrown, cue.origin)] += amount;
    }

private:
    std::array<std::array<float, AllThrows.size()>, Cue::Contexts> m_counts{};
};

} // namespace ratcade::rps
