#pragma once

#include <cstdint>
#include <iterator>

namespace ratcade {

enum class Seed : std::uint64_t {};

/// A seeded SplitMix64 generator. It maps to ranges itself, because the standard distributions give different
/// numbers for one seed on different standard libraries.
///
/// Never draw twice in one argument list or on both sides of an operator: compilers differ in which they run first.
/// Within braces, the order is left to right.
class Random
{
public:
    explicit Random(Seed seed);

    /// Uniform from \a low to \a high, both included. Requires low <= high.
    int between(int low, int high);
    /// Uniform from \a low up to, but not including, \a high.
    double real(double low, double high);
    bool chance(double probability);
    /// The seed of an independent stream, so that playing one game does not change the luck of another.
    Seed fork();
    /// A generator made from this goes on where this one stands.
    Seed state() const { return Seed{m_state}; }

    /// Requires at least one item.
    template <typename Items>
    auto pick(const Items &items)
    {
        return items[between(0, static_cast<int>(std::size(items)) - 1)];
    }

private:
    std::uint64_t next();

    std::uint64_t m_state;
};

} // namespace ratcade
