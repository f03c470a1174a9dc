#include "model/breakout/arcade/level_simulation.h"

#include <algorithm>

// What each power-up does when it is caught. Those that take time are looked up where they matter, in
// level_simulation.cpp and level_drops.cpp.

namespace ratcade::breakout {
namespace {

constexpr double WidthStep = 0.2;
constexpr double WidthRatio = 1.4;
constexpr double SpeedRatio = 1.3;
constexpr int ExtraSeconds = 7;

} // namespace

void LevelSimulation::apply(PowerUp powerUp, int paddle)
{
    using enum PowerUp;
    const PowerUpInfo &info = infoOf(powerUp);
    m_events.append({.kind = LevelEvent::Kind::DropCaught,
                     .position = {m_world.paddles()[paddle].x(), PaddleY - PaddleRadius},
                     .powerUp = powerUp,
                     .points = scaled(info.points)});
    if (info.seconds != 0)
        m_effects.start(powerUp, m_difficulty.timeFactor * (isBad(powerUp) ? 1 : 1 + copiesOf(Upgrade::Hourglass)));

    switch (powerUp) {
    case ExtraBall:
        addHeldBall(paddle);
        if (!m_effects.has(Sticky) && !m_effects.has(Glue))
            releaseBalls();
        break;
    case SplitBalls:
        splitBalls();
        break;
    case Wider:
    case Narrower:
        m_progress.paddleFactor += powerUp == Wider ? WidthStep : -WidthStep;
        break;
    case Enlarge:
    case Shrink:
        m_progress.paddleFactor *= powerUp == Enlarge ? WidthRatio : 1 / WidthRatio;
        break;
    case Faster:
    case Slower:
        m_progress.speedFactor *= powerUp == Faster ? SpeedRatio : 1 / SpeedRatio;
        break;
    case Joker:
        playJoker(paddle);
        break;
    case ExtraTime:
        m_effects.extendTimed(ExtraSeconds * StepsPerSecond);
        break;
    case Cancel:
        m_effects.endTimed();
        break;
    case Mystery:
        apply(drawMystery(), paddle);
        break;
    case MagicEye:
        m_bricks.reveal(Family::Hidden);
        break;
    case MagicWand:
        m_bricks.soften();
        break;
    case Wildfire:
        m_bricks.spreadFire();
        break;
    case NextLevel:
        m_progress.isSkipped = true;
        break;
    default: // points and lives are in the event
        break;
    }
    m_progress.paddleFactor = std::clamp(m_progress.paddleFactor, MinFactor, MaxFactor);
    m_progress.speedFactor = std::clamp(m_progress.speedFactor, MinFactor, MaxFactor);
}

void LevelSimulation::splitBalls()
{
    std::vector<Ball> &balls = m_world.balls();
    const auto count = std::ssize(balls);
    for (int index = 0; index < count && std::ssize(balls) < MaxBalls; ++index) {
        Ball twin = balls[index];
        twin.heldAt.reset();
        twin.direction = scatteredFrom({0, -1});
        balls.push_back(twin);
    }
}

void LevelSimulation::playJoker(int paddle)
{
    for (const Drop &drop : std::exchange(m_drops, {})) {
        if (isBad(drop.powerUp) || drop.powerUp == PowerUp::Mystery || drop.powerUp == PowerUp::Joker)
            continue;
        apply(drop.powerUp, paddle);
        apply(drop.powerUp, paddle);
    }
}

/// One of those that LBreakout knows, so that its levels play as their authors meant.
PowerUp LevelSimulation::drawMystery()
{
    while (true) {
        const PowerUpInfo info = m_random.pick(PowerUps);
        if (info.lbreakoutSymbol != 0 && info.id != PowerUp::Mystery &&
            (m_difficulty.dropsPenalties || !isBad(info.id)))
            return info.id;
    }
}

} // namespace ratcade::breakout
