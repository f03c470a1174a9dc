#pragma once

#include "model/breakout/rules.h"

#include <QRectF>

namespace ratcade::breakout {

enum class Steering { Left = -1, None = 0, Right = 1 };

/// The paddle and where the player wants it. The pointer and the keys take over from each other.
class Paddle
{
public:
    static constexpr double MinX = PaddleWidth / 2;
    static constexpr double MaxX = FieldWidth - PaddleWidth / 2;

    double x() const { return m_x; }
    QRectF box() const;
    /// The line along the middle of the capsule.
    QRectF spine() const;
    bool isAtRest() const { return m_x == m_target; }

    /// Heads for \a x, or as near to it as the walls allow.
    void aimAt(double x);
    void steer(Steering steering);
    /// Stands still, and then glides instead of jumping until it has caught up with the pointer.
    void halt();

    /// How far it wants to move in the next step.
    double nextMove() const;
    /// Requires a \a distance from 0 to nextMove().
    void moveBy(double distance);

private:
    double m_x = FieldWidth / 2;
    double m_target = m_x;
    bool m_isSteered = false;
    bool m_isCatchingUp = false;
};

} // namespace ratcade::breakout
