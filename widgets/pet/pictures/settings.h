#pragma once

#include "widgets/pet/pictures/vignette.h"

/// The parts of the settings, for a vignette that needs a backdrop of its own. None has an outline, so that the
/// figures stand out.
namespace ratcade::pet::Scenery {

/// Where the ground meets the wall or the sky.
inline constexpr double Horizon = 270;

/// Fills VignetteBox from \a top down, fading from \a upper to \a lower.
void wash(const Sketch &sketch, double top, const QColor &upper, const QColor &lower);
/// Rolling land from about \a top down.
void hills(const Sketch &sketch, double top, const QColor &far, const QColor &close);
void cloud(const Sketch &sketch, QPointF centre, double size, const QColor &fill = hue::White);
/// A disc with a halo: the sun, the moon or a lamp.
void glow(const Sketch &sketch, QPointF centre, double radius, const QColor &fill);
void nightSky(const Sketch &sketch);
/// Calls \a draw \a count times, spread evenly over \a area, each time turned and scaled a little differently.
void scatter(const Sketch &sketch, const QRectF &area, int count, const std::function<void()> &draw);
void bunting(const Sketch &sketch);

} // namespace ratcade::pet::Scenery
