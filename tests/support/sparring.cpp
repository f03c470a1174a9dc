#include "tests/support/sparring.h"

#include "model/rps/mind_reader.h"
#include "tests/support/layered_guesser.h"
#include "tests/support/throw_sequences.h"

#include <algorithm>
#include <map>

namespace ratcade::test {
namespace {

using namespace rps;
using History = QList<Round>;
/// One may keep counts, so each match needs its own copy. Lists of them are vectors, since copies of a QList share.
using Strategy = std::function<Throw(const History &, Random &)>;

class Scripted : public Opponent
{
public:
    Scripted(Strategy strategy, Random random)
        : m_strategy(std::move(strategy))
        , m_random(random)
    {
    }

    Throw choose() override { return m_history.isEmpty() ? m_random.pick(AllThrows) : m_strategy(m_history, m_random); }
    void observe(Round round) override { m_history.append(round); }

private:
    Strategy m_strategy;
    Random m_random;
    History m_history;
};

/// Runs the Mind Reader on its own throws, and beats what that plans, or what it throws.
class Double : public Opponent
{
public:
    Double(bool beatsPlan, Random random)
        : m_beatsPlan(beatsPlan)
        , m_copy(random)
    {
    }

    Throw choose() override { return throwThatBeats(m_beatsPlan ? m_copy.plan() : m_copy.choose()); }
    void observe(Round round) override { m_copy.observe({round.opponent, round.player}); }

private:
    bool m_beatsPlan;
    MindReader m_copy;
};

/// Throws from a list, and asks for another list whenever it reaches the end.
class Reciter : public Opponent
{
public:
    explicit Reciter(std::function<QList<Throw>()> nextList)
        : m_nextList(std::move(nextList))
    {
    }

    Throw choose() override
    {
        if (m_left.isEmpty())
            m_left = m_nextList();
        return m_left.takeFirst();
    }
    void observe(Round) override {}

private:
    std::function<QList<Throw>()> m_nextList;
    QList<Throw> m_left;
};

std::unique_ptr<Opponent> fixedCycleOf81(Random random)
{
    return std::make_unique<Reciter>([throws = cycleOfEveryFour(random)] { return throws; });
}

std::unique_ptr<Opponent> changingCycleOf81(Random random)
{
    return std::make_unique<Reciter>([random]() mutable { return cycleOfEveryFour(random); });
}

std::unique_ptr<Opponent> englishReader(Random random)
{
    QList<Throw> throws = throwsFromEnglish();
    std::ranges::rotate(throws, throws.begin() + random.between(0, int(throws.size()) - 1));
    return std::make_unique<Reciter>([throws] { return throws; });
}

auto layered(const std::vector<int> &spans, const std::vector<int> &horizons)
{
    return [=](Random random) { return std::make_unique<LayeredGuesser>(spans, horizons, random); };
}

/// Counts the steps by which the player has rotated from throw to throw, and beats the commonest. If it
/// \a heedsRarest, and the rarest stands out more, it makes the throw that only that step would beat.
Strategy rotationCounter(bool heedsRarest)
{
    return [=, counts = std::array<int, 3>{}](const History &games, Random &random) mutable {
        if (games.size() < 2)
            return random.pick(AllThrows);
        const Throw last = games.last().player;
        ++counts[stepOf(last, games[games.size() - 2].player)];
        std::array steps{0, 1, 2};
        std::ranges::stable_sort(steps, {}, [&counts](int step) { return counts[step]; });
        const auto [rarest, middle, commonest] = steps;
        if (heedsRarest && counts[middle] - counts[rarest] > counts[commonest] - counts[middle])
            return steppedFrom(last, rarest + 2);
        return steppedFrom(last, commonest + 1);
    };
}

/// Throws at random whenever it is more than \a limit games behind.
Strategy cautious(const Strategy &strategy, int limit)
{
    return [strategy, limit, deficit = 0](const History &games, Random &random) mutable {
        deficit += games.last().playersGain();
        const Throw pick = strategy(games, random);
        return deficit > limit ? random.pick(AllThrows) : pick;
    };
}

Strategy cycle(int period)
{
    return [period](const History &games, Random &random) {
        return games.size() < period ? random.pick(AllThrows) : games[games.size() - period].opponent;
    };
}

/// Counts what \a seat threw after the last \a order games' throws of that seat, and answers \a steps on from the
/// likeliest.
Strategy markov(int order, Throw Round::*seat, int steps)
{
    using Followers = std::map<int, EnumArray<Throw, int>>;
    return [=, followers = Followers(), counted = qsizetype{order}](const History &games, Random &random) mutable {
        const auto contextBefore = [&](qsizetype next) {
            int context = 0;
            for (qsizetype index = std::max<qsizetype>(next - order, 0); index < next; ++index)
                context = 3 * context + static_cast<int>(games[index].*seat);
            return context;
        };
        for (; counted < games.size(); ++counted)
            ++followers[contextBefore(counted)][games[counted].*seat];
        EnumArray<Throw, double> counts{};
        for (const Throw next : AllThrows)
            counts[next] = followers[contextBefore(games.size())][next] + random.real(0, 1); // luck breaks ties
        return steppedFrom(AllThrows[std::ranges::max_element(counts) - counts.begin()], steps);
    };
}

/// The game that followed the longest earlier run of games like the latest.
Round sequelOf(const History &games)
{
    qsizetype bestLength = 0;
    qsizetype best = games.size() - 1;
    for (qsizetype next = games.size() - 1; next > 0; --next) {
        qsizetype length = 0;
        while (length < std::min<qsizetype>(next, 20) && games[next - 1 - length] == games[games.size() - 1 - length])
            ++length;
        if (length > bestLength)
            std::tie(bestLength, best) = std::pair(length, next);
    }
    return games[best];
}

Strategy matcher(Throw Round::*seat, int steps)
{
    return [=](const History &games, Random &) { return steppedFrom(sequelOf(games).*seat, steps); };
}

Strategy switcher(const std::vector<Strategy> &strategies, int every)
{
    return [=](const History &games, Random &random) {
        return strategies[games.size() / every % strategies.size()](games, random);
    };
}

/// Follows whichever of \a strategies, or of their second and third guesses, has done best lately.
Strategy secondGuesser(const std::vector<Strategy> &strategies, double fading)
{
    return [=, scores = QList<double>(3 * strategies.size()), picks = QList<Throw>()](const History &games,
                                                                                      Random &random) mutable {
        for (qsizetype index = 0; index < picks.size(); ++index)
            scores[index] = scores[index] * fading - Round{games.last().player, picks[index]}.playersGain();
        picks.clear();
        for (const Strategy &strategy : strategies) {
            const Throw pick = strategy(games, random);
            picks << pick << steppedFrom(pick, 1) << steppedFrom(pick, 2);
        }
        return picks[std::ranges::max_element(scores) - scores.begin()];
    };
}

auto scripted(const Strategy &strategy)
{
    return [strategy](Random random) { return std::make_unique<Scripted>(strategy, random); };
}

} // namespace

QList<Sparrer> sparringField()
{
    constexpr auto Them = &Round::player;
    constexpr auto Self = &Round::opponent;
    const Strategy rock = [](const History &, Random &) { return Throw::Rock; };
    const Strategy rotate = [](const History &games, Random &) { return steppedFrom(games.last().opponent, 1); };
    const Strategy beatLast = [](const History &games, Random &) { return steppedFrom(games.last().player, 1); };
    const Strategy biased = [](const History &, Random &random) {
        return random.chance(0.4) ? Throw::Paper : random.pick(AllThrows);
    };
    const Strategy restless = [](const History &games, Random &random) {
        return steppedFrom(games.last().opponent, random.between(1, 2));
    };
    const Strategy sum = [](const History &games, Random &) {
        return steppedFrom(games.last().player, int(games.value(games.size() - 2).opponent) + 1);
    };
    const std::vector<Strategy> toolbox{matcher(Them, 1), matcher(Self, 1), markov(0, Them, 1), markov(1, Them, 1),
                                        markov(1, Self, 1)};
    const Strategy atRandom = [](const History &, Random &random) { return random.pick(AllThrows); };
    return {
        {"random", -40, scripted(atRandom)},
        {"always rock", 980, scripted(rock)},
        {"rotates", 970, scripted(rotate)},
        {"beats the last throw", 950, scripted(beatLast)},
        {"cycle of 7", 900, scripted(cycle(7))},
        {"cycle of 150", 700, scripted(cycle(150))},
        {"cycle of 81 with every four throws", 900, fixedCycleOf81},
        {"a new such cycle each time", 330, changingCycleOf81},
        {"letters of English", 110, englishReader},
        {"favours paper", 330, scripted(biased)},
        {"never repeats", 400, scripted(restless)},
        {"adds two earlier throws", 850, scripted(sum)},
        {"frequency counter", 400, scripted(markov(0, Them, 1))},
        {"rotation counter", 930, scripted(rotationCounter(false))},
        {"rotation counter that heeds the rarest", 930, scripted(rotationCounter(true))},
        {"the same, at random when 40 behind", 30, scripted(cautious(rotationCounter(true), 40))},
        {"Markov counter, order 1", 400, scripted(markov(1, Them, 1))},
        {"Markov counter, order 2", 400, scripted(markov(2, Them, 1))},
        {"history matcher", 300, scripted(matcher(Them, 1))},
        {"matches its own history", 300, scripted(matcher(Self, 2))},
        {"switches every 50", 780, scripted(switcher({rock, beatLast, rotate, matcher(Them, 1)}, 50))},
        {"switches every 12", 550, scripted(switcher({rock, beatLast, rotate, biased}, 12))},
        {"second-guesser, short memory", 40, scripted(secondGuesser(toolbox, 0.9))},
        {"second-guesser, long memory", 70, scripted(secondGuesser(toolbox, 0.995))},
        {"in the manner of Iocaine Powder", 0, layered({1000, 100, 10, 5, 2, 1}, {1000, 100, 10, 5, 2, 1})},
        {"in the manner of Greenberg", 0, layered({1000, 200, 20}, {1000, 50, 40, 30, 20, 15, 10, 7, 5, 3, 2, 1})},
        {"beats a copy's plan", -40, [](Random random) { return std::make_unique<Double>(true, random); }},
        {"beats a copy's throw", -45, [](Random random) { return std::make_unique<Double>(false, random); }},
    };
}

int spar(const Sparrer &sparrer, Seed seed, int throws)
{
    Random seeds(seed);
    MindReader reader{Random(seeds.fork())};
    const std::unique_ptr<Opponent> other = sparrer.make(Random(seeds.fork()));
    int gain = 0;
    for (int count = 0; count < throws; ++count) {
        const Round round{other->choose(), reader.choose()};
        reader.observe(round);
        other->observe({round.opponent, round.player});
        gain -= round.playersGain();
    }
    return gain;
}

} // namespace ratcade::test
