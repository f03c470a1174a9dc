#pragma once

#include "model/rps/throw.h"
#include "widgets/art/sketch.h"

/// Shapes and small props that the characters, their hands and their trophies share.
namespace ratcade::rps::cast {

inline constexpr std::array Sides{-1.0, 1.0};
inline constexpr double LineWidth = 3;
inline constexpr QRgb DeepGold = 0xdd9416, Stone = 0xa7a9b8, Water = 0x8fd8fa;

/// Calls \a draw as it is, and mirrored about x = 0.
void bothSides(const Sketch &sketch, const std::function<void()> &draw);
/// A smooth shape whose right half is the Sketch::line() through \a rightHalf, from x = 0 back to x = 0.
QPainterPath symmetric(Sketch::Points rightHalf);
/// A pointed oval that grows upward from the origin: a leaf, a feather, a petal.
QPainterPath leaf(double length, double halfWidth);

/// An outlined shape with a crescent of shade at its lower right.
void shaded(const Sketch &sketch, const QPainterPath &shape, const QColor &fill);
/// As shaded(), with \a markings that stop at its edge.
void marked(const Sketch &sketch, const QPainterPath &shape, const QColor &fill, const std::function<void()> &markings);
/// Paints \a shapes as one, with one outline around it.
void merged(const Sketch &sketch, const QList<QPainterPath> &shapes, const QColor &fill);

void sparkle(const Sketch &sketch, QPointF centre, double radius, const QColor &colour = hue::Yellow);
void droplet(const Sketch &sketch, QPointF centre, double degrees, double size);
/// A stone, a sheet or a pair of scissors, about 56 across, around the origin.
void thrownObject(const Sketch &sketch, Throw shape);
/// The base of a trophy, from y = 0 up to y = -26.
void plinth(const Sketch &sketch, const QColor &colour);

} // namespace ratcade::rps::cast
