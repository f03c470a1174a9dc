#pragma once

#include "model/common/enum_table.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace ratcade::rps {

/// Each throw beats the one before it, and the first beats the last.
enum class Throw { Rock, Paper, Scissors };
inline constexpr auto AllThrows = EnumValues<Throw>;

/// Of a game or a series, from the player's side.
enum class Outcome { Win, Loss, Tie };

constexpr Throw throwThatBeats(Throw other)
{
    using enum Throw;
    return EnumMap<Throw, Throw>{{Rock, Paper}, {Paper, Scissors}, {Scissors, Rock}}[other];
}

constexpr Throw throwThatLosesTo(Throw other)
{
    return throwThatBeats(throwThatBeats(other));
}

/// One game of a series.
struct Round
{
    Throw player = Throw::Rock;
    Throw opponent = Throw::Rock;

    constexpr Outcome outcome() const
    {
        if (player == opponent)
            return Outcome::Tie;
        return player == throwThatBeats(opponent) ? Outcome::Win : Outcome::Loss;
    }

    /// 1 for a win, -1 for a loss, 0 for a tie.
    constexpr int playersGain() const { return int{outcome() == Outcome::Win} - int{outcome() == Outcome::Loss}; }

    /// The stronger of the two throws; in a tie, the one that both threw.
    constexpr Throw winningThrow() const { return outcome() == Outcome::Win ? player : opponent; }

    friend bool operator==(const Round &, const Round &) = default;
};

/// The throw that \a text names, in English or in one of \a localWords, ignoring case and spaces.
std::optional<Throw> parseThrow(const QString &text, const std::function<QStringList(Throw)> &localWords);

} // namespace ratcade::rps
