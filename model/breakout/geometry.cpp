#include "model/breakout/geometry.h"

#include <algorithm>
#include <cmath>

namespace ratcade::breakout {
namespace {

constexpr double MinVerticalShare = 0.3;    // about 17 degrees off flat
constexpr double MinHorizontalShare = 0.06; // about 3 degrees off vertical

double dot(QPointF a, QPointF b)
{
    return QPointF::dotProduct(a, b);
}

/// Against the side of \a box that faces along \a normal.
std::optional<Contact> sweepSide(QPointF centre, double radius, QPointF motion, const QRectF &box, QPointF normal)
{
    const double approach = -dot(motion, normal);
    const double side = std::max(dot(box.topLeft(), normal), dot(box.bottomRight(), normal));
    const double gap = dot(centre, normal) - side - radius;
    if (approach <= 0 || gap < -radius || gap > approach)
        return std::nullopt;

    const double fraction = std::max(gap, 0.0) / approach;
    const QPointF at = centre + motion * fraction;
    const bool isBesideIt =
        normal.x() == 0 ? at.x() >= box.left() && at.x() <= box.right() : at.y() >= box.top() && at.y() <= box.bottom();
    return isBesideIt ? std::optional(Contact{fraction, normal}) : std::nullopt;
}

std::optional<Contact> sweepCorner(QPointF centre, double radius, QPointF motion, QPointF corner)
{
    // Solves |offset + motion * fraction| = radius.
    const QPointF offset = centre - corner;
    const double a = dot(motion, motion);
    const double halfB = dot(offset, motion);
    const double discriminant = halfB * halfB - a * (dot(offset, offset) - radius * radius);
    if (halfB >= 0 || discriminant <= 0)
        return std::nullopt;

    const double fraction = std::max((-halfB - std::sqrt(discriminant)) / a, 0.0);
    if (fraction > 1)
        return std::nullopt;
    const QPointF outward = offset + motion * fraction;
    return Contact{fraction, outward / length(outward)};
}

} // namespace

double length(QPointF vector)
{
    return std::sqrt(dot(vector, vector)); // unlike hypot(), rounded alike everywhere
}

QPointF nearestPoint(const QRectF &box, QPointF point)
{
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

QPointF reflected(QPointF direction, QPointF normal)
{
    const QPointF result = direction - 2 * dot(direction, normal) * normal;
    return result / length(result);
}

std::optional<Contact> sweepCircle(QPointF centre, double radius, QPointF motion, const QRectF &box)
{
    std::optional<Contact> first;
    const auto keepFirst = [&first](const std::optional<Contact> &contact) {
        if (contact && (!first || contact->fraction < first->fraction))
            first = contact;
    };
    for (const QPointF normal : {QPointF(0, -1), QPointF(0, 1), QPointF(-1, 0), QPointF(1, 0)})
        keepFirst(sweepSide(centre, radius, motion, box, normal));
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()})
        keepFirst(sweepCorner(centre, radius, motion, corner));
    return first;
}

QPointF awayFromAxes(QPointF direction, QPointF normal)
{
    const auto otherShare = [](double share) { return std::sqrt(1 - share * share); };
    QPointF turned = direction;
    if (std::abs(direction.y()) < MinVerticalShare) {
        turned = {std::copysign(otherShare(MinVerticalShare), direction.x()),
                  std::copysign(MinVerticalShare, direction.y())};
        if (dot(turned, normal) <= 0)
            turned.ry() *= -1;
    } else if (std::abs(direction.x()) < MinHorizontalShare) {
        turned = {std::copysign(MinHorizontalShare, direction.x()),
                  std::copysign(otherShare(MinHorizontalShare), direction.y())};
        if (dot(turned, normal) <= 0)
            turned.rx() *= -1;
    }
    return turned;
}

QPointF bent(QPointF direction, double sideways)
{
    constexpr double FlattestShare = 0.9;
    const QPointF pushed = direction + QPointF(sideways, 0);
    const QPointF turned = pushed / length(pushed);
    return std::abs(turned.x()) > std::max(FlattestShare, std::abs(direction.x())) ? direction : turned;
}

} // namespace ratcade::breakout
