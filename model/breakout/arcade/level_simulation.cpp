#include "model/breakout/arcade/level_simulation.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

using Kind = LevelEvent::Kind;
using Force = BrickField::Force;

constexpr int HealSeconds = 4;
constexpr double WeakMissChance = 0.4;
/// Under PowerUp::Ghost, a paddle vanishes after resting this long.
constexpr int GhostRestSteps = StepsPerSecond / 5;
/// A ball that meets neither the paddle nor a brick that it can break comes back after this long.
constexpr int TrappedSteps = 10 * StepsPerSecond;
constexpr int StepsBetweenRecalls = 10 * StepsPerSecond;
/// A ball that sticks to the paddle leaves by itself after this long.
constexpr int HoldSteps = 3 * StepsPerSecond;

/// Each return speeds the balls up, to a limit.
constexpr double SpeedUpPerReturn = 0.008;
constexpr double MaxSpeedUp = 1.3;
constexpr double SlowestFactor = 0.7;
constexpr double FastestFactor = 1.6;
constexpr double MinBallSpeed = 200;
constexpr double MaxBallSpeed = 860;

// For each copy of an upgrade.
constexpr double PointsPerGreed = 0.3;
constexpr double SlowingPerFeather = 0.1;
constexpr double WidthPerLongPaddle = 0.2;
constexpr double RadiusPerBigBall = 4;
constexpr double WidestPaddle = 600;

constexpr int ComboPoints = 10;
constexpr int MaxCombo = 20;

} // namespace

LevelSimulation::LevelSimulation(const LevelState &state, Difficulty difficulty, const Loadout &loadout)
    : m_difficulty(infoOf(difficulty))
    , m_random(state.seed)
    , m_world(BrickField::wallFor(state))
    , m_bricks(state, m_world, m_random, *this, HealSeconds * m_difficulty.timeFactor * StepsPerSecond)
    , m_effects(state.effects)
    , m_drops(state.drops)
    , m_shots(state.shots)
    , m_progress(state.progress)
    , m_loadout(loadout)
    , m_hasUpgrades(loadout != Loadout{})
    , m_missiles(state.missiles)
    , m_parts(state.parts, m_arena)
{
    if (state.boss)
        m_boss.emplace(*state.boss, m_parts, m_arena);
    if (state.bonus)
        m_bonus.emplace(*state.bonus, m_arena);
    if (m_boss || m_bonus || std::ranges::any_of(state.parts, &Part::mustBeBroken, &PartState::part))
        m_world.playOnWithoutBricks();
    placeBodies();
    m_world.paddles() = std::vector<Paddle>(state.paddles.begin(), state.paddles.end());
    for (const SavedBall &ball : state.balls)
        restoreBall(ball);
    if (state.balls.isEmpty() && !isCleared()) {
        shapePaddles();
        for (Paddle &paddle : m_world.paddles())
            paddle.placeAt(paddle.x());
        addFirstBalls();
    }
}

LevelState LevelSimulation::state() const
{
    LevelState state{.seed = m_random.state(),
                     .columns = m_world.wall().columns(),
                     .cells = m_bricks.cells(),
                     .timers = m_bricks.timers(),
                     .progress = m_progress,
                     .paddles = {},
                     .drops = m_drops,
                     .shots = m_shots,
                     .effects = m_effects.running(),
                     .parts = m_parts.parts(),
                     .boss = m_boss ? std::optional(m_boss->state()) : std::nullopt,
                     .missiles = m_missiles,
                     .bonus = m_bonus ? std::optional(m_bonus->state()) : std::nullopt};
    for (const Paddle &paddle : m_world.paddles())
        state.paddles.append(paddle.state());
    for (const Ball &ball : m_world.balls())
        state.balls.append({ball.position, ball.direction, ball.heldAt, ball.paddle, ball.idleSteps});
    return state;
}

int LevelSimulation::requiredLeft() const
{
    return m_boss ? m_boss->state().health : m_bricks.requiredLeft() + m_parts.requiredLeft();
}

bool LevelSimulation::isCleared() const
{
    return m_progress.isSkipped || (m_bonus ? m_bonus->state().isOver : requiredLeft() == 0);
}

void LevelSimulation::step()
{
    if (countUp(m_progress.steps) == 1)
        prepareBricks();
    if (m_progress.steps % StepsPerSecond == 0)
        trigger(Trigger::Second, {m_world.paddle().x(), WallTop});
    m_progress.recallSteps = std::max(m_progress.recallSteps - 1, 0);
    m_effects.step();
    for (Paddle &paddle : m_world.paddles())
        paddle.countRest(GhostRestSteps);
    shapePaddles();
    const double speed = ballSpeed();
    for (Ball &ball : m_world.balls())
        ball.speed = speed;

    moveParts();
    m_world.step(*this);
    m_parts.touchBalls();
    steerBallsHome();
    tendBalls();
    m_bricks.step();
    moveShots();
    moveDrops();
    moveMissiles();
    if (m_bonus)
        m_bonus->step();
    else
        helpIfStuck();
    collectArenaEvents();
    fireUpgrades();
}

void LevelSimulation::releaseBalls()
{
    for (Ball &ball : m_world.balls()) {
        if (std::exchange(ball.heldAt, std::nullopt))
            ball.idleSteps = 0;
    }
}

void LevelSimulation::turnAim(int paddle, int notches)
{
    constexpr double NotchShare = 0.06;
    for (Ball &ball : m_world.balls()) {
        if (ball.heldAt && ball.paddle == paddle)
            m_world.hold(ball, *ball.heldAt + notches * NotchShare * m_world.paddleOf(ball).width());
    }
}

void LevelSimulation::recallBalls(int paddle)
{
    if (m_progress.recallSteps > 0)
        return;
    for (Ball &ball : m_world.balls()) {
        if (ball.position.y() > FieldHeight / 2)
            continue;
        ball.paddle = paddle;
        fetch(ball);
        m_progress.recallSteps = StepsBetweenRecalls;
        m_progress.chain = 0;
    }
}

void LevelSimulation::fetch(Ball &ball)
{
    m_world.hold(ball, m_world.paddleOf(ball).width() * m_random.real(-0.3, 0.3));
    ball.idleSteps = 0;
    m_events.append({Kind::BallReturned, ball.position});
}

void LevelSimulation::setLoadout(const Loadout &loadout)
{
    m_loadout = loadout;
    m_hasUpgrades = loadout != Loadout{};
    beginTurn();
}

void LevelSimulation::beginTurn()
{
    m_effects.clear();
    m_drops.clear();
    m_shots.clear();
    m_progress.paddleFactor = m_progress.speedFactor = 1;
    m_progress.chain = m_progress.returns = 0;
    m_world.balls().clear();
    m_missiles.clear();
    shapePaddles();
    addFirstBalls();
}

void LevelSimulation::addFirstBalls()
{
    for (int ball = 0; ball <= copiesOf(Upgrade::Twins); ++ball)
        addHeldBall(0);
}

std::optional<QPointF> LevelSimulation::meetBrick(Ball &ball, Cell cell, QPointF normal)
{
    if (m_bonus && m_bonus->meetBrick(cell))
        return bounced(ball.direction, normal);
    const CellState before = m_bricks.at(cell);
    const bool pierces = m_effects.has(PowerUp::Energy) || m_effects.has(PowerUp::Unstoppable);
    const bool burns = m_effects.has(PowerUp::Burning);
    const bool explodes = m_effects.has(PowerUp::Explosive) && before.hits > 0;
    if (before.hits > 0)
        ball.idleSteps = 0;

    if ((pierces || burns || explodes) && m_bricks.destroy(cell, Force::Piercing)) {
        ball.idleSteps = 0;
        if (burns && before.brick != Brick::Fire)
            m_bricks.light(BrickTimer::Kind::Fire, cell);
        if (explodes && before.brick != Brick::Bomb)
            m_bricks.light(BrickTimer::Kind::Blast, cell);
        if (pierces)
            return std::nullopt;
    } else if (m_effects.has(PowerUp::Weak) && m_random.chance(WeakMissChance)) {
        m_events.append({Kind::BrickHit, centreOf(cell), cell, *before.brick});
    } else {
        m_bricks.hit(cell);
        for (int blow = 0; blow < copiesOf(Upgrade::Hammer) && m_bricks.at(cell).hits > 0; ++blow)
            m_bricks.hit(cell);
    }
    const bool scatters = before.brick == Brick::Bumper || m_effects.has(PowerUp::Chaos);
    return scatters ? scatteredFrom(normal) : bounced(ball.direction, normal);
}

void LevelSimulation::meetPaddle(Ball &ball)
{
    ball.idleSteps = 0;
    const double streak = copiesOf(Upgrade::Streak);
    m_progress.chain = static_cast<int>(m_progress.chain * streak / (streak + 0.1));
    countUp(m_progress.returns);
    constexpr double CentreShare = 0.15;
    const Paddle &paddle = m_world.paddleOf(ball);
    const bool isCentred = std::abs(ball.position.x() - paddle.x()) < CentreShare * paddle.width();
    trigger(Trigger::Return, ball.position);
    trigger(isCentred ? Trigger::CentreReturn : Trigger::EdgeReturn, ball.position);
    if (m_effects.has(PowerUp::Sticky) || m_effects.has(PowerUp::Glue))
        m_world.hold(ball, ball.position.x() - m_world.paddleOf(ball).x());
    m_events.append({Kind::PaddleHit, ball.position});
}

bool LevelSimulation::meetBottom(Ball & /*ball*/)
{
    if (m_effects.has(PowerUp::Floor))
        return true;
    const bool isSaved = hasNet();
    m_progress.netsUsed += int{isSaved};
    return isSaved;
}

void LevelSimulation::meetWall(Ball &ball, QPointF normal)
{
    trigger(normal.y() > 0 ? Trigger::Ceiling : Trigger::SideWall, ball.position);
}

void LevelSimulation::cellChanged(Cell cell)
{
    m_events.append({Kind::CellChanged, centreOf(cell), cell});
}

void LevelSimulation::brickHit(Cell cell, Brick brick)
{
    const int points = brick == Brick::Crate ? scaled(infoOf(brick).points) : 0;
    m_events.append(
        {.kind = Kind::BrickHit, .position = centreOf(cell), .cell = cell, .brick = brick, .points = points});
}

void LevelSimulation::brickBroken(Cell cell, Brick brick, std::optional<PowerUp> drop)
{
    LevelEvent event{m_isGnawing ? Kind::Gnawed : Kind::BrickBroken, centreOf(cell), cell, brick};
    if (!m_isGnawing) {
        event.points = scaled(infoOf(brick).points + ComboPoints * std::min(m_progress.chain, MaxCombo));
        event.chain = countBroken(event.position);
        if (m_bonus)
            event.points = scaled(m_bonus->countBrokenBrick());
    }
    m_events.append(event);

    if (!drop && m_effects.has(PowerUp::GoldRush))
        drop = PowerUp::Points1000;
    if (drop)
        addDrop(*drop, centreOf(cell));
}

int LevelSimulation::countBroken(QPointF position)
{
    countUp(m_progress.bricksBroken);
    m_progress.stuckSteps = 0;
    trigger(Trigger::Brick, position);
    if (countUp(m_progress.chain) % LinksPerChain == 0)
        trigger(Trigger::Chain, position);
    return m_progress.chain;
}

void LevelSimulation::exploded(Cell cell, Brick brick)
{
    m_events.append({Kind::Explosion, centreOf(cell), cell, brick});
}

int LevelSimulation::scaled(int points) const
{
    return qRound(points * m_difficulty.scoreFactor * (1 + PointsPerGreed * copiesOf(Upgrade::Greed)));
}

double LevelSimulation::ballSpeed() const
{
    double factor = std::min(1 + SpeedUpPerReturn * m_progress.returns, MaxSpeedUp) * m_progress.speedFactor;
    factor *= 1 - SlowingPerFeather * copiesOf(Upgrade::Feather);
    if (m_effects.has(PowerUp::Slowest))
        factor = std::min(factor, SlowestFactor);
    else if (m_effects.has(PowerUp::Fastest))
        factor = std::max(factor, FastestFactor);
    return std::clamp(m_difficulty.ballSpeed * factor, MinBallSpeed, MaxBallSpeed);
}

QPointF LevelSimulation::scatteredFrom(QPointF normal)
{
    const double sideways = m_random.real(-0.9, 0.9);
    return awayFromAxes(normal * std::sqrt(1 - sideways * sideways) + QPointF(-normal.y(), normal.x()) * sideways,
                        normal);
}

void LevelSimulation::shapePaddles()
{
    for (int index = 0; index < m_world.paddleCount(); ++index) {
        Paddle &paddle = m_world.paddles()[index];
        const auto isHeldHere = [index](const Ball &ball) { return ball.heldAt && ball.paddle == index; };
        const bool hasVanished = m_effects.has(PowerUp::Ghost) && paddle.state().restSteps >= GhostRestSteps &&
                                 std::ranges::none_of(m_world.balls(), isHeldHere);
        paddle.setFrozen(m_effects.has(PowerUp::Freeze));
        const double width = m_difficulty.paddleWidth * m_progress.paddleFactor *
                             (1 + WidthPerLongPaddle * copiesOf(Upgrade::LongPaddle));
        m_world.reshapePaddle(index, std::clamp(width, 2 * newBall(index).radius + 2 * PaddleRadius, WidestPaddle),
                              !hasVanished);
    }
}

Ball LevelSimulation::newBall(int paddle) const
{
    // It must fit through a gap of one brick, however fine the grid.
    const QRectF brick = m_world.wall().boxOf({});
    return {.speed = ballSpeed(),
            .radius = std::min(BallRadius, 0.38 * std::min(brick.width(), brick.height())) +
                      RadiusPerBigBall * copiesOf(Upgrade::BigBall),
            .paddle = paddle};
}

void LevelSimulation::addHeldBall(int paddle)
{
    if (std::ssize(m_world.balls()) >= MaxBalls)
        return;
    Ball ball = newBall(paddle);
    const double offset = m_world.paddleOf(ball).width() * m_random.real(0.08, 0.22);
    m_world.hold(ball, m_random.chance(0.5) ? offset : -offset);
    m_world.balls().push_back(ball);
}

void LevelSimulation::restoreBall(const SavedBall &saved)
{
    Ball ball = newBall(saved.paddle);
    ball.position = ball.previous = saved.position;
    ball.direction = saved.direction;
    ball.idleSteps = saved.idleSteps;
    // Only an edited save needs this. Any other direction must stay as it is, to the last bit.
    if (const double size = length(saved.direction); std::abs(size - 1) > 1e-6)
        ball.direction = size > 0.5 ? awayFromAxes(saved.direction / size, saved.direction) : QPointF(0, -1);
    if (saved.heldAt || !m_world.isFree(ball))
        m_world.hold(ball, saved.heldAt.value_or(ball.position.x() - m_world.paddleOf(ball).x()));
    m_world.balls().push_back(ball);
}

void LevelSimulation::tendBalls()
{
    for (Ball &ball : m_world.balls()) {
        countUp(ball.idleSteps);
        if (ball.isLost) {
            m_events.append({Kind::BallLost, ball.position});
            trigger(Trigger::LostBall, ball.position);
        } else if (ball.heldAt && ball.idleSteps > HoldSteps) {
            ball.heldAt.reset();
            ball.idleSteps = 0;
        } else if (ball.idleSteps > TrappedSteps) {
            fetch(ball);
        }
    }
    std::erase_if(m_world.balls(), [](const Ball &ball) { return ball.isLost; });
}

} // namespace ratcade::breakout
