#include "model/pet/life/plan_runner.h"

namespace ratcade::pet {
namespace {

// In scene units a second.
constexpr double WalkSpeed = 150;
constexpr double IllWalkSpeed = 80;
constexpr double RunSpeed = 400;
/// How far into a step a still picture shows it best.
constexpr double TypicalShare = 0.42;

double speedOf(const PlanStep &step)
{
    if (step.behaviour == Behaviour::Run)
        return RunSpeed;
    return step.mood == Mood::Ill ? IllWalkSpeed : WalkSpeed;
}

Spot movedToward(const Spot &from, const Spot &goal, double stride)
{
    const double distance = from.distanceTo(goal);
    if (distance <= stride)
        return goal;
    const double share = stride / distance;
    return {from.ground + (goal.ground - from.ground) * share, std::lerp(from.height, goal.height, share),
            goal.surface};
}

} // namespace

bool PlanRunner::isDone() const
{
    return m_stepsLeft.isEmpty() && isStepOver();
}

QList<Item> PlanRunner::itemsNeeded() const
{
    QList<Item> items;
    for (const PlanStep &step : Plan{m_state.step} + m_stepsLeft) {
        if (step.item)
            items.append(*step.item);
    }
    return items;
}

void PlanRunner::start(const Plan &plan)
{
    m_stepsLeft = plan;
    begin(m_stepsLeft.takeFirst());
}

void PlanRunner::holdStill()
{
    while (m_state.step.goal) {
        m_state.spot = *m_state.step.goal;
        begin(m_stepsLeft.isEmpty() ? PlanStep{.mood = m_state.step.mood} : m_stepsLeft.takeFirst());
    }
    m_stepsLeft.clear();
    m_state.stepSeconds = m_state.step.seconds * TypicalShare;
    m_state.isHeld = true;
}

void PlanRunner::advance(double seconds)
{
    m_state.stepSeconds += seconds;
    m_state.isHeld = false;
    if (m_state.step.goal)
        m_state.spot = movedToward(m_state.spot, *m_state.step.goal, speedOf(m_state.step) * seconds);
    if (isStepOver())
        skipStep();
}

void PlanRunner::skipStep()
{
    if (!m_stepsLeft.isEmpty())
        begin(m_stepsLeft.takeFirst());
}

bool PlanRunner::isStepOver() const
{
    return m_state.step.goal ? m_state.spot == *m_state.step.goal : m_state.stepSeconds >= m_state.step.seconds;
}

void PlanRunner::begin(const PlanStep &step)
{
    const double across = step.goal ? step.goal->ground.x() - m_state.spot.ground.x() : 0;
    if (std::abs(across) > 1)
        m_state.facing = across > 0 ? 1 : -1;
    m_state.facing = step.facing.value_or(m_state.facing);
    m_state.step = step;
    m_state.stepSeconds = 0;
    m_state.isHeld = false;
    ++m_state.stepNumber;
}

} // namespace ratcade::pet
