#pragma once

#include "model/rps/series.h"

namespace ratcade::rps {

/// How a throw relates to the one before it: the same, the one that beats it, or the one that it beats.
enum class Shift { Same, ToItsBeater, ToItsVictim };

/// Counts by Throw or by Shift.
using Tally = std::array<int, AllThrows.size()>;

/// Something that the player does more often than chance explains.
struct Habit
{
    enum class Kind { Favourite, Always, AfterWin, AfterLoss, AfterTie };

    Kind kind = Kind::Favourite;
    int choice = 0; ///< A Throw for a favourite, and otherwise a Shift.
    int times = 0;
    int chances = 0;
};

/// What a series shows about the player.
struct Reading
{
    /// Of players who throw at random, at most this share is told of any habit.
    static constexpr double FalseAlarmRate = 0.05;

    QList<int> leads; ///< The player's lead after each game, beginning with 0 before the first.
    EnumArray<Throw, int> throws{};
    EnumArray<Outcome, EnumArray<Shift, int>> shifts{}; ///< By the outcome of the game before.
    /// The throws that the Mind Reader predicted, or would have if it had been the opponent.
    int predicted = 0;
    QList<Habit> habits; ///< The clearest first.

    static Reading of(const SeriesState &series);
};

} // namespace ratcade::rps
