#pragma once

#include "model/breakout/input.h"

#include <QRectF>

#include <algorithm>

namespace ratcade::breakout {

enum class Steering { Left = -1, None = 0, Right = 1 };

/// A paddle and where its player wants it. The pointer and the keys take over from each other.
class Paddle
{
public:
    struct State
    {
        double x = FieldWidth / 2;
        double target = x; ///< Within the field, though the paddle's width may keep it from getting there.
        double width = PaddleWidth;
        bool isSolid = true;
        bool isFrozen = false;
        bool isSteered = false;
        bool isCatchingUp = false;
        int restSteps = 0;

        friend bool operator==(const State &, const State &) = default;
    };

    Paddle() = default;
    /// A paddle that would reach into a wall is moved out of it.
    explicit Paddle(const State &state);

    const State &state() const { return m_state; }
    double x() const { return m_state.x; }
    double width() const { return m_state.width; }
    /// How far it can go to each side.
    double minX() const { return width() / 2; }
    double maxX() const { return FieldWidth - width() / 2; }
    /// Balls and drops pass through a paddle that is not solid.
    bool isSolid() const { return m_state.isSolid; }
    QRectF box() const;
    /// The line along the middle of the capsule.
    QRectF spine() const;
    bool isAtRest() const { return nextMove() == 0; }

    /// Follows the move in \a input.
    void obey(PaddleInput input);
    /// Heads for \a x, or as near to it as the walls allow.
    void aimAt(double x) { obey({PaddleInput::Move::Aim, x}); }
    void steer(Steering steering) { obey(inputFor(steering)); }
    /// Letting go of the keys stops the paddle only if they were moving it.
    PaddleInput inputFor(Steering steering) const;
    /// Stands still, and then glides instead of jumping until it has caught up with the pointer.
    void halt();

    void placeAt(double x);
    void reshape(double width, bool isSolid);
    void setFrozen(bool isFrozen) { m_state.isFrozen = isFrozen; }
    /// Counts the steps for which it has been at rest, up to \a limit. Call it once a step.
    void countRest(int limit) { m_state.restSteps = isAtRest() ? std::min(m_state.restSteps + 1, limit) : 0; }

    /// How far it wants to move in the next step.
    double nextMove() const;
    /// Requires a \a distance from 0 to nextMove().
    void moveBy(double distance);

private:
    double goal() const { return std::clamp(m_state.target, minX(), maxX()); }

    State m_state;
};

} // namespace ratcade::breakout
