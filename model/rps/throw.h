#pragma once

#include <QStringList>

#include <array>
#include <functional>
#include <optional>

namespace ratcade::rps {

/// Each throw beats the one before it, and the first beats the last.
enum class Throw { Rock, Paper, Scissors };
inline constexpr std::array AllThrows{Throw::Rock, Throw::Paper, Throw::Scissors};

/// Of a game or a series, from the player's side.
enum class Outcome { Win, Loss, Tie };

constexpr Throw throwThatBeats(Throw other)
{
    return AllThrows[(static_cast<std::size_t>(other) + 1) % AllThrows.size()];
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
    constexpr int playersGain() const { return std::array{1, -1, 0}[static_cast<std::size_t>(outcome())]; }

    /// The stronger of the two throws; in a tie, the one that both threw.
    constexpr Throw winningThrow() const { return outcome() == Outcome::Win ? player : opponent; }

    friend bool operator==(const Round &, const Round &) = default;
};

/// The throw that \a text names, in English or in one of \a localWords, ignoring case and spaces.
std::optional<Throw> parseThrow(const QString &text, const std::function<QStringList(Throw)> &localWords);

} // namespace ratcade::rps
