#pragma once

#include "model/breakout/arcade/brick_field.h"
#include "model/breakout/world.h"
#include "model/common/random.h"

namespace ratcade::breakout {

/// What the parts, the boss and the bonus game of one level share.
struct Arena
{
    World &world;
    BrickField &bricks;
    Random &random;
    QList<Missile> &missiles;
    /// Their points are as on Normal.
    QList<LevelEvent> &events;

    QSizeF cellSize() const { return world.wall().boxOf({}).size(); }

    void launch(const Missile &missile) const
    {
        if (missiles.size() < MaxMissiles)
            missiles.append(missile);
    }
};

} // namespace ratcade::breakout
