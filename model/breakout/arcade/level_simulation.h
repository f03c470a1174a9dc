#pragma once

#include "model/breakout/arcade/brick_field.h"
#include "model/breakout/arcade/difficulty.h"
#include "model/breakout/arcade/effects.h"

namespace ratcade::breakout {

/// One level in play: a World with power-ups, and with help when the player is stuck. Lives, score and the order of
/// levels belong to ArcadeGame, which learns of them from the events.
class LevelSimulation final : private Referee, private BrickField::Listener
{
public:
    static constexpr double MinFactor = 0.4;
    static constexpr double MaxFactor = 2.8;
    static constexpr double DropRadius = 13;
    /// With this few bricks left, the hunt for them gets help.
    static constexpr int LastBricks = 5;

    /// A ball in \a state that is inside something is put on its paddle. A level that has yet to begin gets a ball.
    LevelSimulation(const LevelState &state, Difficulty difficulty);
    ~LevelSimulation() = default;
    Q_DISABLE_COPY_MOVE(LevelSimulation)

    LevelState state() const;
    World &world() { return m_world; }
    const World &world() const { return m_world; }
    const BrickField &bricks() const { return m_bricks; }
    const Effects &effects() const { return m_effects; }
    const QList<Drop> &drops() const { return m_drops; }
    const QList<QPointF> &shots() const { return m_shots; }
    int chain() const { return m_progress.chain; }
    int bricksBroken() const { return m_progress.bricksBroken; }
    int bricksAtStart() const { return m_progress.bricksAtStart; }
    bool isCleared() const { return m_progress.isSkipped || m_bricks.requiredLeft() == 0; }

    void step();
    /// What has happened since the last call.
    QList<LevelEvent> takeEvents() { return std::exchange(m_events, {}); }
    void releaseBalls();
    /// Ends all effects and drops, and leaves one ball on the first paddle.
    void beginTurn();
    /// As if the \a paddle with that index had caught it. Its effect is on all paddles alike.
    void apply(PowerUp powerUp, int paddle = 0);

private:
    std::optional<QPointF> meetBrick(Ball &ball, Cell cell, QPointF normal) override;
    void meetPaddle(Ball &ball) override;
    bool meetBottom(Ball &ball) override;

    void cellChanged(Cell cell) override;
    void brickHit(Cell cell, Brick brick) override;
    void brickBroken(Cell cell, Brick brick, std::optional<PowerUp> drop) override;
    void exploded(Cell cell, Brick brick) override;

    QPointF centreOf(Cell cell) const { return m_world.wall().boxOf(cell).center(); }
    int scaled(int points) const;
    double ballSpeed() const;
    QPointF scatteredFrom(QPointF normal);
    Ball newBall(int paddle) const;
    void shapePaddles();
    void addHeldBall(int paddle);
    void restoreBall(const SavedBall &saved);
    void splitBalls();
    void playJoker(int paddle);
    PowerUp drawMystery();

    /// Removes lost balls, lets go of those held for too long, and fetches back trapped ones.
    void tendBalls();
    int paddleNearestTo(double x) const;
    void moveDrops();
    void moveShots();
    void helpIfStuck();
    void gnaw(Cell cell);

    const DifficultyInfo &m_difficulty;
    Random m_random;
    QList<LevelEvent> m_events;
    World m_world;
    BrickField m_bricks;
    Effects m_effects;
    QList<Drop> m_drops;
    QList<QPointF> m_shots;
    LevelProgress m_progress;
    bool m_isGnawing = false; ///< Only ever within a step.
};

} // namespace ratcade::breakout
