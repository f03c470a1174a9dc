#include "model/breakout/paddle.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

// In units a second. Following the pointer crosses the field in about two frames, which feels instant.
constexpr double PointerSpeed = 18'000;
constexpr double KeySpeed = 760;
constexpr double CatchUpSpeed = 700;

} // namespace

Paddle::Paddle(const State &state)
    : m_state(state)
{
    m_state.x = std::clamp(state.x, minX(), maxX());
}

QRectF Paddle::box() const
{
    return spine().adjusted(-PaddleRadius, -PaddleRadius, PaddleRadius, PaddleRadius);
}

QRectF Paddle::spine() const
{
    const double length = m_state.width - 2 * PaddleRadius;
    return {m_state.x - length / 2, PaddleY, length, 0};
}

void Paddle::obey(PaddleInput input)
{
    using enum PaddleInput::Move;
    switch (input.move) {
    case Unchanged:
        return;
    case Aim:
        m_state.target = std::isnan(input.aimX) ? m_state.x : std::clamp(input.aimX, 0.0, FieldWidth);
        break;
    case Left:
        m_state.target = 0;
        break;
    case Right:
        m_state.target = FieldWidth;
        break;
    case Stop:
        m_state.target = m_state.x;
        break;
    }
    m_state.isSteered = input.move == Left || input.move == Right;
}

PaddleInput Paddle::inputFor(Steering steering) const
{
    using enum PaddleInput::Move;
    if (steering == Steering::None)
        return {m_state.isSteered ? Stop : Unchanged};
    return {steering == Steering::Left ? Left : Right};
}

void Paddle::halt()
{
    m_state.target = m_state.x;
    m_state.isSteered = false;
    m_state.isCatchingUp = true;
}

void Paddle::placeAt(double x)
{
    m_state.x = m_state.target = std::clamp(x, minX(), maxX());
}

void Paddle::reshape(double width, bool isSolid)
{
    m_state.width = width;
    m_state.isSolid = isSolid;
    m_state.x = std::clamp(m_state.x, minX(), maxX());
}

double Paddle::nextMove() const
{
    if (m_state.isFrozen)
        return 0;
    const double pointerSpeed = m_state.isCatchingUp ? CatchUpSpeed : PointerSpeed;
    const double limit = (m_state.isSteered ? KeySpeed : pointerSpeed) * StepSeconds;
    return std::clamp(goal() - m_state.x, -limit, limit);
}

void Paddle::moveBy(double distance)
{
    if (distance == 0)
        return;
    const bool arrives = distance == goal() - m_state.x;
    m_state.x = arrives ? goal() : m_state.x + distance;
    if (arrives && !m_state.isSteered)
        m_state.isCatchingUp = false;
}

} // namespace ratcade::breakout
