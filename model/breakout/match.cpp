#include "model/breakout/match.h"

#include <algorithm>
#include <utility>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

/// If the machine stalls for longer, the game waits instead of losing a ball unseen.
constexpr std::chrono::nanoseconds MaxCatchUp = 250ms;

} // namespace

bool Match::isInMotion() const
{
    return m_phase == Phase::Serving ? !std::ranges::all_of(world().paddles(), &Paddle::isAtRest) : acceptsSteering();
}

double Match::stepShare() const
{
    return m_phase == Phase::Playing ? std::chrono::duration<double>(m_unsteppedTime) / StepTime : 1;
}

void Match::serve()
{
    give({.serves = true});
}

void Match::pause()
{
    if (!acceptsSteering())
        return;
    if (m_phase == Phase::LevelCleared)
        leaveClearedLevel();
    std::ranges::for_each(changeableWorld().paddles(), &Paddle::halt);
    setPhase(Phase::Paused);
}

void Match::resume()
{
    if (m_phase != Phase::Paused)
        return;
    m_waitLeft = ReadyTime;
    setPhase(m_isBallInFlight ? Phase::GettingReady : Phase::Serving);
}

void Match::aimPaddleAt(double x)
{
    give({PaddleInput::Move::Aim, x});
}

void Match::steerPaddle(Steering steering)
{
    give(world().paddle().inputFor(steering));
}

void Match::give(PaddleInput input, int paddle)
{
    if (!acceptsSteering() || paddle < 0 || paddle >= world().paddleCount())
        return;
    m_input[paddle] = m_input[paddle].then(input);
    changeableWorld().paddles()[paddle].obey(input);
    if (!input.serves || (m_phase != Phase::Serving && m_phase != Phase::Playing))
        return;
    releaseBalls();
    m_hasServed = true;
    m_isBallInFlight = true;
    if (m_phase == Phase::Serving)
        setPhase(Phase::Playing);
}

void Match::step(const StepInput &input)
{
    for (int paddle = 0; paddle < MaxPaddles; ++paddle)
        give(input[paddle], paddle);
    if (!acceptsSteering())
        return;
    const StepInput given = std::exchange(m_input, {});
    stepPhase();
    emit stepped(given);
}

void Match::advance(std::chrono::nanoseconds elapsed)
{
    m_unsteppedTime += std::clamp(elapsed, 0ns, MaxCatchUp);
    while (isInMotion() && m_unsteppedTime >= StepTime) {
        m_unsteppedTime -= StepTime;
        step({});
    }
    if (!isInMotion())
        m_unsteppedTime = 0ns;
}

void Match::beginGame()
{
    m_input = {};
    m_hasServed = false;
    m_flightTime = 0ms;
}

void Match::beginPaused(bool isBallInFlight)
{
    m_hasServed = true;
    m_isBallInFlight = isBallInFlight;
    std::ranges::for_each(changeableWorld().paddles(), &Paddle::halt);
    setPhase(Phase::Paused);
}

void Match::awaitServe()
{
    m_isBallInFlight = false;
    setPhase(Phase::Serving);
}

void Match::celebrateLevel()
{
    m_waitLeft = LevelClearedTime;
    setPhase(Phase::LevelCleared);
}

void Match::setPhase(Phase phase)
{
    m_phase = phase;
    emit phaseChanged(phase);
}

void Match::stepPhase()
{
    if (m_phase == Phase::Playing) {
        m_flightTime += StepTime;
        stepPlay();
        return;
    }
    changeableWorld().stepPaddle();
    if (m_phase == Phase::Serving)
        return;
    m_waitLeft -= StepTime;
    if (m_waitLeft > 0ms)
        return;
    if (m_phase == Phase::GettingReady)
        setPhase(Phase::Playing);
    else
        leaveClearedLevel();
}

} // namespace ratcade::breakout
