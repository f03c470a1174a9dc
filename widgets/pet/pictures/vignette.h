#pragma once

#include "widgets/art/sketch.h"
#include "widgets/pet/art/rat_look.h"
#include "widgets/pet/art/rat_pose.h"

/// The small scenes that illustrate surprises, stories and milestones.
namespace ratcade::pet {

/// The units in which every vignette is drawn. Figures stand on the ground at y = VignetteGround.
inline constexpr QRectF VignetteBox(0, 0, 600, 360);
inline constexpr double VignetteGround = 315;

enum class Setting { Room, NightRoom, Garden, NightGarden, Rain, Autumn, Snow, Beach, Shop, Clinic, Stage, Bathtub };

/// Fills VignetteBox.
void paintSetting(const Sketch &sketch, Setting setting);
/// Paints a rat with its shadow, standing on \a feet. At a \a size of 1, a sitting adult is about 190 high.
void paintFigure(const Sketch &sketch, QPointF feet, double size, const RatLook &look, const RatPose &pose);
/// What \a draw paints in VignetteBox, as large as fits, with rounded corners.
Picture vignette(std::function<void(const Sketch &)> draw);

} // namespace ratcade::pet
