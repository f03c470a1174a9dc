// How a level's parts, boss and missiles meet its balls and paddles.

#include "model/breakout/arcade/level_simulation.h"

namespace ratcade::breakout {

QPointF LevelSimulation::meetBody(Ball &ball, const Body &body, QPointF normal)
{
    const bool scatters = body.part != BossFight::BodyId && [&part = m_parts.parts()[body.part].part] {
        return part.kind == PartKind::Moth || (PartKinds[part.kind].isOfBricks && part.brick == Brick::Bumper);
    }();
    if (hitBody(body, 1 + copiesOf(Upgrade::Hammer)))
        ball.idleSteps = 0;
    return scatters ? scatteredFrom(normal) : bounced(ball.direction, normal);
}

bool LevelSimulation::hitBody(const Body &body, int damage)
{
    const bool isHurt = body.part == BossFight::BodyId ? m_boss->hit(damage) : m_parts.hit(body, damage);
    collectArenaEvents();
    placeBodies();
    return isHurt;
}

void LevelSimulation::moveParts()
{
    if (m_boss)
        m_boss->step();
    m_parts.move();
    placeBodies();
}

void LevelSimulation::placeBodies()
{
    std::vector<Body> &bodies = m_world.bodies();
    bodies.clear();
    m_parts.addBodies(bodies);
    if (m_boss && m_boss->state().isPresent)
        bodies.push_back({m_boss->piece().box, m_boss->piece().radius, BossFight::BodyId});
}

void LevelSimulation::collectArenaEvents()
{
    using Kind = LevelEvent::Kind;
    for (LevelEvent event : std::exchange(m_arenaEvents, {})) {
        event.points = scaled(event.points);
        if (event.kind == Kind::PartBroken || event.kind == Kind::BossHurt || event.kind == Kind::BossBeaten)
            event.chain = countBroken(event.position);
        if (event.kind == Kind::PartBroken && event.part == PartKind::Beetle)
            dropSomethingGood(event.position);
        m_progress.hasCheese |= event.kind == Kind::CheeseFound;
        m_events.append(event);
    }
}

/// A web holds the paddle and anything else narrows it, unless the difficulty has no penalties.
void LevelSimulation::moveMissiles()
{
    constexpr int WebSteps = StepsPerSecond / 2;
    constexpr double WidthLost = 0.12;
    const QRectF field(0, 0, FieldWidth, FieldHeight);
    for (Missile &missile : m_missiles)
        missile.position += missile.velocity * StepSeconds;
    m_missiles.removeIf([&](const Missile &missile) {
        const bool hits = std::ranges::any_of(m_world.paddles(), [&missile](const Paddle &paddle) {
            return length(missile.position - nearestPoint(paddle.spine(), missile.position)) <
                   Missile::Radius + PaddleRadius;
        });
        if (hits)
            m_events.append({LevelEvent::Kind::PaddleStruck, missile.position});
        if (hits && m_difficulty.dropsPenalties && missile.isWeb)
            m_effects.grant(PowerUp::Freeze, WebSteps);
        else if (hits && m_difficulty.dropsPenalties)
            m_progress.paddleFactor = std::max(m_progress.paddleFactor - WidthLost, MinFactor);
        return hits || !field.contains(missile.position);
    });
}

} // namespace ratcade::breakout
