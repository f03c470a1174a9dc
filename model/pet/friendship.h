#pragma once

#include "model/common/enum_table.h"
#include "model/pet/rat_id.h"

namespace ratcade::pet {

enum class Closeness { Wary, Pals, Friends, Inseparable };

struct ClosenessInfo
{
    Closeness id;
    int points;
    int playShare; ///< The happiness that a rat gets when the other is played with.
};

inline constexpr Table<ClosenessInfo> Closenesses{
    {Closeness::Wary, 0, 15},
    {Closeness::Pals, 10, 15},
    {Closeness::Friends, 30, 20},
    {Closeness::Inseparable, 60, 25},
};

constexpr Closeness closenessAt(int points)
{
    Closeness reached = Closeness::Wary;
    for (const ClosenessInfo &closeness : Closenesses) {
        if (points >= closeness.points)
            reached = closeness.id;
    }
    return reached;
}

/// Between two rats, the one that came earlier first. It never falls.
struct Friendship
{
    static constexpr int MaxPoints = 100;

    RatId first{};
    RatId second{};
    int points = 0;

    bool includes(RatId id) const { return id == first || id == second; }

    friend bool operator==(const Friendship &, const Friendship &) = default;
};

} // namespace ratcade::pet
