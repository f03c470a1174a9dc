#pragma once

#include "model/breakout/match.h"
#include "widgets/breakout/play_controls.h"

namespace ratcade {
class Speaker;
}

namespace ratcade {

/// While the player wants them, tones tell where the next ball is: the higher the further to the right of the paddle,
/// a click while it is above the paddle, and the faster the nearer it is.
void connectBallCues(const breakout::Match &match, const breakout::ControlChoices &controls, Speaker &speaker);

} // namespace ratcade
