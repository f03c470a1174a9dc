#include "model/breakout/game.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

/// The sine of a serve's angle from vertical: about 12 to 37 degrees, to either side.
constexpr double MinServeSlant = 0.2;
constexpr double MaxServeSlant = 0.6;
/// A serve starts close to the paddle, so it is slower until it is first returned.
constexpr double ServeSpeedShare = 0.65;

class ClassicReferee final : public Referee
{
public:
    explicit ClassicReferee(BrickWall &wall)
        : m_wall(wall)
    {
    }

    std::optional<QPointF> meetBrick(Ball &ball, Cell cell, QPointF normal) override
    {
        events.brokenBricks.append({cell, *m_wall.brickAt(cell)});
        m_wall.set(cell, std::nullopt);
        return bounced(ball.direction, normal);
    }

    void meetPaddle(Ball & /*ball*/) override { events.hitPaddle = true; }

    bool meetBottom(Ball & /*ball*/) override
    {
        events.hitBottom = true;
        return false;
    }

    StepEvents events;

private:
    BrickWall &m_wall;
};

} // namespace

StepEvents stepClassic(World &world)
{
    ClassicReferee referee(world.wall());
    world.step(referee);
    return referee.events;
}

Game::Game(Seed seed, QObject *parent)
    : Match(parent)
    , m_random(seed)
    , m_world(BrickWall(m_setup.rows, m_setup.columns))
{
    prepareServe();
}

Money Game::winnings() const
{
    const int bricks = m_world.wall().bricksBroken();
    // Rounding the bonus up lets even the smallest wall pay something.
    const int bonus = phase() == Phase::Won ? (bricks + BricksPerPrize - 1) / BricksPerPrize : 0;
    return BrickPrize * (bricks / BricksPerPrize + bonus);
}

void Game::start(const Setup &setup)
{
    const auto inRange = [](int value) { return std::clamp(value, Setup::Min, Setup::Max); };
    m_setup = {inRange(setup.rows), inRange(setup.columns), inRange(setup.speed)};
    m_world = World(BrickWall(m_setup.rows, m_setup.columns));
    m_score = 0;
    m_turnsLeft = TurnsPerGame;
    beginGame();
    prepareServe();
    emit started();
}

void Game::prepareServe()
{
    const double slant = m_random.real(MinServeSlant, MaxServeSlant);
    const QPointF direction(m_random.chance(0.5) ? slant : -slant, std::sqrt(1 - slant * slant));
    m_world.balls() = {{{FieldWidth / 2, FieldHeight / 2}, direction, m_setup.ballSpeed() * ServeSpeedShare}};
    m_hasBrokenOut = false;
    m_chain = 0;
    awaitServe();
}

void Game::stepPlay()
{
    const StepEvents events = stepClassic(m_world);
    if (events.hitPaddle) {
        m_world.balls().front().speed = m_setup.ballSpeed();
        m_chain = 0;
        emit paddleHit();
    }
    for (const BrokenBrick &broken : events.brokenBricks) {
        m_score += pointsFor(broken.brick);
        ++m_chain;
        emit brickBroken(broken);
        emit chainGrew();
    }

    if (m_world.wall().bricksLeft() == 0) {
        finish(Phase::Won);
    } else if (events.hitBottom) {
        endTurn();
    } else if (!m_hasBrokenOut && m_world.ball().position.y() + BallRadius < WallTop) {
        m_hasBrokenOut = true;
        emit brokeOut();
    }
}

void Game::endTurn()
{
    --m_turnsLeft;
    emit ballMissed();
    if (m_turnsLeft == 0)
        finish(Phase::Lost);
    else
        prepareServe();
}

void Game::finish(Phase result)
{
    setPhase(result);
    emit finished(winnings());
}

} // namespace ratcade::breakout
