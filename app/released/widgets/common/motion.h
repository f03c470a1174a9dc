#pragma once

// The released path and names of what MainWindow's constructor takes.

#include "widgets/theme/animation_clock.h"

namespace ratcade {

using Clock = TimeSource;
using Motion = AnimationClock;

} // namespace ratcade
