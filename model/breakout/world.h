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
    /// While it rides on its paddle, how far it is from that paddle's middle.
    std::optional<double> heldAt;
    /// Where it was a step ago, for smooth drawing at any frame rate.
    QPointF previous = position;
    int idleSteps = 0;   ///< For the referee to count.
    int paddle = 0;      ///< The index of the paddle that holds it, or that returned it last.
    bool isLost = false; ///< It has stopped at the bottom, and waits for its game to remove it.

    QPointF shownPosition(double stepShare) const { return previous + (position - previous) * stepShare; }
};

/// Something solid besides the bricks: a box with its edges moved out by a radius. It stands still during a step.
struct Body
{
    QRectF box;
    double radius = 0;
    // For the referee to know it by.
    int part = 0;
    int piece = 0;
};

/// Decides what follows when a ball meets something. The ball is at the point of contact.
class Referee
{
public:
    /// Returns the ball's new direction, or nothing to let it go on, which requires that the brick is now gone.
    virtual std::optional<QPointF> meetBrick(Ball &ball, Cell cell, QPointF normal) = 0;
    /// The ball's paddle has just turned it upward.
    virtual void meetPaddle(Ball &ball) = 0;
    /// Returns whether the ball bounces. Otherwise it is lost.
    virtual bool meetBottom(Ball &ball) = 0;
    /// Returns the ball's new direction. It may change the world's bodies.
    virtual QPointF meetBody(Ball &ball, const Body &body, QPointF normal);
    /// The ball has bounced off a side or the ceiling.
    virtual void meetWall(Ball & /*ball*/, QPointF /*normal*/) {}

protected:
    ~Referee() = default;
};

/// The physics of balls, paddles and bricks, which the classic and the arcade game share.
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
    /// None may overlap a ball.
    std::vector<Body> &bodies() { return m_bodies; }
    const std::vector<Body> &bodies() const { return m_bodies; }
    /// Lets balls fly on without a brick, for a game that has other goals.
    void playOnWithoutBricks() { m_playsOn = true; }
    /// There must be from one to MaxPaddles. A new world has one.
    std::vector<Paddle> &paddles() { return m_paddles; }
    const std::vector<Paddle> &paddles() const { return m_paddles; }
    int paddleCount() const { return static_cast<int>(m_paddles.size()); }
    /// The first paddle.
    Paddle &paddle() { return m_paddles.front(); }
    const Paddle &paddle() const { return m_paddles.front(); }
    const Paddle &paddleOf(const Ball &ball) const { return m_paddles[ball.paddle]; }

    /// Moves paddles and balls by one StepTime. Balls stop at the last brick.
    void step(Referee &referee);
    /// Moves only the paddles by one StepTime, each up to the first ball in its way.
    void stepPaddle();
    /// A ball that the changed paddle would overlap is lifted on top of it.
    void reshapePaddle(int index, double width, bool isSolid);
    void reshapePaddle(double width, bool isSolid) { reshapePaddle(0, width, isSolid); }

    /// Sets \a ball on its paddle, \a offset from the middle, aimed as it would bounce from there.
    void hold(Ball &ball, double offset) const;
    /// Whether \a ball is inside the field, and clear of bricks, bodies and paddles.
    bool isFree(const Ball &ball) const;

private:
    struct Obstacle
    {
        Ball *ball = nullptr;
        QPointF normal;
    };

    std::optional<Obstacle> movePaddle(int index);
    void moveBall(Ball &ball, Referee &referee);
    void returnBall(Ball &ball, QPointF normal) const;

    BrickWall m_wall;
    std::vector<Paddle> m_paddles{Paddle()};
    std::vector<Ball> m_balls;
    std::vector<Body> m_bodies;
    bool m_playsOn = false;
};

/// The direction in which a ball leaves a surface.
QPointF bounced(QPointF direction, QPointF normal);

} // namespace ratcade::breakout
