#include "widgets/pet/art/coat_surface.h"

#include <cmath>
#include <numbers>

namespace ratcade::pet::coat {
namespace {

constexpr double StandingSpine = 62;
constexpr double LongestEdge = 6; ///< Short enough to bend round the body unnoticed.

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPolygonF cornersOf(const Capsule &capsule)
{
    const int count = std::clamp(int(std::max(capsule.fromRadius, capsule.toRadius) * 3), 8, 28);
    QPolygonF corners;
    for (int corner = 0; corner <= count; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / count;
        const QPointF outward(std::cos(angle), std::sin(angle));
        const QPointF first = capsule.from + outward * capsule.fromRadius;
        const QPointF second = capsule.to + outward * capsule.toRadius;
        corners << (QPointF::dotProduct(second - first, outward) > 0 ? second : first);
    }
    return corners;
}

} // namespace

Surface Surface::ofTrunk(const Capsule &shape, const RatPose &pose)
{
    const QPointF spine = pose.chest - pose.hip;
    const double front = std::sqrt(std::max(1 - pose.facing * pose.facing, 0.0));
    Surface surface;
    surface.m_shape = shape;
    surface.m_spineLength = StandingSpine;
    surface.m_mirror = pose.facing < 0 ? -1 : 1;
    surface.m_pitch = std::atan2(-spine.y(), spine.x());
    const double sine = std::sin(surface.m_pitch);
    const double cosine = std::cos(surface.m_pitch);
    surface.m_ahead = {(shape.to - shape.from) / StandingSpine, cosine * front};
    surface.m_aside = {{front, 0}, -pose.facing};
    surface.m_up = {{-sine * pose.facing, -cosine}, -sine * front};
    return surface;
}

Surface Surface::ofSkull(const Capsule &shape, double sine, double cosine)
{
    Surface surface;
    surface.m_shape = shape;
    surface.m_ahead = {{sine, cosine * 0.3}, cosine};
    surface.m_aside = {{cosine, 0}, -sine};
    surface.m_up = {{0, -1}, 0};
    return surface;
}

QPointF Surface::place(const Dab &dab) const
{
    // The spine stretches from pose to pose, but the rump behind it and the chest before it do not.
    const double onSpine = std::clamp(dab.ahead, 0.0, m_spineLength);
    const QPointF beyond =
        m_spineLength > 0 ? QPointF(std::cos(m_pitch) * -m_aside.towardUs, -std::sin(m_pitch)) : m_ahead.onScreen;
    return m_shape.from + m_ahead.onScreen * onSpine + beyond * (dab.ahead - onSpine) + m_aside.onScreen * dab.aside +
           m_up.onScreen * dab.up;
}

double Surface::shown(const Dab &dab) const
{
    const double beyond = dab.ahead - std::clamp(dab.ahead, 0.0, m_spineLength);
    const double depth = beyond * m_ahead.towardUs + dab.aside * m_aside.towardUs + dab.up * m_up.towardUs;
    return std::clamp(1 + depth / 16, 0.0, 1.0);
}

QPolygonF Surface::cover(const Streak &streak) const
{
    const double share = (shown(streak.from) + shown(streak.to)) / 2;
    if (share < 0.1)
        return {};
    const QPolygonF corners =
        cornersOf({place(streak.from), streak.from.radius * share, place(streak.to), streak.to.radius * share});
    QPolygonF outline;
    for (qsizetype corner = 1; corner < corners.size(); ++corner) {
        const QPointF edge = corners[corner] - corners[corner - 1];
        const int steps = 1 + int(lengthOf(edge) / LongestEdge);
        for (int step = 0; step < steps; ++step)
            outline << pressedInside(corners[corner - 1] + edge * step / steps);
    }
    return outline;
}

QLineF Surface::rim(double share) const
{
    const double angle = 2 * std::numbers::pi * share;
    const QPointF outward(std::cos(angle + m_pitch) * m_mirror, -std::sin(angle + m_pitch));
    const double along = m_spineLength > 0 ? std::clamp(0.5 + 0.8 * std::cos(angle), 0.0, 1.0) : 0;
    const QPointF edge = pressedInside(m_shape.from + (m_shape.to - m_shape.from) * along + outward * 50);
    return {edge, edge + outward};
}

QPointF Surface::pressedInside(QPointF point) const
{
    const QPointF axis = m_shape.to - m_shape.from;
    const QPointF offset = point - m_shape.from;
    const double span = lengthOf(axis);
    const double taper = m_shape.fromRadius - m_shape.toRadius;
    double share = 0;
    if (span > taper + 0.01) {
        const double along = QPointF::dotProduct(offset, axis) / span;
        const double across = std::abs(offset.x() * axis.y() - offset.y() * axis.x()) / span;
        share = std::clamp((along - across * taper / std::sqrt(span * span - taper * taper)) / span, 0.0, 1.0);
    }
    // A little over the outline, or a thread of the fur beneath would show.
    const double radius = m_shape.fromRadius - taper * share + 4 * m_shape.bulge * share * (1 - share) + 0.4;
    const QPointF spoke = offset - axis * share;
    const double distance = lengthOf(spoke);
    return distance <= radius ? point : point - spoke * (1 - radius / distance);
}

} // namespace ratcade::pet::coat
