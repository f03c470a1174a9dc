#include "model/pet/course/course.h"

#include <numeric>

namespace ratcade::pet {
namespace {

/// That a rat takes the right way at a fork, by its memory of that square.
constexpr std::array<double, Runner::MaxMemory + 1> Sureness{0.1, 0.55, 0.85, 1};
constexpr double UnpractisedFumbleChance = 0.6;
constexpr double FumbleSeconds = 0.8;
/// A rat that does not know the way stops to sniff.
constexpr double SniffSecondsPerDoubt = 0.03;

} // namespace

double CourseRun::seconds() const
{
    return std::transform_reduce(strides.begin(), strides.end(), 0.0, std::plus(), std::mem_fn(&Stride::seconds));
}

int CourseRun::faults() const
{
    return static_cast<int>(std::ranges::count(strides, true, &Stride::isFumbled) +
                            std::ranges::count(strides, true, &Stride::isWrongTurn));
}

Course::Course(Care &care, Seed seed, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_random(seed)
{
    connect(&care, &Care::changed, this,
            [this] { m_state.runners.removeIf([this](const Runner &runner) { return !m_care.findRat(runner.rat); }); });
}

Runner Course::runner() const
{
    const auto found = std::ranges::find(m_state.runners, m_care.chosenId(), &Runner::rat);
    return found == m_state.runners.end() ? Runner{m_care.chosenId()} : *found;
}

std::optional<Refusal> Course::refusalToRun() const
{
    if (!m_care.hasLivingRat())
        return Refusal::NoRat;
    if (moodOf(m_care.rat()->stats) == Mood::Ill)
        return Refusal::TooIll;
    return layout().points() == 0 ? std::optional(Refusal::NoRoom) : std::nullopt;
}

void Course::restore(const CourseState &state)
{
    m_state = state;
    emit changed();
}

void Course::build(const CourseLayout &layout)
{
    if (layout != m_state.layout)
        restore({layout, {}});
}

/// A search in depth: the rat never enters a square twice, but to back out of a dead end.
CourseRun Course::planRun()
{
    const auto steps = layout().stepsToGoal();
    const auto stepsFrom = [&steps](QPoint square) { return steps[CourseLayout::indexOf(square)]; };
    const auto memory = runner().memory;
    CourseRun run{m_care.chosenId()};
    QList<QPoint> visited{CourseLayout::Start};
    bool isAstray = false;
    for (QList<QPoint> trail = visited; trail.constLast() != CourseLayout::Goal;) {
        const QPoint here = trail.constLast();
        const int known = memory[CourseLayout::indexOf(here)];
        QList<QPoint> ways = layout().waysFrom(here);
        ways.removeIf([&visited](QPoint way) { return visited.contains(way); });
        if (ways.isEmpty()) {
            trail.removeLast();
        } else {
            const bool knows = m_random.chance(Sureness.at(known));
            trail.append(knows ? std::ranges::min(ways, {}, stepsFrom) : m_random.pick(ways));
            visited.append(trail.constLast());
        }
        Stride stride = strideTo(trail.constLast());
        stride.seconds += SniffSecondsPerDoubt * (Runner::MaxMemory - known);
        const bool leadsAway = stepsFrom(stride.square) > stepsFrom(here);
        stride.isWrongTurn = !std::exchange(isAstray, leadsAway) && leadsAway;
        run.strides.append(stride);
    }
    return run;
}

void Course::finish(const CourseRun &run)
{
    if (run.rat != m_care.chosenId())
        return;
    Runner learner = runner();
    const auto memoryBefore = learner.memory;
    const auto remember = [&](QPoint square) {
        const int index = CourseLayout::indexOf(square);
        learner.memory[index] = std::min(memoryBefore[index] + 1, Runner::MaxMemory);
    };
    remember(CourseLayout::Start);
    QList<Tile> crossed;
    for (const Stride &stride : run.strides) {
        remember(stride.square);
        if (isObstacle(layout().at(stride.square)))
            crossed.append(layout().at(stride.square));
    }
    learner.tenths.append(std::min(qRound(run.seconds() * 10), Runner::MaxTenths));
    if (learner.tenths.size() > Runner::MaxTimes)
        learner.tenths.removeFirst();

    m_state.runners.removeIf([&run](const Runner &other) { return other.rat == run.rat; });
    m_state.runners.append(learner);
    m_care.finishRun(crossed, run.faults() == 0 ? layout().points() : 0);
    emit changed();
    emit finished();
}

Stride Course::strideTo(QPoint square)
{
    const Tile tile = layout().at(square);
    const double inexperience = 1 - double(m_care.rat()->skills.practice[tile]) / Skills::MaxPractice;
    const bool isFumbled = isObstacle(tile) && m_random.chance(UnpractisedFumbleChance * inexperience);
    return {square, Tiles[tile].seconds + (isFumbled ? FumbleSeconds : 0), isFumbled};
}

} // namespace ratcade::pet
