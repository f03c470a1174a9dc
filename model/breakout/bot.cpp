#include "model/breakout/bot.h"

#include "model/breakout/arcade/level_simulation.h"

#include <algorithm>

namespace ratcade::breakout {
namespace {

/// Leaves a margin for the way that the ball travels between two looks at it.
constexpr double MaxOffset = PaddleWidth * 0.35;
/// A falling ball this close to the paddle comes before any drop.
constexpr double Urgent = 90;

/// Balls that rise or are past saving come last.
double distanceToLand(const Ball &ball)
{
    const double height = PaddleY - ball.position.y();
    return ball.direction.y() > 0 && height > 0 ? height / ball.direction.y() : 10 * FieldHeight + std::abs(height);
}

} // namespace

Bot::Bot(Seed seed)
    : m_random(seed)
{
}

double Bot::aim(const World &world)
{
    if (world.balls().empty())
        return world.paddle().x();
    const Ball &ball = *std::ranges::min_element(world.balls(), {}, distanceToLand);
    const bool isFalling = ball.direction.y() > 0;
    if (isFalling && !m_wasFalling)
        m_offset = m_random.real(-MaxOffset, MaxOffset);
    m_wasFalling = isFalling;
    return ball.position.x() + m_offset * (world.paddle().width() / PaddleWidth);
}

double Bot::aim(const LevelSimulation &simulation)
{
    const World &world = simulation.world();
    m_fidget = -m_fidget; // under PowerUp::Ghost, a paddle at rest would vanish
    const double halfWidth = world.paddle().width() / 2;
    const auto isUrgent = [](const Ball &ball) { return distanceToLand(ball) < Urgent; };
    const bool mustReturn = std::ranges::any_of(world.balls(), isUrgent);

    double wish = aim(world);
    QList<double> dangers;
    for (const Drop &drop : simulation.drops()) {
        if (isBad(drop.powerUp) && drop.position.y() > PaddleY - Urgent / 2)
            dangers.append(drop.position.x());
        else if (!isBad(drop.powerUp) && drop.position.y() > PaddleY - Urgent && !mustReturn)
            wish = drop.position.x();
    }

    for (const Missile &missile : simulation.missiles()) {
        if (const double height = PaddleY - missile.position.y(); height < Urgent)
            dangers.append(missile.position.x() + missile.velocity.x() * height / missile.velocity.y());
    }

    // The safe place nearest to the wish. With a ball about to land there is little leeway.
    const auto inReach = [halfWidth](double x) { return std::clamp(x, halfWidth + 1, FieldWidth - halfWidth - 1); };
    const auto isSafe = [&](double x) {
        return std::ranges::none_of(
            dangers, [&](double danger) { return std::abs(danger - x) < halfWidth + LevelSimulation::DropRadius + 3; });
    };
    constexpr int Stride = 4;
    for (int shift = 0; shift < (mustReturn ? halfWidth / 4 : FieldWidth); shift += Stride) {
        for (const double x : {inReach(wish - shift), inReach(wish + shift)}) {
            if (isSafe(x))
                return x + m_fidget;
        }
    }
    return inReach(wish) + m_fidget;
}

} // namespace ratcade::breakout
