#pragma once

#include "model/breakout/rules.h"

#include <QRectF>

#include <algorithm>

namespace ratcade::breakout {

enum class Steering { Left = -1, None = 0, Right = 1 };

/// The paddle and where the player wants it. The pointer and the keys take over from each other.
class Paddle
{
public:
    double x() const { return m_x; }
    double width() const { return m_width; }
    /// How far it can go to each side.
    double minX() const { return m_width / 2; }
    double maxX() const { return FieldWidth - m_width / 2; }
    /// Balls and drops pass through a paddle that is not solid.
    bool isSolid() const { return m_isSolid; }
    QRectF box() const;
    /// The line along the middle of the capsule.
    QRectF spine() const;
    bool isAtRest() const { return nextMove() == 0; }

    /// Heads for \a x, or as near to it as the walls allow.
    void aimAt(double x);
    void steer(Steering steering);
    /// Stands still, and then glides instead of jumping until it has caught up with the pointer.
    void halt();

    void placeAt(double x);
    void reshape(double width, bool isSolid);
    void setFrozen(bool isFrozen) { m_isFrozen = isFrozen; }

    /// How far it wants to move in the next step.
    double nextMove() const;
    /// Requires a \a distance from 0 to nextMove().
    void moveBy(double distance);

private:
    double goal() const { return std::clamp(m_target, minX(), maxX()); }

    double m_x = FieldWidth / 2;
    double m_target = m_x; ///< It may lie beyond a wall.
    double m_width = PaddleWidth;
    bool m_isSolid = true;
    bool m_isFrozen = false;
    bool m_isSteered = false;
    bool m_isCatchingUp = false;
};

} // namespace ratcade::breakout
