#pragma once

#include "model/breakout/brick_wall.h"
#include "model/breakout/paddle.h"

#include <QVarLengthArray>

namespace ratcade::breakout {

struct Ball
{
    QPointF position;
    QPointF direction{0, 1}; ///< Of length 1.
    double speed = 0;
};

struct BrokenBrick
{
    Cell cell;
    Brick brick = Brick::Red;
};

/// What happened in one step.
struct StepEvents
{
    QVarLengthArray<BrokenBrick, 4> brokenBricks;
    bool hitPaddle = false;
    bool hitBottom = false;
};

/// The physics of ball, paddle and bricks. Turns, score and pausing belong to Game.
class World
{
public:
    explicit World(BrickWall wall);

    const Ball &ball() const { return m_ball; }
    const BrickWall &wall() const { return m_wall; }
    const Paddle &paddle() const { return m_paddle; }
    Paddle &paddle() { return m_paddle; }

    /// Requires that the ball is inside the field and overlaps nothing.
    void placeBall(const Ball &ball) { m_ball = ball; }

    /// Moves paddle and ball by one StepTime. The ball stops at the bottom wall and at the last brick.
    StepEvents step();
    /// Moves the paddle alone by one StepTime, up to the ball. Returns the ball's side if the ball was in the way.
    std::optional<QPointF> stepPaddle();

private:
    void moveBall(StepEvents &events);
    void bounce(QPointF normal);
    bool catchesBall(QPointF normal) const;
    void returnBall(QPointF normal);

    BrickWall m_wall;
    Paddle m_paddle;
    Ball m_ball;
};

} // namespace ratcade::breakout
