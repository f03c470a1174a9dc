#include "model/breakout/world.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

/// The paddle stops this short of a ball, so a ball between paddle and wall always has room to move.
constexpr double PaddleClearance = 1;
/// More than the fastest ball can make in one step within PaddleClearance.
constexpr int MaxBouncesPerStep = 8;
/// The sine of the angle from vertical at which the ball leaves the paddle's tip: about 60 degrees.
constexpr double MaxSteer = 0.87;
/// Rounding may leave a ball this far inside what it touches.
constexpr double Tolerance = 1e-6;
constexpr QPointF Up(0, -1);

enum class Surface { Wall, Bottom, Paddle, Brick, Body };

struct Collision
{
    Contact contact;
    Surface surface = Surface::Wall;
    Cell cell;      ///< For Surface::Brick.
    int paddle = 0; ///< For Surface::Paddle.
    int body = 0;   ///< For Surface::Body.
};

std::optional<Collision> firstCollision(const Ball &ball, QPointF motion, const World &world)
{
    const QPointF from = ball.position;
    std::optional<Collision> first;
    const auto keepFirst = [&first](const Collision &collision) {
        if (!first || collision.contact.fraction < first->contact.fraction)
            first = collision;
    };
    const auto tryEdge = [&](double distance, QPointF normal, Surface surface) {
        const double approach = -QPointF::dotProduct(motion, normal);
        const double gap = std::max(distance - ball.radius, 0.0);
        if (approach > 0 && gap <= approach)
            keepFirst({{gap / approach, normal}, surface});
    };

    tryEdge(from.x(), {1, 0}, Surface::Wall);
    tryEdge(FieldWidth - from.x(), {-1, 0}, Surface::Wall);
    tryEdge(from.y(), {0, 1}, Surface::Wall);
    tryEdge(FieldHeight - from.y(), Up, Surface::Bottom);
    const double reach = ball.radius + PaddleRadius;
    const bool isNearPaddles = std::abs(from.y() - PaddleY) <= reach + std::abs(motion.y());
    for (int index = 0; isNearPaddles && index < world.paddleCount(); ++index) {
        const Paddle &paddle = world.paddles()[index];
        if (const auto contact = sweepCircle(from, reach, motion, paddle.spine()); contact && paddle.isSolid())
            keepFirst({.contact = *contact, .surface = Surface::Paddle, .paddle = index});
    }
    if (const auto hit = world.wall().sweep(from, ball.radius, motion))
        keepFirst({hit->contact, Surface::Brick, hit->cell});
    for (int index = 0; const Body &body : world.bodies()) {
        if (const auto contact = sweepCircle(from, ball.radius + body.radius, motion, body.box))
            keepFirst({.contact = *contact, .surface = Surface::Body, .body = index});
        ++index;
    }
    return first;
}

/// The paddle returns a falling ball that meets its upper half. Any other ball just glances off.
bool isCaught(const Ball &ball, QPointF normal)
{
    return ball.direction.y() > 0 && normal.y() < 0;
}

bool overlaps(const Ball &ball, const Paddle &paddle)
{
    return paddle.isSolid() &&
           length(ball.position - nearestPoint(paddle.spine(), ball.position)) < ball.radius + PaddleRadius - Tolerance;
}

} // namespace

QPointF bounced(QPointF direction, QPointF normal)
{
    return awayFromAxes(reflected(direction, normal), normal);
}

QPointF Referee::meetBody(Ball &ball, const Body & /*body*/, QPointF normal)
{
    return bounced(ball.direction, normal);
}

World::World(BrickWall wall)
    : m_wall(std::move(wall))
{
}

void World::step(Referee &referee)
{
    for (int index = 0; index < paddleCount(); ++index) {
        // A last-moment swipe still saves the ball.
        if (const auto obstacle = movePaddle(index); obstacle && isCaught(*obstacle->ball, obstacle->normal)) {
            obstacle->ball->paddle = index;
            returnBall(*obstacle->ball, obstacle->normal);
            referee.meetPaddle(*obstacle->ball);
        }
    }
    for (Ball &ball : m_balls)
        moveBall(ball, referee);
}

void World::stepPaddle()
{
    for (int index = 0; index < paddleCount(); ++index)
        movePaddle(index);
}

void World::reshapePaddle(int index, double width, bool isSolid)
{
    Paddle &paddle = m_paddles[index];
    if (width == paddle.width() && isSolid == paddle.isSolid())
        return;
    paddle.reshape(width, isSolid);
    for (Ball &ball : m_balls) {
        if (ball.heldAt) {
            hold(ball, *ball.heldAt);
        } else if (overlaps(ball, paddle)) {
            ball.position.setY(PaddleY - PaddleRadius - ball.radius);
            ball.paddle = index;
            returnBall(ball, Up);
        }
    }
}

void World::hold(Ball &ball, double offset) const
{
    const Paddle &paddle = paddleOf(ball);
    const double reach = paddle.width() / 2 - ball.radius;
    ball.heldAt = std::clamp(offset, -reach, reach);
    ball.position = {paddle.x() + *ball.heldAt, PaddleY - PaddleRadius - ball.radius};
    ball.previous = ball.position;
    returnBall(ball, Up);
}

bool World::isFree(const Ball &ball) const
{
    const double margin = ball.radius - Tolerance;
    return QRectF(0, 0, FieldWidth, FieldHeight).adjusted(margin, margin, -margin, -margin).contains(ball.position) &&
           std::ranges::none_of(m_paddles, [&ball](const Paddle &paddle) { return overlaps(ball, paddle); }) &&
           std::ranges::none_of(m_bodies,
                                [&](const Body &body) {
                                    return length(ball.position - nearestPoint(body.box, ball.position)) <
                                           margin + body.radius;
                                }) &&
           !m_wall.overlaps(ball.position, margin);
}

std::optional<World::Obstacle> World::movePaddle(int index)
{
    Paddle &paddle = m_paddles[index];
    const double move = paddle.nextMove();
    double fraction = 1;
    std::optional<Obstacle> obstacle;
    for (Ball &ball : m_balls) {
        ball.previous = ball.position;
        const double reach = ball.radius + PaddleRadius + PaddleClearance;
        if (ball.heldAt || !paddle.isSolid() || std::abs(ball.position.y() - PaddleY) > reach)
            continue;
        // Seen from the paddle, it is the ball that moves.
        const auto contact = sweepCircle(ball.position, reach, {-move, 0}, paddle.spine());
        if (contact && (!obstacle || contact->fraction < fraction)) {
            fraction = contact->fraction;
            obstacle = {&ball, contact->normal};
        }
    }
    paddle.moveBy(move * fraction);
    for (Ball &ball : m_balls) {
        if (ball.heldAt)
            hold(ball, *ball.heldAt);
    }
    return obstacle;
}

void World::moveBall(Ball &ball, Referee &referee)
{
    double distance = ball.speed * StepSeconds;
    for (int bounces = 0; bounces < MaxBouncesPerStep && (m_playsOn || m_wall.bricksLeft() > 0) && !ball.heldAt;
         ++bounces) {
        const QPointF motion = ball.direction * distance;
        const auto collision = firstCollision(ball, motion, *this);
        if (!collision) {
            ball.position += motion;
            return;
        }
        const auto [fraction, normal] = collision->contact;
        ball.position += motion * fraction;
        distance *= 1 - fraction;

        if (collision->surface == Surface::Bottom && !referee.meetBottom(ball)) {
            ball.isLost = true;
            return;
        }
        if (collision->surface == Surface::Paddle && isCaught(ball, normal)) {
            ball.paddle = collision->paddle;
            returnBall(ball, normal);
            referee.meetPaddle(ball);
        } else if (collision->surface == Surface::Brick) {
            ball.direction = referee.meetBrick(ball, collision->cell, normal).value_or(ball.direction);
        } else if (collision->surface == Surface::Body) {
            const Body body = m_bodies[collision->body];
            ball.direction = referee.meetBody(ball, body, normal);
        } else {
            ball.direction = bounced(ball.direction, normal);
            if (collision->surface == Surface::Wall)
                referee.meetWall(ball, normal);
        }
    }
}

void World::returnBall(Ball &ball, QPointF normal) const
{
    const Paddle &paddle = paddleOf(ball);
    const double offCentre = std::clamp((ball.position.x() - paddle.x()) / (paddle.width() / 2), -1.0, 1.0);
    const double sideways = offCentre * MaxSteer;
    ball.direction = awayFromAxes({sideways, -std::sqrt(1 - sideways * sideways)}, normal);
}

} // namespace ratcade::breakout
