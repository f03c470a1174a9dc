#pragma once

#include "model/levels/parts.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

enum class BossPose { Idle, Warning, Hurt };

/// Wings, legs and ears reach this far beyond the body that balls hit, in field units.
inline constexpr double BossOverhang = 26;

/// For a box of the proportions of sizeOf(boss) with BossOverhang added on every side. It looks more battered and
/// angrier in each \a phase, from 0 to 2, and has two \a frames.
Picture bossPicture(Boss boss, BossPose pose = BossPose::Idle, int phase = 0, int frame = 0);
/// What \a boss throws. It fills a square box.
Picture missilePicture(Boss boss);

} // namespace ratcade::breakout
