#pragma once

#include "model/pet/course/layout.h"
#include "widgets/art/sketch.h"
#include "widgets/pet/art/rat_look.h"

/// The course as it is seen from above. A square is SymbolBox.
namespace ratcade::pet {

/// Without the ground under it.
void paintTile(const Sketch &sketch, Tile tile);
Picture tilePicture(Tile tile);
void paintStartMat(const Sketch &sketch);
void paintGoalBowl(const Sketch &sketch);

/// How far from its middle a rat from above can reach.
inline constexpr double RunnerReach = 110;
/// Heading to the right. \a gait swings the legs and the tail, in whole strides.
void paintRunner(const Sketch &sketch, const RatLook &look, double gait);

} // namespace ratcade::pet
