// How drops fall and shots fly.

#include "model/breakout/arcade/level_simulation.h"

namespace ratcade::breakout {
namespace {

// In units a second.
constexpr double DropSpeed = 170;
constexpr double MagnetSpeed = 220;
constexpr double DriftInWind = 70;
constexpr double ShotSpeed = 900;
constexpr int ReloadSteps = StepsPerSecond * 3 / 10;

} // namespace

void LevelSimulation::addDrop(PowerUp powerUp, QPointF position)
{
    if (isBad(powerUp) && copiesOf(Upgrade::Alchemy) > 0)
        powerUp = std::array{PowerUp::Gun, PowerUp::SplitBalls, PowerUp::ExtraLife}[copiesOf(Upgrade::Alchemy) - 1];
    if (m_drops.size() < MaxDrops && (m_difficulty.dropsPenalties || !isBad(powerUp)))
        m_drops.append({powerUp, position});
}

int LevelSimulation::paddleNearestTo(double x) const
{
    const std::vector<Paddle> &paddles = m_world.paddles();
    const auto distance = [x](const Paddle &paddle) { return std::abs(paddle.x() - x); };
    return static_cast<int>(std::ranges::min_element(paddles, {}, distance) - paddles.begin());
}

void LevelSimulation::moveDrops()
{
    const bool pullsGood = m_effects.has(PowerUp::Magnet) || copiesOf(Upgrade::Magnet) > 0;
    const double pull = MagnetSpeed * StepSeconds * std::max(copiesOf(Upgrade::Magnet), 1);
    const bool pullsBad = m_effects.has(PowerUp::BadMagnet);
    for (Drop &drop : m_drops) {
        drop.position.ry() += DropSpeed * StepSeconds;
        drop.position.rx() =
            std::clamp(drop.position.x() + m_parts.windAt(drop.position) * DriftInWind * StepSeconds, 0.0, FieldWidth);
        if (isBad(drop.powerUp) ? pullsBad : pullsGood) {
            const double way = m_world.paddles()[paddleNearestTo(drop.position.x())].x() - drop.position.x();
            drop.position.rx() += std::clamp(way, -pull, pull);
        }
    }
    m_drops.removeIf([](const Drop &drop) { return drop.position.y() > FieldHeight - DropRadius; });

    // Applying a drop can change the list, so that comes afterwards.
    QList<std::pair<PowerUp, int>> caught;
    for (int paddle = 0; paddle < m_world.paddleCount(); ++paddle) {
        const Paddle &catcher = m_world.paddles()[paddle];
        const QRectF reach = catcher.box().adjusted(-DropRadius, -DropRadius, DropRadius, DropRadius / 2);
        for (qsizetype index = 0; catcher.isSolid() && index < m_drops.size(); ++index) {
            if (reach.contains(m_drops[index].position))
                caught.append({m_drops.takeAt(index--).powerUp, paddle});
        }
    }
    for (const auto &[powerUp, paddle] : std::as_const(caught)) {
        apply(powerUp, paddle);
        trigger(Trigger::Catch, m_world.paddles()[paddle].box().center());
    }
}

void LevelSimulation::moveShots()
{
    m_progress.reloadSteps = std::max(m_progress.reloadSteps - 1, 0);
    if (m_effects.has(PowerUp::Gun) && m_progress.reloadSteps == 0 && m_shots.size() + MaxPaddles <= MaxShots) {
        m_progress.reloadSteps = ReloadSteps;
        for (const Paddle &paddle : m_world.paddles())
            shootFrom({paddle.x()});
    }
    for (qsizetype index = 0; index < m_shots.size(); ++index) {
        if (moveShot(m_shots[index]) || m_shots[index].y() < 0)
            m_shots.removeAt(index--);
    }
}

bool LevelSimulation::moveShot(QPointF &shot)
{
    const QPointF motion(0, -ShotSpeed * StepSeconds);
    const QPointF from = std::exchange(shot, shot + motion);
    if (const auto hit = m_world.wall().sweep(from, 1, motion)) {
        m_bricks.hit(hit->cell);
        return true;
    }
    const auto isMet = [&](const Body &body) {
        return sweepCircle(from, 1 + body.radius, motion, body.box).has_value();
    };
    const auto body = std::ranges::find_if(m_world.bodies(), isMet);
    if (body == m_world.bodies().end())
        return false;
    hitBody(Body(*body), 1);
    return true;
}

} // namespace ratcade::breakout
