#pragma once

#include "model/common/random.h"

namespace ratcade::breakout {

class World;

/// A seeded player. It sees what a person sees and only says where to point.
class Bot
{
public:
    explicit Bot(Seed seed);

    /// Where the paddle should be now: under the ball, off centre by an amount that changes with every return.
    double aim(const World &world);

private:
    Random m_random;
    double m_offset = 0;
    bool m_wasFalling = false;
};

} // namespace ratcade::breakout
