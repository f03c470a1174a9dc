#pragma once

#include "model/breakout/world.h"
#include "model/common/random.h"
#include "model/levels/pack.h"

namespace ratcade::breakout {

inline constexpr int StepsPerSecond = static_cast<int>(std::chrono::seconds(1) / StepTime);
inline constexpr int MaxBalls = 64;

struct CellState
{
    std::optional<Brick> brick;
    std::optional<PowerUp> drop;
    int hits = 0; ///< That the brick has left.

    friend bool operator==(const CellState &, const CellState &) = default;
};

/// An explosion or a fire that is about to reach a cell's neighbours.
struct Fuse
{
    Cell cell;
    bool isFire = false;

    friend bool operator==(Fuse, Fuse) = default;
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

struct SavedBall
{
    QPointF position;
    QPointF direction;
    bool isHeld = false;

    friend bool operator==(const SavedBall &, const SavedBall &) = default;
};

/// A level at one moment: all that is needed to go on with it.
struct LevelState
{
    int columns = 1;
    /// Row by row. There is one row more than in the level, for bricks to grow into.
    QList<CellState> cells;
    QList<Fuse> fuses;
    int bricksAtStart = 0; ///< Those that had to be broken.
    int bricksBroken = 0;

    QList<SavedBall> balls; ///< With none, a new one waits on the paddle.
    QList<Drop> drops;
    QList<Effect> effects;
    double paddleX = FieldWidth / 2;
    double paddleFactor = 1;
    double speedFactor = 1;

    int rows() const { return static_cast<int>(cells.size()) / columns; }

    /// The start of \a level, with its scattered drops put into bricks.
    static LevelState of(const Level &level, Random &random);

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
    };

    Kind kind = Kind::CellChanged;
    QPointF position;
    Cell cell;
    Brick brick = Brick::Red;
    PowerUp powerUp = PowerUp::Points100;
    int points = 0;
    int chain = 0; ///< A broken brick's place in its chain.
};

} // namespace ratcade::breakout
