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
    return m_state.phase == Phase::Serving ? !std::ranges::all_of(world().paddles(), &Paddle::isAtRest)
                                           : acceptsSteering();
}

double Match::stepShare() const
{
    return m_state.phase == Phase::Playing ? std::chrono::duration<double>(m_unsteppedTime) / StepTime : 1;
}

void Match::serve()
{
    give({.serves = true});
}

void Match::pause()
{
    if (m_state.phase == Phase::LevelCleared)
        leaveClearedLevel();
    if (!acceptsSteering())
        return;
    std::ranges::for_each(changeableWorld().paddles(), &Paddle::halt);
    setPhase(Phase::Paused);
}

void Match::resume()
{
    if (m_state.phase != Phase::Paused)
        return;
    m_state.waitLeft = ReadyTime;
    setPhase(m_state.isBallInFlight ? Phase::GettingReady : Phase::Serving);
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
    if (m_state.phase != Phase::Serving && m_state.phase != Phase::Playing)
        return;
    if (input.aimTurn != 0 || input.recalls)
        handleBalls(input, paddle);
    if (!input.serves || !canServe())
        return;
    releaseBalls();
    m_state.hasServed = true;
    m_state.isBallInFlight = true;
    if (m_state.phase == Phase::Serving)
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
    m_unsteppedTime += std::clamp(elapsed, 0ns, MaxCatchUp) * timeFactor();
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
    m_state.hasServed = false;
    m_state.flightTime = 0ms;
}

void Match::setMatchState(const State &state)
{
    m_state = state;
    m_input = {};
    m_unsteppedTime = 0ns;
}

void Match::awaitServe()
{
    m_state.isBallInFlight = false;
    setPhase(Phase::Serving);
}

void Match::celebrateLevel()
{
    m_state.waitLeft = LevelClearedTime;
    setPhase(Phase::LevelCleared);
}

void Match::setPhase(Phase phase)
{
    m_state.phase = phase;
    emit phaseChanged(phase);
}

void Match::stepPhase()
{
    if (m_state.phase == Phase::Playing) {
        m_state.flightTime += StepTime;
        stepPlay();
        return;
    }
    changeableWorld().stepPaddle();
    if (m_state.phase == Phase::Serving)
        return;
    m_state.waitLeft = std::max(m_state.waitLeft - StepTime, 0ms);
    if (m_state.waitLeft > 0ms)
        return;
    if (m_state.phase == Phase::GettingReady)
        setPhase(Phase::Playing);
    else
        leaveClearedLevel();
}

} // namespace ratcade::breakout
