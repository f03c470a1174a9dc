#include "model/breakout/paddle.h"

#include <algorithm>

namespace ratcade::breakout {
namespace {

// In units a second. Following the pointer crosses the field in about two frames, which feels instant.
constexpr double PointerSpeed = 18'000;
constexpr double KeySpeed = 760;
constexpr double CatchUpSpeed = 700;

} // namespace

QRectF Paddle::box() const
{
    return spine().adjusted(-PaddleRadius, -PaddleRadius, PaddleRadius, PaddleRadius);
}

QRectF Paddle::spine() const
{
    constexpr double Length = PaddleWidth - 2 * PaddleRadius;
    return {m_x - Length / 2, PaddleY, Length, 0};
}

void Paddle::aimAt(double x)
{
    m_isSteered = false;
    m_target = std::clamp(x, MinX, MaxX);
}

void Paddle::steer(Steering steering)
{
    if (steering != Steering::None)
        m_target = steering == Steering::Left ? MinX : MaxX;
    else if (m_isSteered)
        m_target = m_x;
    m_isSteered = steering != Steering::None;
}

void Paddle::halt()
{
    m_target = m_x;
    m_isSteered = false;
    m_isCatchingUp = true;
}

double Paddle::nextMove() const
{
    const double pointerSpeed = m_isCatchingUp ? CatchUpSpeed : PointerSpeed;
    const double limit = (m_isSteered ? KeySpeed : pointerSpeed) * StepSeconds;
    return std::clamp(m_target - m_x, -limit, limit);
}

void Paddle::moveBy(double distance)
{
    if (distance == 0)
        return;
    const bool arrives = distance == m_target - m_x;
    m_x = arrives ? m_target : m_x + distance;
    if (arrives && !m_isSteered)
        m_isCatchingUp = false;
}

} // namespace ratcade::breakout
