#pragma once

#include "model/breakout/arcade/bonus_game.h"
#include "model/breakout/arcade/boss_fight.h"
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
    LevelSimulation(const LevelState &state, Difficulty difficulty, const Loadout &loadout = {});
    ~LevelSimulation() = default;
    Q_DISABLE_COPY_MOVE(LevelSimulation)

    LevelState state() const;
    World &world() { return m_world; }
    const World &world() const { return m_world; }
    const BrickField &bricks() const { return m_bricks; }
    const Effects &effects() const { return m_effects; }
    const QList<Drop> &drops() const { return m_drops; }
    const QList<QPointF> &shots() const { return m_shots; }
    const PartField &parts() const { return m_parts; }
    const std::optional<BossFight> &boss() const { return m_boss; }
    const std::optional<BonusGame> &bonus() const { return m_bonus; }
    const QList<Missile> &missiles() const { return m_missiles; }
    const LevelProgress &progress() const { return m_progress; }
    /// A boss's health, or else the bricks and pieces that must still be broken.
    int requiredLeft() const;
    bool hasNet() const { return m_progress.netsUsed < copiesOf(Upgrade::Net); }
    int chain() const { return m_progress.chain; }
    int bricksBroken() const { return m_progress.bricksBroken; }
    int bricksAtStart() const { return m_progress.bricksAtStart; }
    /// A bonus game counts as cleared once it is over.
    bool isCleared() const;

    void step();
    /// What has happened since the last call.
    QList<LevelEvent> takeEvents() { return std::exchange(m_events, {}); }
    void releaseBalls();
    /// Slides the balls that wait on \a paddle by so many \a notches, which turns the way that they will go.
    void turnAim(int paddle, int notches);
    /// Brings back the balls in the upper half of the field, unless that was done a short while ago.
    void recallBalls(int paddle);
    /// Also begins the turn anew.
    void setLoadout(const Loadout &loadout);
    /// Ends all effects and drops, and leaves one ball on the first paddle.
    void beginTurn();
    /// As if the \a paddle with that index had caught it. Its effect is on all paddles alike.
    void apply(PowerUp powerUp, int paddle = 0);

private:
    std::optional<QPointF> meetBrick(Ball &ball, Cell cell, QPointF normal) override;
    void meetPaddle(Ball &ball) override;
    bool meetBottom(Ball &ball) override;
    QPointF meetBody(Ball &ball, const Body &body, QPointF normal) override;
    void meetWall(Ball &ball, QPointF normal) override;

    void cellChanged(Cell cell) override;
    void brickHit(Cell cell, Brick brick) override;
    void brickBroken(Cell cell, Brick brick, std::optional<PowerUp> drop) override;
    void exploded(Cell cell, Brick brick) override;

    QPointF centreOf(Cell cell) const { return m_world.wall().boxOf(cell).center(); }
    int copiesOf(Upgrade upgrade) const { return m_loadout[upgrade]; }
    int scaled(int points) const;
    /// Returns its place in the chain.
    int countBroken(QPointF position);
    void addDrop(PowerUp powerUp, QPointF position);
    void addFirstBalls();
    double ballSpeed() const;
    QPointF scatteredFrom(QPointF normal);
    Ball newBall(int paddle) const;
    void shapePaddles();
    void addHeldBall(int paddle);
    void restoreBall(const SavedBall &saved);
    void fetch(Ball &ball);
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
    void gnawSomething();
    /// Returns whether \a shot has hit something.
    bool moveShot(QPointF &shot);

    // In level_parts.cpp.
    void moveParts();
    void placeBodies();
    bool hitBody(const Body &body, int damage);
    void collectArenaEvents();
    void moveMissiles();

    // In level_upgrades.cpp.
    void trigger(Trigger trigger, QPointF position);
    void fireUpgrades();
    void perform(Feat feat, QPointF position);
    void breakBricks(Feat feat, QPointF position);
    void prepareBricks();
    void steerBallsHome();
    void shootFrom(std::initializer_list<double> places);
    void addBallAt(QPointF position);
    void dropSomethingGood(QPointF position);

    const DifficultyInfo &m_difficulty;
    Random m_random;
    QList<LevelEvent> m_events;
    World m_world;
    BrickField m_bricks;
    Effects m_effects;
    QList<Drop> m_drops;
    QList<QPointF> m_shots;
    LevelProgress m_progress;
    Loadout m_loadout;
    bool m_hasUpgrades;
    QList<Missile> m_missiles;
    QList<LevelEvent> m_arenaEvents;
    Arena m_arena{m_world, m_bricks, m_random, m_missiles, m_arenaEvents};
    PartField m_parts;
    std::optional<BossFight> m_boss;
    std::optional<BonusGame> m_bonus;
    // Only ever within a step.
    bool m_isGnawing = false;
    QList<std::pair<Upgrade, QPointF>> m_dueUpgrades;
};

} // namespace ratcade::breakout
