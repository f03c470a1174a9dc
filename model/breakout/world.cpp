#include "model/breakout/world.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

/// The paddle stops this short of the ball, so a ball between paddle and wall always has room to move.
constexpr double PaddleClearance = 1;
/// More than the fastest ball can make in one step within PaddleClearance.
constexpr int MaxBouncesPerStep = 8;
/// The sine of the angle from vertical at which the ball leaves the paddle's tip: about 60 degrees.
constexpr double MaxSteer = 0.87;

enum class Surface { Wall, Bottom, Paddle, Brick };

struct Collision
{
    Contact contact;
    Surface surface = Surface::Wall;
    Cell cell;
};

std::optional<Collision> firstCollision(QPointF from, QPointF motion, const Paddle &paddle, const BrickWall &wall)
{
    std::optional<Collision> first;
    const auto keepFirst = [&first](const Collision &collision) {
        if (!first || collision.contact.fraction < first->contact.fraction)
            first = collision;
    };
    const auto tryEdge = [&](double distance, QPointF normal, Surface surface) {
        const double approach = -QPointF::dotProduct(motion, normal);
        const double gap = std::max(distance - BallRadius, 0.0);
        if (approach > 0 && gap <= approach)
            keepFirst({{gap / approach, normal}, surface});
    };

    tryEdge(from.x(), {1, 0}, Surface::Wall);
    tryEdge(FieldWidth - from.x(), {-1, 0}, Surface::Wall);
    tryEdge(from.y(), {0, 1}, Surface::Wall);
    tryEdge(FieldHeight - from.y(), {0, -1}, Surface::Bottom);
    if (const auto contact = sweepCircle(from, BallRadius + PaddleRadius, motion, paddle.spine()))
        keepFirst({*contact, Surface::Paddle});
    if (const auto hit = wall.sweep(from, BallRadius, motion))
        keepFirst({hit->contact, Surface::Brick, hit->cell});
    return first;
}

} // namespace

World::World(BrickWall wall)
    : m_wall(std::move(wall))
{
}

StepEvents World::step()
{
    StepEvents events;
    // A last-moment swipe still saves the ball.
    if (const auto normal = stepPaddle(); normal && catchesBall(*normal)) {
        returnBall(*normal);
        events.hitPaddle = true;
    }
    moveBall(events);
    return events;
}

std::optional<QPointF> World::stepPaddle()
{
    // Seen from the paddle, it is the ball that moves.
    const double move = m_paddle.nextMove();
    const auto contact =
        sweepCircle(m_ball.position, BallRadius + PaddleRadius + PaddleClearance, {-move, 0}, m_paddle.spine());
    m_paddle.moveBy(contact ? move * contact->fraction : move);
    return contact ? std::optional(contact->normal) : std::nullopt;
}

void World::moveBall(StepEvents &events)
{
    double distance = m_ball.speed * StepSeconds;
    for (int bounces = 0; bounces < MaxBouncesPerStep && m_wall.bricksLeft() > 0; ++bounces) {
        const QPointF motion = m_ball.direction * distance;
        const auto collision = firstCollision(m_ball.position, motion, m_paddle, m_wall);
        if (!collision) {
            m_ball.position += motion;
            return;
        }
        const auto [fraction, normal] = collision->contact;
        m_ball.position += motion * fraction;
        distance *= 1 - fraction;

        if (collision->surface == Surface::Bottom) {
            events.hitBottom = true;
            return;
        }
        if (collision->surface == Surface::Paddle && catchesBall(normal)) {
            returnBall(normal);
            events.hitPaddle = true;
            continue;
        }
        if (collision->surface == Surface::Brick) {
            events.brokenBricks.append({collision->cell, *m_wall.brickAt(collision->cell)});
            m_wall.remove(collision->cell);
        }
        bounce(normal);
    }
}

void World::bounce(QPointF normal)
{
    m_ball.direction = awayFromAxes(reflected(m_ball.direction, normal), normal);
}

/// The paddle returns a falling ball that meets its upper half. Any other ball just glances off.
bool World::catchesBall(QPointF normal) const
{
    return m_ball.direction.y() > 0 && normal.y() < 0;
}

void World::returnBall(QPointF normal)
{
    const double offCentre = std::clamp((m_ball.position.x() - m_paddle.x()) / (PaddleWidth / 2), -1.0, 1.0);
    const double sideways = offCentre * MaxSteer;
    m_ball.direction = awayFromAxes({sideways, -std::sqrt(1 - sideways * sideways)}, normal);
}

} // namespace ratcade::breakout
