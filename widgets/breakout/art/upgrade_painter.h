#pragma once

#include "model/breakout/arcade/upgrades.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

/// A badge that fills a square box.
Picture upgradePicture(Upgrade upgrade);

} // namespace ratcade::breakout
