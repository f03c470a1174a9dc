#pragma once

#include "widgets/pet/items/item_art.h"
#include "widgets/theme/easing.h"

/// What the drawings and the animations of the items share. Points are in scene units from the item's spot.
namespace ratcade::pet::kit {

/// An ItemArt::paint for an item that never covers the rat.
template <void (*Paint)(const Sketch &, double)>
void behindRat(const Sketch &sketch, Layer layer, double motion)
{
    if (layer == Layer::Back)
        Paint(sketch, motion);
}

QColor shaded(const QColor &colour, double depth = 0.2);
QColor tinted(const QColor &colour, double paleness = 0.45);

/// A doorway or a window that stands on \a sill.
QPainterPath archway(QPointF sill, double radius, double height);
/// The near wall of a round tub, whose open top is the oval in \a rim.
QPainterPath tubWall(const QRectF &rim, double height, double taper = 0);

void groundShadow(const Sketch &sketch, double radius, double x = 0);
/// What fastens an item to the bars. It reaches 12 above \a eyelet, from which the item hangs.
void barClip(const Sketch &sketch, QPointF eyelet, const QColor &colour);
void shinyBall(const Sketch &sketch, QPointF centre, double radius, const QColor &colour);
/// A wheel that has turned by \a degrees.
void cartWheel(const Sketch &sketch, QPointF hub, double radius, double degrees, const QColor &tyre, const QColor &cap);

/// Runs evenly from 0 at \a start to 1 at \a end, and is 0 outside them: the motion of an item that moves for a while
/// and ends as it began.
double during(double time, double start, double end);
QPointF between(QPointF from, QPointF to, double share);
QPointF turned(QPointF point, double degrees);

RatPose cheerful(RatPose pose, double amount = 1);
/// Eyes shut with pleasure.
RatPose blissful(RatPose pose);
/// The tail stands up close to the back, where it fits into an item.
RatPose tailRaised(RatPose pose, double sway = 0);
/// The tail hangs down by \a amount, from 0 to 1, as the rat leaves the ground.
RatPose tailDangling(RatPose pose, double amount, double sway = 0);

/// Where a paw of the upright rat in \a frame has to be, in the units of its pose, to touch \a point.
QPointF reaching(const RatFrame &frame, QPointF point);
/// Moves the rat so that its roll turns it about its feet, as on a slope, and not about its middle.
RatFrame rolledAboutFeet(RatFrame frame);

} // namespace ratcade::pet::kit
