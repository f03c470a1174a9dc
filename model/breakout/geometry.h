#pragma once

#include <QPointF>
#include <QRectF>

#include <optional>

namespace ratcade::breakout {

/// Where a moving circle first touches a shape.
struct Contact
{
    double fraction = 0; ///< The share of the motion made before touching, from 0 to 1.
    QPointF normal;      ///< Of length 1, pointing from the shape toward the circle.
};

double length(QPointF vector);
QPointF nearestPoint(const QRectF &box, QPointF point);
QPointF reflected(QPointF direction, QPointF normal);

/// Sweeps a circle along \a motion against \a box, which may have no height or width. A circle that already touches
/// the box makes contact at once if it is moving inward, and not at all otherwise.
std::optional<Contact> sweepCircle(QPointF centre, double radius, QPointF motion, const QRectF &box);

/// \a direction, pushed \a sideways, but never nearly flat.
QPointF bent(QPointF direction, double sideways);

/// \a direction, turned just enough to be neither nearly flat nor nearly vertical, so that the ball cannot loop.
/// Requires that \a direction has length 1 and leaves the surface with \a normal; so does the result.
QPointF awayFromAxes(QPointF direction, QPointF normal);

} // namespace ratcade::breakout
