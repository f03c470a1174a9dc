#include "model/rps/reading.h"

#include "model/rps/mind_reader.h"

#include <algorithm>
#include <cmath>

namespace ratcade::rps {
namespace {

/// Five kinds of habit, with three choices each. Each test gets its share of the false alarms.
constexpr int Tests = 15;

/// The chance that luck gives one of three choices at least \a times out of \a chances.
double chanceByLuck(int times, int chances)
{
    double sum = 0;
    for (int count = times; count <= chances; ++count) {
        const double ways = std::lgamma(chances + 1) - std::lgamma(count + 1) - std::lgamma(chances - count + 1);
        sum += std::exp(ways + count * std::log(1.0 / 3) + (chances - count) * std::log(2.0 / 3));
    }
    return sum;
}

std::optional<Habit> habitIn(const Tally &tally, Habit::Kind kind)
{
    const auto *most = std::ranges::max_element(tally);
    const Habit habit{kind, static_cast<int>(most - tally.begin()), *most, tally[0] + tally[1] + tally[2]};
    return chanceByLuck(habit.times, habit.chances) <= Reading::FalseAlarmRate / Tests ? std::optional(habit)
                                                                                       : std::nullopt;
}

QList<Habit> habitsIn(const Reading &reading)
{
    using enum Habit::Kind;
    Tally always{};
    for (const Tally &after : reading.shifts)
        std::ranges::transform(always, after, always.begin(), std::plus());

    QList<Habit> habits;
    for (const auto &[tally, kind] :
         {std::pair(reading.throws, Favourite), std::pair(always, Always), std::pair(reading.shifts[0], AfterWin),
          std::pair(reading.shifts[1], AfterLoss), std::pair(reading.shifts[2], AfterTie)}) {
        if (const auto habit = habitIn(tally, kind))
            habits.append(*habit);
    }
    std::ranges::stable_sort(habits, {}, [](const Habit &habit) { return chanceByLuck(habit.times, habit.chances); });
    return habits;
}

int foreseenIn(const SeriesState &series)
{
    if (series.character == Character::MindReader)
        return Score::of(series.rounds).losses;
    MindReader reader{Random(Seed{1})};
    int foreseen = 0;
    for (const Round round : series.rounds) {
        foreseen += int{reader.plan() == throwThatBeats(round.player)};
        reader.observe(round);
    }
    return foreseen;
}

} // namespace

Reading Reading::of(const SeriesState &series)
{
    Reading reading{.leads = {0}, .foreseen = foreseenIn(series)};
    std::optional<Round> last;
    for (const Round round : series.rounds) {
        reading.leads.append(reading.leads.last() + round.playersGain());
        ++reading.throws[static_cast<std::size_t>(round.player)];
        if (last)
            ++reading
                  .shifts[static_cast<std::size_t>(last->outcome())][(int(round.player) - int(last->player) + 3) % 3];
        last = round;
    }
    reading.habits = habitsIn(reading);
    return reading;
}

} // namespace ratcade::rps
