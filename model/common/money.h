#pragma once

#include <QtGlobal> // must come first: moc 6.4 cannot parse <compare> without it

#include <compare>

namespace ratcade {

/// Whole dollars. Negative only as the difference of two amounts.
struct Money
{
    int dollars = 0;

    friend constexpr bool operator==(Money, Money) = default;
    friend constexpr auto operator<=>(Money, Money) = default;
    friend constexpr Money operator+(Money a, Money b) { return {a.dollars + b.dollars}; }
    friend constexpr Money operator-(Money a, Money b) { return {a.dollars - b.dollars}; }
    friend constexpr Money operator*(Money a, int times) { return {a.dollars * times}; }
};

} // namespace ratcade
