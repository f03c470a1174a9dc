#include "model/common/random.h"

#include <limits>

namespace ratcade {

Random::Random(Seed seed)
    : m_state(static_cast<std::uint64_t>(seed))
{
}

int Random::between(int low, int high)
{
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    // Values past the last whole multiple of the span would favour the low numbers.
    const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / span * span;
    std::uint64_t value = next();
    while (value >= limit)
        value = next();
    return static_cast<int>(low + static_cast<std::int64_t>(value % span));
}

double Random::real(double low, double high)
{
    const double unit = static_cast<double>(next() >> 11U) * 0x1.0p-53; // a double holds 53 bits exactly
    return low + unit * (high - low);
}

bool Random::chance(double probability)
{
    return real(0, 1) < probability;
}

Seed Random::fork()
{
    return Seed{next()};
}

std::uint64_t Random::next()
{
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

} // namespace ratcade
