// How the rat helps a player who is stuck.

#include "model/breakout/arcade/level_simulation.h"

namespace ratcade::breakout {
namespace {

/// How long the player may go without breaking a brick: before the rat opens a way to sealed bricks, and before it
/// starts to gnaw them away. It then takes GnawSteps for each.
constexpr int BreachPatience = 6 * StepsPerSecond;
constexpr int LastBricksPatience = 12 * StepsPerSecond;
constexpr int UsualPatience = 30 * StepsPerSecond;
constexpr int GnawSteps = 2 * StepsPerSecond;

} // namespace

/// The longer no brick breaks, the more the rat does. In the end it gnaws through anything, so every level ends.
void LevelSimulation::helpIfStuck()
{
    countUp(m_progress.stuckSteps);
    if (isCleared())
        return;
    const bool areFewLeft = m_boss || requiredLeft() <= LastBricks;
    const bool hasWayIn = m_boss || m_parts.has(PartKind::Portal) || m_parts.has(PartKind::Switch);
    if (m_progress.stuckSteps == BreachPatience) {
        if (areFewLeft)
            m_bricks.reveal(Family::Invisible);
        for (const Cell cell : hasWayIn ? QList<Cell>() : m_bricks.sealToBreach())
            gnaw(cell);
    }
    const int overdue = m_progress.stuckSteps - (areFewLeft ? LastBricksPatience : UsualPatience);
    if (overdue >= 0 && overdue % GnawSteps == 0)
        gnawSomething();
}

void LevelSimulation::gnawSomething()
{
    if (m_parts.gnaw()) {
        placeBodies();
    } else if (m_boss) {
        m_events.append({LevelEvent::Kind::Gnawed, m_boss->state().position});
        m_boss->hit(1);
    } else {
        gnaw(m_bricks.requiredCells().constLast());
    }
}

void LevelSimulation::gnaw(Cell cell)
{
    m_isGnawing = true;
    m_bricks.destroy(cell, BrickField::Force::Teeth);
    m_isGnawing = false;
}

} // namespace ratcade::breakout
