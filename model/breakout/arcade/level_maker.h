#pragma once

#include "model/levels/pack.h"

namespace ratcade::breakout {

/// A level of Midnight Run, the same for the same \a seed and \a depth, and harder the deeper it lies. Its unbreakable
/// bricks never touch, so nothing is sealed in.
Level makeLevel(Seed seed, int depth);

} // namespace ratcade::breakout
