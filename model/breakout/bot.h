#pragma once

#include "model/common/random.h"

namespace ratcade::breakout {

class LevelSimulation;
class World;

/// A seeded player. It sees what a person sees and only says where to point the first paddle.
class Bot
{
public:
    explicit Bot(Seed seed);

    /// Where the paddle should be now: under the ball that will land first, off centre by an amount that changes with
    /// every return.
    double aim(const World &world);
    /// The same, but while no ball is near it goes for good drops and away from bad ones.
    double aim(const LevelSimulation &simulation);

private:
    Random m_random;
    double m_offset = 0;
    bool m_wasFalling = false;
    double m_fidget = 1;
};

} // namespace ratcade::breakout
