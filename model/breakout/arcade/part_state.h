#pragma once

#include "model/breakout/brick_wall.h"
#include "model/levels/bonus.h"
#include "model/levels/parts.h"

#include <QList>

namespace ratcade::breakout {

inline constexpr int MaxMissiles = 64;

struct PartState
{
    static constexpr int Gone = -1;

    Part part;
    int clock = 0;           ///< The steps for which it has moved.
    QList<int> hits;         ///< That each piece has left: 0 if it cannot be broken, or Gone.
    bool isPresent = false;  ///< It appears once no ball is in its way.
    bool isSummoned = false; ///< By a boss, for one phase.

    friend bool operator==(const PartState &, const PartState &) = default;
};

struct BossState
{
    Part part;
    QPointF position;
    int health = 1;
    int phase = -1; ///< From 0, once the fight has begun.
    int clock = 0;  ///< Steps into the phase.
    int travel = 0; ///< Those in which it was moving.
    int hurtSteps = 0;
    bool isPresent = true;

    friend bool operator==(const BossState &, const BossState &) = default;
};

/// What a boss or a spider has thrown.
struct Missile
{
    static constexpr double Radius = 12;

    QPointF position;
    QPointF velocity;
    bool isWeb = false;

    friend bool operator==(const Missile &, const Missile &) = default;
};

struct BonusState
{
    Bonus kind = Bonus::JumpingJack;
    int round = -1;    ///< From 0, once it has begun.
    int stepsLeft = 0; ///< Until the time is up, or until the next thing happens.
    int count = 0;     ///< Of bricks, steps down or hits, as its kind needs.
    Cell mark;         ///< The lit target, or the hunter.
    bool isOver = false;

    friend bool operator==(const BonusState &, const BonusState &) = default;
};

} // namespace ratcade::breakout
