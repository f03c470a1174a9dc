#include "model/breakout/game.h"

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

/// The sine of a serve's angle from vertical: about 12 to 37 degrees, to either side.
constexpr double MinServeSlant = 0.2;
constexpr double MaxServeSlant = 0.6;
/// A serve starts close to the paddle, so it is slower until it is first returned.
constexpr double ServeSpeedShare = 0.65;
/// If the machine stalls for longer, the game waits instead of losing a ball unseen.
constexpr std::chrono::nanoseconds MaxCatchUp = 250ms;

} // namespace

Game::Game(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
    , m_world(BrickWall(m_setup.rows, m_setup.columns))
{
    prepareServe();
}

Money Game::winnings() const
{
    const int bricks = m_world.wall().bricksBroken();
    // Rounding the bonus up lets even the smallest wall pay something.
    const int bonus = m_phase == Phase::Won ? (bricks + BricksPerPrize - 1) / BricksPerPrize : 0;
    return BrickPrize * (bricks / BricksPerPrize + bonus);
}

bool Game::isInMotion() const
{
    return m_phase == Phase::Playing || m_phase == Phase::GettingReady ||
           (m_phase == Phase::Serving && !m_world.paddle().isAtRest());
}

QPointF Game::shownBallPosition() const
{
    const double share = std::chrono::duration<double>(m_unsteppedTime) / StepTime;
    const QPointF now = m_world.ball().position;
    return m_phase == Phase::Playing ? m_previousBallPosition + (now - m_previousBallPosition) * share : now;
}

void Game::start(const Setup &setup)
{
    const auto inRange = [](int value) { return std::clamp(value, Setup::Min, Setup::Max); };
    m_setup = {inRange(setup.rows), inRange(setup.columns), inRange(setup.speed)};
    m_world = World(BrickWall(m_setup.rows, m_setup.columns));
    m_score = 0;
    m_turnsLeft = TurnsPerGame;
    m_hasServed = false;
    m_flightTime = 0ms;
    prepareServe();
    emit started();
}

void Game::serve()
{
    if (m_phase != Phase::Serving)
        return;
    m_hasServed = true;
    m_isBallInFlight = true;
    setPhase(Phase::Playing);
}

void Game::pause()
{
    if (m_phase == Phase::Paused || isOver())
        return;
    m_world.paddle().halt();
    setPhase(Phase::Paused);
}

void Game::resume()
{
    if (m_phase != Phase::Paused)
        return;
    m_readyTimeLeft = ReadyTime;
    setPhase(m_isBallInFlight ? Phase::GettingReady : Phase::Serving);
}

void Game::aimPaddleAt(double x)
{
    if (acceptsSteering())
        m_world.paddle().aimAt(x);
}

void Game::steerPaddle(Steering steering)
{
    if (acceptsSteering())
        m_world.paddle().steer(steering);
}

void Game::advance(std::chrono::nanoseconds elapsed)
{
    m_unsteppedTime += std::clamp(elapsed, 0ns, MaxCatchUp);
    while (isInMotion() && m_unsteppedTime >= StepTime) {
        m_unsteppedTime -= StepTime;
        step();
    }
    if (!isInMotion())
        m_unsteppedTime = 0ns;
}

void Game::setPhase(Phase phase)
{
    m_phase = phase;
    emit phaseChanged(phase);
}

void Game::prepareServe()
{
    const double slant = m_random.real(MinServeSlant, MaxServeSlant);
    const QPointF direction(m_random.chance(0.5) ? slant : -slant, std::sqrt(1 - slant * slant));
    m_previousBallPosition = {FieldWidth / 2, FieldHeight / 2};
    m_world.placeBall({m_previousBallPosition, direction, m_setup.ballSpeed() * ServeSpeedShare});
    m_isBallInFlight = false;
    m_hasBrokenOut = false;
    m_chain = 0;
    setPhase(Phase::Serving);
}

void Game::setBallSpeed(double speed)
{
    Ball ball = m_world.ball();
    ball.speed = speed;
    m_world.placeBall(ball);
}

void Game::step()
{
    m_previousBallPosition = m_world.ball().position;
    if (m_phase == Phase::Playing) {
        stepBall();
        return;
    }
    m_world.stepPaddle();
    if (m_phase == Phase::GettingReady) {
        m_readyTimeLeft -= StepTime;
        if (m_readyTimeLeft <= 0ms)
            setPhase(Phase::Playing);
    }
}

void Game::stepBall()
{
    m_flightTime += StepTime;
    const StepEvents events = m_world.step();
    if (events.hitPaddle) {
        setBallSpeed(m_setup.ballSpeed());
        m_chain = 0;
        emit paddleHit();
    }
    for (const BrokenBrick &broken : events.brokenBricks) {
        m_score += pointsFor(broken.brick);
        ++m_chain;
        emit brickBroken(broken);
    }

    if (m_world.wall().bricksLeft() == 0) {
        finish(Phase::Won);
    } else if (events.hitBottom) {
        endTurn();
    } else if (!m_hasBrokenOut && m_world.ball().position.y() + BallRadius < WallTop) {
        m_hasBrokenOut = true;
        emit brokeOut();
    }
}

void Game::endTurn()
{
    --m_turnsLeft;
    emit ballMissed();
    if (m_turnsLeft == 0)
        finish(Phase::Lost);
    else
        prepareServe();
}

void Game::finish(Phase result)
{
    setPhase(result);
    emit finished(winnings());
}

} // namespace ratcade::breakout
