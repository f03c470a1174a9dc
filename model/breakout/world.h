#pragma once

#include "model/breakout/brick_wall.h"
#include "model/breakout/paddle.h"

namespace ratcade::breakout {

struct Ball
{
    QPointF position;
    QPointF direction{0, 1}; ///< Of length 1.
    double speed = 0;
    double radius = BallRadius;
    /// While it rides on the paddle, how far it is from the paddle's middle.
    std::optional<double> heldAt;
    /// Where it was a step ago, for smooth drawing at any frame rate.
    QPointF previous = position;
    int idleSteps = 0; ///< For the referee to count.

    QPointF shownPosition(double stepShare) const { return previous + (position - previous) * stepShare; }
};

/// Decides what follows when a ball meets something. The ball is at the point of contact.
class Referee
{
public:
    /// Returns the ball's new direction, or nothing to let it go on, which requires that the brick is now gone.
    virtual std::optional<QPointF> meetBrick(Ball &ball, Cell cell, QPointF normal) = 0;
    /// The paddle has just turned the ball upward.
    virtual void meetPaddle(Ball &ball) = 0;
    /// Returns whether the ball bounces. Otherwise it stops there.
    virtual bool meetBottom(Ball &ball) = 0;

protected:
    ~Referee() = default;
};

/// The physics of balls, paddle and bricks, which the classic and the arcade game share.
class World
{
public:
    explicit World(BrickWall wall);

    /// A ball must be inside the field and overlap nothing. None may be added or removed during step().
    std::vector<Ball> &balls() { return m_balls; }
    const std::vector<Ball> &balls() const { return m_balls; }
    /// The first ball. Requires one.
    const Ball &ball() const { return m_balls.front(); }
    BrickWall &wall() { return m_wall; }
    const BrickWall &wall() const { return m_wall; }
    Paddle &paddle() { return m_paddle; }
    const Paddle &paddle() const { return m_paddle; }

    /// Moves paddle and balls by one StepTime. Balls stop at the last brick.
    void step(Referee &referee);
    /// Moves the paddle alone by one StepTime, up to the first ball in its way.
    void stepPaddle();
    /// A ball that the changed paddle would overlap is lifted on top of it.
    void reshapePaddle(double width, bool isSolid);

    /// Sets \a ball on the paddle, \a offset from its middle, aimed as it would bounce from there.
    void hold(Ball &ball, double offset) const;
    /// Whether \a ball is inside the field, and clear of bricks and paddle.
    bool isFree(const Ball &ball) const;

private:
    struct Obstacle
    {
        Ball *ball = nullptr;
        QPointF normal;
    };

    std::optional<Obstacle> movePaddle();
    void moveBall(Ball &ball, Referee &referee);
    void returnBall(Ball &ball, QPointF normal) const;
    bool overlapsPaddle(const Ball &ball) const;

    BrickWall m_wall;
    Paddle m_paddle;
    std::vector<Ball> m_balls;
};

/// The direction in which a ball leaves a surface.
QPointF bounced(QPointF direction, QPointF normal);

} // namespace ratcade::breakout
