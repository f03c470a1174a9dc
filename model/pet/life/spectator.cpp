#include "model/pet/life/spectator.h"

#include "model/pet/life/plans.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr double SitDownSeconds = 0.4;

} // namespace

bool Spectator::react(Reaction reaction)
{
    const EnumMap<Reaction, PlanStep> steps{
        {Reaction::Watch, {Rear, 0.9}},          {Reaction::Cheer, {Popcorn, 1.18}},
        {Reaction::Wince, {Wince, 1.6}},         {Reaction::Celebrate, perform(Trick::Dance)},
        {Reaction::Commiserate, {Snuggle, 2.6}},
    };
    const bool isMinor = reaction == Reaction::Watch || (reaction == Reaction::Cheer && m_reaction == reaction);
    if (isMinor && (m_reaction || m_isStill))
        return false;
    m_reaction = reaction;
    showOnce(steps[reaction]);
    return true;
}

void Spectator::stroke()
{
    showOnce({Snuggle, 2});
}

void Spectator::sitStill()
{
    m_reaction.reset();
    m_secondsLeft = 0;
    start({{Sit, 1}});
    m_runner.holdStill();
}

void Spectator::advance(double seconds)
{
    m_secondsLeft -= seconds;
    if (!isActive())
        sitStill();
    else if (!m_isStill)
        m_runner.advance(seconds);
}

void Spectator::start(Plan plan)
{
    for (PlanStep &step : plan) {
        step.facing = m_facing;
        step.mood = m_mood;
    }
    m_runner.start(plan);
}

void Spectator::showOnce(const PlanStep &step)
{
    start({step, {Sit}});
    if (m_isStill)
        m_runner.holdStill();
    m_secondsLeft = step.seconds + SitDownSeconds;
}

} // namespace ratcade::pet
