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
    const double length = m_width - 2 * PaddleRadius;
    return {m_x - length / 2, PaddleY, length, 0};
}

void Paddle::aimAt(double x)
{
    m_isSteered = false;
    m_target = x;
}

void Paddle::steer(Steering steering)
{
    if (steering != Steering::None)
        m_target = steering == Steering::Left ? 0 : FieldWidth;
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

void Paddle::placeAt(double x)
{
    m_x = m_target = std::clamp(x, minX(), maxX());
}

void Paddle::reshape(double width, bool isSolid)
{
    m_width = width;
    m_isSolid = isSolid;
    m_x = std::clamp(m_x, minX(), maxX());
}

double Paddle::nextMove() const
{
    if (m_isFrozen)
        return 0;
    const double pointerSpeed = m_isCatchingUp ? CatchUpSpeed : PointerSpeed;
    const double limit = (m_isSteered ? KeySpeed : pointerSpeed) * StepSeconds;
    return std::clamp(goal() - m_x, -limit, limit);
}

void Paddle::moveBy(double distance)
{
    if (distance == 0)
        return;
    const bool arrives = distance == goal() - m_x;
    m_x = arrives ? goal() : m_x + distance;
    if (arrives && !m_isSteered)
        m_isCatchingUp = false;
}

} // namespace ratcade::breakout
