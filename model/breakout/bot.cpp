#include "model/breakout/bot.h"

#include "model/breakout/world.h"

namespace ratcade::breakout {
namespace {

/// Leaves a margin for the way that the ball travels between two looks at it.
constexpr double MaxOffset = PaddleWidth * 0.35;

} // namespace

Bot::Bot(Seed seed)
    : m_random(seed)
{
}

double Bot::aim(const World &world)
{
    const bool isFalling = world.ball().direction.y() > 0;
    if (isFalling && !m_wasFalling)
        m_offset = m_random.real(-MaxOffset, MaxOffset);
    m_wasFalling = isFalling;
    return world.ball().position.x() + m_offset;
}

} // namespace ratcade::breakout
