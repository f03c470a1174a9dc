#include "model/rps/reading.h"

#include "model/rps/mind_reader.h"

#include <algorithm>
#include <cmath>

namespace ratcade::rps {
namespace {

/// One for each choice of each kind of habit. Each test gets its share of the false alarms.
constexpr int Tests = EnumCount<Habit::Kind> * AllThrows.size();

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

Shift shiftBetween(Throw before, Throw after)
{
    if (after == before)
        return Shift::Same;
    return after == throwThatBeats(before) ? Shift::ToItsBeater : Shift::ToItsVictim;
}

std::optional<Habit> habitIn(const Tally &tally, Habit::Kind kind)
{
    const auto choice = static_cast<int>(std::ranges::max_element(tally) - tally.begin());
    const Habit habit{kind, choice, tally[choice], tally[0] + tally[1] + tally[2]};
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
    const EnumMap<Habit::Kind, Tally> tallies{{Favourite, reading.throws},
                                              {Always, always},
                                              {AfterWin, reading.shifts[Outcome::Win]},
                                              {AfterLoss, reading.shifts[Outcome::Loss]},
                                              {AfterTie, reading.shifts[Outcome::Tie]}};
    for (const Habit::Kind kind : EnumValues<Habit::Kind>) {
        if (const auto habit = habitIn(tallies[kind], kind))
            habits.append(*habit);
    }
    std::ranges::stable_sort(habits, {}, [](const Habit &habit) { return chanceByLuck(habit.times, habit.chances); });
    return habits;
}

int predictedIn(const SeriesState &series)
{
    if (series.character == Character::MindReader)
        return Score::of(series.rounds).losses;
    MindReader reader{Random(Seed{1})};
    int predicted = 0;
    for (const Round round : series.rounds) {
        predicted += int{reader.plan() == throwThatBeats(round.player)};
        reader.observe(round);
    }
    return predicted;
}

} // namespace

Reading Reading::of(const SeriesState &series)
{
    Reading reading{.leads = {0}, .predicted = predictedIn(series)};
    std::optional<Round> last;
    for (const Round round : series.rounds) {
        reading.leads.append(reading.leads.last() + round.playersGain());
        ++reading.throws[round.player];
        if (last)
            ++reading.shifts[last->outcome()][shiftBetween(last->player, round.player)];
        last = round;
    }
    reading.habits = habitsIn(reading);
    return reading;
}

} // namespace ratcade::rps
