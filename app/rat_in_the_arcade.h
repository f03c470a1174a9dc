#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/pet/pet_world.h"
#include "widgets/breakout/rider.h"

namespace ratcade {

/// The chosen rat brings a perk to each arcade game, and takes a find home from each boss. Both must outlive any game.
void bringRatToTheArcade(pet::PetWorld &pets, breakout::BreakoutModes &modes);

breakout::Rider riderOf(const pet::Care &care);

} // namespace ratcade
