#include "model/rps/features.h"

#include <cmath>

namespace ratcade::rps {
namespace {

constexpr std::array HabitFadings{0.6F, 0.95F};
constexpr std::array PayoffFadings{0.6F, 0.9F};
constexpr float RecentLeadRate = 0.2F;
constexpr float LongLeadRate = 0.04F;
/// Later games are taken to be like this one.
constexpr int LongEnough = 1000;

constexpr int numberOf(Throw shape)
{
    return static_cast<int>(shape);
}

/// A cue that looks \a depth games back. Its context is made of up to three steps or throws.
Cue cueIn(const RecentGames &games, int depth, Throw origin, int first = 0, int second = 0, int third = 0)
{
    return {games.size() >= depth, origin, first + 3 * second + 9 * third};
}

auto habitCues(const RecentGames &games)
{
    const auto cue = [&games](auto... parts) { return cueIn(games, parts...); };
    const auto thrown = [&games](int ago) { return numberOf(games.player(ago)); };
    const Throw own = games.player(0);
    const Throw other = games.opponent(0);
    const int result = games.result(0);
    const int shift = games.shift(0);
    const int repeats = games.streak(RecentGames::Capacity - 1, 0, [&](int ago) { return games.player(ago) == own; });
    const int lastChange = repeats < games.size() ? stepOf(own, games.player(repeats)) : 0;
    const int sameShifts = games.streak(5, 1, [&](int ago) { return games.shift(ago) == shift; });
    const int sameResults = games.streak(3, 0, [&](int ago) { return games.result(ago) == result; });
    return std::array{
        // The throw itself.
        cue(0, Throw::Rock),
        cue(1, Throw::Rock, thrown(0)),
        cue(1, Throw::Rock, numberOf(other)),
        cue(1, Throw::Rock, thrown(0), numberOf(other)),
        cue(2, Throw::Rock, thrown(0), thrown(1)),
        cue(3, Throw::Rock, thrown(0), thrown(1), thrown(2)),
        // As a step from the player's last.
        cue(1, own),
        cue(1, own, result),
        cue(2, own, shift),
        cue(2, own, result, shift),
        cue(2, own, result, games.result(1)),
        cue(3, own, shift, games.shift(1)),
        cue(2, own, result, games.result(1), shift),
        cue(4, own, shift, games.shift(1), games.shift(2)),
        // The same, by how long things have gone on as they are.
        cue(1, own, std::min(repeats, 5)),
        cue(1, own, lastChange),
        cue(2, own, shift, sameShifts),
        cue(2, own, result, sameResults),
        // As a step from the opponent's last.
        cue(1, other),
        cue(2, other, games.answer(0)),
        cue(3, other, games.answer(0), games.answer(1)),
        cue(2, other, games.opponentsShift(0)),
        // As a step from an older throw.
        cue(2, games.player(1)),
        cue(2, games.opponent(1)),
        cue(3, games.player(2)),
        // As a step from where a shift would lead if it were made again.
        cue(2, steppedFrom(own, shift)),
        cue(2, steppedFrom(own, shift), result),
        cue(2, steppedFrom(other, games.opponentsShift(0))),
        cue(2, steppedFrom(other, shift)),
    };
}

/// The player may be reading the opponent in turn.
auto opponentsHabitCues(const RecentGames &games)
{
    return std::array{cueIn(games, 0, Throw::Rock), cueIn(games, 1, games.opponent(0)),
                      cueIn(games, 1, games.player(0)), cueIn(games, 1, games.opponent(0), games.result(0))};
}

/// People go back to what has paid.
auto payoffCues(const RecentGames &games)
{
    const Throw own = games.player(0);
    return std::array{cueIn(games, 0, Throw::Rock),
                      cueIn(games, 1, Throw::Rock, numberOf(own)),
                      cueIn(games, 1, own),
                      cueIn(games, 1, own, games.result(0)),
                      cueIn(games, 2, own, games.shift(0)),
                      cueIn(games, 1, games.opponent(0))};
}

/// Above 0 for a throw that has come more than its third of the time, and nearer 0 the less has been seen.
PerThrow surplusOf(const PerThrow &counts)
{
    constexpr float Doubt = 5;
    const float total = totalOf(counts);
    const auto surplus = [total](float count) { return (3 * count - total) / (total + Doubt); };
    return {surplus(counts[0]), surplus(counts[1]), surplus(counts[2])};
}

/// Fills the features of all three throws, one feature after another. Its functions are asked about each throw.
class FeatureWriter
{
public:
    void add(auto valueFor)
    {
        for (const Throw candidate : AllThrows)
            m_features[candidate][m_filled] = static_cast<float>(valueFor(candidate));
        ++m_filled;
    }

    /// Adds \a count features, of which the chosen one is 1, if it \a isKnown.
    void addOneOf(int count, bool isKnown, auto choiceFor)
    {
        for (const Throw candidate : AllThrows)
            m_features[candidate][m_filled + choiceFor(candidate)] = isKnown ? 1 : 0;
        m_filled += count;
    }

    const Features::ForEachThrow &finished() const
    {
        Q_ASSERT(m_filled == Features::Count);
        return m_features;
    }

private:
    Features::ForEachThrow m_features{};
    std::size_t m_filled = 0;
};

/// How the throw would stand to the last few games.
void writeSteps(FeatureWriter &writer, const RecentGames &games)
{
    const auto shiftTo = [&games](Throw next) { return stepOf(next, games.player(0)); };
    const int result = games.result(0);
    const int shift = games.shift(0);
    writer.addOneOf(3, true, numberOf);
    writer.addOneOf(3, games.size() == 0, numberOf);
    writer.addOneOf(9, games.size() > 0, [&](Throw next) { return shiftTo(next) + 3 * numberOf(games.player(0)); });
    writer.addOneOf(9, games.size() > 0, [&](Throw next) { return shiftTo(next) + 3 * result; });
    writer.addOneOf(9, games.size() > 1, [&](Throw next) { return shiftTo(next) + 3 * shift; });
    writer.addOneOf(27, games.size() > 1, [&](Throw next) { return shiftTo(next) + 3 * result + 9 * shift; });
    for (const int ago : {1, 2}) {
        writer.addOneOf(3, games.size() > ago, [&](Throw next) { return stepOf(next, games.player(ago)); });
        writer.addOneOf(3, games.size() > ago, [&](Throw next) { return stepOf(next, games.opponent(ago)); });
    }
    for (const int ago : {3, 4, 5})
        writer.add([&](Throw next) { return games.size() > ago && next == games.player(ago); });
}

/// Whether the throw would do again what was done in a recent game, by how that game went.
void writeEchoes(FeatureWriter &writer, const RecentGames &games)
{
    for (const int ago : {0, 1, 2}) {
        for (const int result : {0, 1, 2}) {
            const auto addEcho = [&](int depth, Throw echo) {
                const bool applies = games.size() >= depth && games.result(ago) == result;
                writer.add([=](Throw next) { return applies && next == echo; });
            };
            addEcho(ago + 2, steppedFrom(games.player(0), games.shift(ago)));
            addEcho(ago + 2, steppedFrom(games.opponent(0), games.answer(ago)));
            if (ago > 0)
                addEcho(ago + 1, games.player(ago));
        }
    }
}

/// How long a throw has been missing. People feel that one is due.
void writeAbsences(FeatureWriter &writer, const RecentGames &games)
{
    const auto addAbsence = [&](int limit, auto isMissing) {
        writer.addOneOf(limit + 1, games.size() > 0, [&](Throw next) {
            const int length = games.streak(limit, 0, [&](int ago) { return isMissing(next, ago); });
            return length == games.size() ? limit : length;
        });
    };
    addAbsence(6, [&](Throw next, int ago) { return games.player(ago) != next; });
    addAbsence(4, [&](Throw next, int ago) { return games.opponent(ago) != next; });
    addAbsence(4, [&](Throw next, int ago) { return stepOf(next, games.opponent(ago)) != 1; });
}

/// How long a run the throw would carry on.
void writeRuns(FeatureWriter &writer, const RecentGames &games)
{
    constexpr int LongestPeriod = 6;
    const auto weightOfRun = [&games](int reach, auto holds) {
        return std::sqrt(float(games.streak(RecentGames::Capacity - LongestPeriod, reach, holds)) + 1) - 1;
    };
    writer.add([&](Throw next) {
        return weightOfRun(1, [&](int ago) { return games.shift(ago) == stepOf(next, games.player(0)); });
    });
    writer.add([&](Throw next) {
        return weightOfRun(1, [&](int ago) { return games.answer(ago) == stepOf(next, games.opponent(0)); });
    });
    for (int period = 2; period <= LongestPeriod; ++period) {
        const float run = weightOfRun(period, [&](int ago) { return games.player(ago) == games.player(ago + period); });
        writer.add([&](Throw next) { return next == games.player(period - 1) ? run / 2 : 0; });
    }
}

/// These are the same for every throw, so they tell only which other features to believe.
void writeSituation(FeatureWriter &writer, const RecentGames &games)
{
    const auto addChoice = [&](int count, int depth, int choice) {
        writer.addOneOf(count, games.size() >= depth, [choice](Throw) { return choice; });
    };
    addChoice(3, 1, games.result(0));
    addChoice(9, 2, games.shift(0) + 3 * games.result(0));
    for (const int step : {games.shift(0), games.answer(0), games.opponentsShift(0), games.opponentsAnswer(0)})
        addChoice(3, 2, step);
    addChoice(3, 3, (games.shift(0) - games.shift(1) + 3) % 3);
}

} // namespace

Features::Features()
    : m_habits(habitCues(m_recent).size())
    , m_opponentsHabits(opponentsHabitCues(m_recent).size())
    , m_payoffs(payoffCues(m_recent).size())
{
}

Features::ForEachThrow Features::next() const
{
    FeatureWriter writer;
    const auto forEachCount = [](const std::vector<Memories> &tables, const auto &cues, auto write) {
        for (std::size_t index = 0; index < cues.size(); ++index) {
            for (const StepCounts &memory : tables[index])
                write(memory.at(cues[index]));
        }
    };
    forEachCount(m_habits, habitCues(m_recent), [&writer](const PerThrow &counts) {
        writer.add([surplus = surplusOf(counts)](Throw next) { return surplus[next]; });
    });
    forEachCount(m_opponentsHabits, opponentsHabitCues(m_recent), [&writer](const PerThrow &counts) {
        const PerThrow surplus = surplusOf(counts);
        writer.add([&](Throw next) { return surplus[next]; });                 // what it would tie with
        writer.add([&](Throw next) { return surplus[steppedFrom(next, 2)]; }); // what it would beat
    });
    forEachCount(m_payoffs, payoffCues(m_recent),
                 [&writer](const PerThrow &gains) { writer.add([&](Throw next) { return gains[next] / 2; }); });

    writeSteps(writer, m_recent);
    writeEchoes(writer, m_recent);
    writeAbsences(writer, m_recent);
    writeRuns(writer, m_recent);
    writeSituation(writer, m_recent);
    // Each is scaled to be about as large as the other features. The constant is the hidden units' bias.
    for (const float value : {2 * m_recentLead, 4 * m_longLead, 2 / std::sqrt(float(m_games) + 2), 1.0F})
        writer.add([value](Throw) { return value; });
    return writer.finished();
}

void Features::observe(Round round)
{
    const auto count = [](std::vector<Memories> &tables, const auto &cues, Throw thrown, auto fadings, float amount) {
        for (std::size_t index = 0; index < cues.size(); ++index) {
            for (std::size_t memory = 0; memory < fadings.size(); ++memory)
                tables[index][memory].add(cues[index], thrown, fadings[memory], amount);
        }
    };
    const auto gain = float(round.playersGain());
    count(m_habits, habitCues(m_recent), round.player, HabitFadings, 1);
    count(m_opponentsHabits, opponentsHabitCues(m_recent), round.opponent, HabitFadings, 1);
    count(m_payoffs, payoffCues(m_recent), round.player, PayoffFadings, gain);

    m_recent.add(round);
    m_games = std::min(m_games + 1, LongEnough);
    m_recentLead = fadedBy(1 - RecentLeadRate, m_recentLead) + RecentLeadRate * gain;
    m_longLead = fadedBy(1 - LongLeadRate, m_longLead) + LongLeadRate * gain;
}

} // namespace ratcade::rps
