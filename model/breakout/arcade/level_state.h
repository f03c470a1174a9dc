#pragma once

#include "model/breakout/arcade/part_state.h"
#include "model/breakout/arcade/upgrades.h"
#include "model/breakout/world.h"
#include "model/common/random.h"
#include "model/levels/pack.h"

namespace ratcade::breakout {

inline constexpr int StepsPerSecond = static_cast<int>(std::chrono::seconds(1) / StepTime);
inline constexpr int MaxBalls = 64;
/// More than any level can have in the air. They keep even a game from an edited save within what a save may hold.
inline constexpr int MaxDrops = 16'400;
inline constexpr int MaxShots = 64;
inline constexpr int MaxTimers = 50'000;
/// Counts stop here, so that none can overflow.
inline constexpr int MaxCount = 999'999'999;

constexpr int countUp(int &count)
{
    return count = std::min(count + 1, MaxCount);
}

struct CellState
{
    std::optional<Brick> brick;
    std::optional<PowerUp> drop;
    int hits = 0; ///< That the brick has left.

    friend bool operator==(const CellState &, const CellState &) = default;
};

/// Something that is about to happen at a cell.
struct BrickTimer
{
    enum class Kind {
        Blast, ///< It destroys the eight neighbours.
        Fire,  ///< It burns the four neighbours.
        Healing,
    };

    Kind kind = Kind::Blast;
    Cell cell;
    int stepsLeft = 1;

    /// A blast or a fire that has just been set off.
    static BrickTimer lit(Kind kind, Cell cell);

    friend bool operator==(BrickTimer, BrickTimer) = default;
};

struct Drop
{
    PowerUp powerUp = PowerUp::Points100;
    QPointF position;

    friend bool operator==(const Drop &, const Drop &) = default;
};

struct Effect
{
    PowerUp powerUp = PowerUp::Sticky;
    int stepsLeft = 0; ///< Or Lasting.

    friend bool operator==(Effect, Effect) = default;
};

/// A Ball without what follows from its level: its speed and its radius.
struct SavedBall
{
    QPointF position;
    QPointF direction;
    std::optional<double> heldAt;
    int paddle = 0;
    int idleSteps = 0;

    friend bool operator==(const SavedBall &, const SavedBall &) = default;
};

/// The plain numbers of a level in play.
struct LevelProgress
{
    int bricksAtStart = 0; ///< Those that had to be broken.
    int bricksBroken = 0;
    int chain = 0;       ///< The bricks broken since a ball last left a paddle.
    int returns = 0;     ///< By a paddle, in this turn. Each speeds the balls up.
    int reloadSteps = 0; ///< Until the gun can fire again.
    int stuckSteps = 0;  ///< Since the player last broke a brick.
    double paddleFactor = 1;
    double speedFactor = 1;
    bool isSkipped = false; ///< By PowerUp::NextLevel.
    int steps = 0;          ///< Played.
    int recallSteps = 0;    ///< Until the balls can be called back again.
    int netsUsed = 0;
    bool hasCheese = false;
    Loadout charges{}; ///< The triggers that each upgrade has counted.

    friend bool operator==(const LevelProgress &, const LevelProgress &) = default;
};

/// A level between two steps, in full: a simulation made from it goes on exactly as the one that it was taken from.
struct LevelState
{
    Seed seed{};
    int columns = 1;
    /// Row by row. There is one row more than in the level, for bricks to grow into.
    QList<CellState> cells;
    QList<BrickTimer> timers; ///< Those that fall due together run in this order.
    LevelProgress progress;

    QList<Paddle::State> paddles{Paddle::State()};
    QList<SavedBall> balls; ///< With none, the level has yet to begin, or is cleared.
    QList<Drop> drops;
    QList<QPointF> shots;
    QList<Effect> effects;
    QList<PartState> parts; ///< Those that were summoned come last.
    std::optional<BossState> boss;
    QList<Missile> missiles;
    std::optional<BonusState> bonus;

    int rows() const { return static_cast<int>(cells.size()) / columns; }

    /// The start of \a level, with its scattered drops put into bricks and its paddles spread evenly.
    /// Requires a \a paddleCount from 1 to MaxPaddles.
    static LevelState of(const Level &level, Random &random, int paddleCount = 1);

    friend bool operator==(const LevelState &, const LevelState &) = default;
};

/// Something that a player should see or hear.
struct LevelEvent
{
    enum class Kind {
        CellChanged,
        BrickHit, ///< It was not broken.
        BrickBroken,
        Explosion,
        Gnawed, ///< The rat took a brick away.
        PaddleHit,
        DropCaught,
        ShotFired,
        BallLost,
        BallReturned,
        PartHit, ///< It was not broken.
        PartBroken,
        Carried, ///< By a portal.
        CheeseFound,
        BossHurt,
        BossBeaten,
        PaddleStruck, ///< By a missile.
        RoundWon,
        UpgradeFired,
        Zapped, ///< An upgrade has reached out to a brick.
    };

    Kind kind = Kind::CellChanged;
    QPointF position;
    Cell cell;
    Brick brick = Brick::Red;
    PowerUp powerUp = PowerUp::Points100;
    int points = 0;
    int chain = 0;  ///< A broken brick's place in its chain.
    QPointF origin; ///< Of what was carried, or of what zapped.
    PartKind part = PartKind::Shuttle;
    Upgrade upgrade = Upgrade::LongPaddle;
};

} // namespace ratcade::breakout
