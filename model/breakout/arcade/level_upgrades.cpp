// What upgrades do when they are set off. Those that always hold are looked up where they matter.

#include "model/breakout/arcade/level_simulation.h"

namespace ratcade::breakout {

void LevelSimulation::trigger(Trigger trigger, QPointF position)
{
    if (!m_hasUpgrades)
        return;
    for (const UpgradeInfo &upgrade : Upgrades) {
        if (upgrade.trigger != trigger)
            continue;
        int &charge = m_progress.charges[upgrade.id];
        for (charge += copiesOf(upgrade.id); charge >= upgrade.every; charge -= upgrade.every)
            m_dueUpgrades.append({upgrade.id, position});
    }
}

/// Not as they are triggered, since balls cannot be added while they move. One may set off the next, up to a limit.
void LevelSimulation::fireUpgrades()
{
    constexpr int MostInAStep = 40;
    for (qsizetype index = 0; index < std::min<qsizetype>(m_dueUpgrades.size(), MostInAStep); ++index) {
        const auto [upgrade, position] = m_dueUpgrades[index];
        m_events.append({.kind = LevelEvent::Kind::UpgradeFired, .position = position, .upgrade = upgrade});
        perform(Upgrades[upgrade].feat, position);
    }
    m_dueUpgrades.clear();
}

void LevelSimulation::perform(Feat feat, QPointF position)
{
    const int paddle = paddleNearestTo(position.x());
    const auto grant = [this](PowerUp powerUp, double seconds) {
        m_effects.grant(powerUp, static_cast<int>(seconds * StepsPerSecond * (1 + copiesOf(Upgrade::Hourglass))));
    };
    switch (feat) {
    case Feat::Shoot:
        shootFrom({m_world.paddles()[paddle].x()});
        break;
    case Feat::ShootFive:
        shootFrom({position.x() - 120, position.x() - 60, position.x(), position.x() + 60, position.x() + 120});
        break;
    case Feat::AddBall:
        addHeldBall(paddle);
        releaseBalls();
        break;
    case Feat::BallFromHere:
        addBallAt(position);
        break;
    case Feat::SplitBalls:
        splitBalls();
        break;
    case Feat::Pierce:
        grant(PowerUp::Energy, 1.2);
        break;
    case Feat::Explode:
        grant(PowerUp::Explosive, 1.6);
        break;
    case Feat::Gun:
        grant(PowerUp::Gun, 2);
        break;
    case Feat::Floor:
        grant(PowerUp::Floor, 3);
        break;
    case Feat::Widen:
        m_progress.paddleFactor = std::min(m_progress.paddleFactor + 0.2, MaxFactor);
        break;
    case Feat::DropGood:
        dropSomethingGood(position);
        break;
    case Feat::DropCoins:
        addDrop(PowerUp::Points2000, position);
        break;
    default:
        breakBricks(feat, position);
    }
}

void LevelSimulation::breakBricks(Feat feat, QPointF position)
{
    QList<Cell> cells = m_bricks.requiredCells();
    if (cells.isEmpty())
        return;
    const auto distance = [&](Cell cell) { return length(centreOf(cell) - position); };
    const Cell nearest = std::ranges::min(cells, {}, distance);
    const auto strike = [&](Cell cell) {
        m_events.append({.kind = LevelEvent::Kind::Zapped, .position = centreOf(cell), .origin = position});
        m_bricks.destroy(cell, BrickField::Force::Blast);
    };
    const auto blast = [&](Cell cell) {
        strike(cell);
        m_bricks.light(BrickTimer::Kind::Blast, cell);
    };
    const auto strikeAll = [&](const auto &isStruck, qsizetype most) {
        cells.removeIf(std::not_fn(isStruck));
        std::ranges::for_each(cells.mid(0, most), strike);
    };
    switch (feat) {
    case Feat::BeamUp:
        strikeAll([&](Cell cell) { return cell.column == nearest.column; }, Level::MaxRows);
        break;
    case Feat::BeamAcross:
        strikeAll([&](Cell cell) { return cell.row == nearest.row; }, Level::MaxColumns);
        break;
    case Feat::ZapAlike:
        strikeAll([&, like = m_bricks.at(nearest).brick](Cell cell) { return m_bricks.at(cell).brick == like; }, 4);
        break;
    case Feat::DrillUp:
        strike(nearest);
        break;
    case Feat::Zap:
        strike(m_random.pick(cells));
        break;
    case Feat::Gnaw:
        strike(cells.constLast());
        break;
    case Feat::BlastHere:
        blast(nearest);
        break;
    case Feat::FireHere:
        m_bricks.light(BrickTimer::Kind::Fire, nearest);
        break;
    case Feat::BlastTop:
        blast(cells.constFirst());
        break;
    case Feat::BlastAnywhere:
    case Feat::BlastThrice:
        for (int left = feat == Feat::BlastThrice ? 3 : 1; left > 0 && !cells.isEmpty(); --left)
            blast(cells.takeAt(m_random.between(0, static_cast<int>(cells.size()) - 1)));
        break;
    default: // a shake hits the lowest brick of each column
        for (const Cell cell : std::as_const(cells)) {
            if (std::ranges::none_of(
                    cells, [cell](Cell other) { return other.column == cell.column && other.row > cell.row; }))
                m_bricks.hit(cell);
        }
    }
}

/// At the first serve, so that the player sees it happen.
void LevelSimulation::prepareBricks()
{
    constexpr int BombsPerCopy = 3;
    QList<Cell> cells = m_bricks.requiredCells();
    for (const Cell cell : std::as_const(cells)) {
        for (int copy = 0; copy < copiesOf(Upgrade::Rust) && m_bricks.at(cell).hits > 1; ++copy)
            m_bricks.hit(cell);
    }
    for (int bomb = 0; bomb < BombsPerCopy * copiesOf(Upgrade::Sapper) && !cells.isEmpty(); ++bomb)
        m_bricks.put(cells.takeAt(m_random.between(0, static_cast<int>(cells.size()) - 1)), Brick::Bomb);
}

/// Rising balls lean toward the lowest brick.
void LevelSimulation::steerBallsHome()
{
    constexpr int StepsPerSniff = 10;
    constexpr double TurnPerCopy = 0.9 * StepsPerSniff * StepSeconds;
    if (copiesOf(Upgrade::Whiskers) == 0 || m_progress.steps % StepsPerSniff != 0 || m_bricks.requiredLeft() == 0)
        return;
    const QPointF target = centreOf(m_bricks.requiredCells().constLast());
    for (Ball &ball : m_world.balls()) {
        const QPointF way = target - ball.position;
        if (ball.heldAt || ball.direction.y() > 0 || way.y() > 0)
            continue;
        const double side = way.x() / length(way) > ball.direction.x() ? 1 : -1;
        ball.direction = bent(ball.direction, side * TurnPerCopy * copiesOf(Upgrade::Whiskers));
    }
}

void LevelSimulation::shootFrom(std::initializer_list<double> places)
{
    for (const double x : places) {
        if (m_shots.size() < MaxShots && x > 0 && x < FieldWidth) {
            m_shots.append({x, PaddleY - PaddleRadius});
            m_events.append({LevelEvent::Kind::ShotFired, m_shots.last()});
        }
    }
}

void LevelSimulation::addBallAt(QPointF position)
{
    Ball ball = newBall(0);
    ball.position = ball.previous = position;
    ball.direction = scatteredFrom({0, -1});
    if (m_world.isFree(ball) && std::ssize(m_world.balls()) < MaxBalls)
        m_world.balls().push_back(ball);
}

void LevelSimulation::dropSomethingGood(QPointF position)
{
    using enum PowerUp;
    addDrop(m_random.pick(std::array{ExtraBall, SplitBalls, Wider, Energy, Explosive, Gun, Floor}), position);
}

} // namespace ratcade::breakout
