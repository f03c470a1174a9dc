#include "model/pet/habitat/route.h"

#include <algorithm>
#include <limits>

namespace ratcade::pet {
namespace {

constexpr double Unreached = std::numeric_limits<double>::infinity();

/// The start, the goal, or the end of a ramp, where two surfaces meet.
struct Junction
{
    Spot spot;
    SurfaceId otherSurface;
    double distance = Unreached;
    qsizetype previous = 0;
    SurfaceId reachedOver = FloorId;
    bool isSettled = false;
};

std::optional<SurfaceId> sharedSurface(const Junction &first, const Junction &second)
{
    for (const SurfaceId surface : {first.spot.surface, first.otherSurface}) {
        if (surface == second.spot.surface || surface == second.otherSurface)
            return surface;
    }
    return std::nullopt;
}

std::optional<qsizetype> nearestUnsettled(const QList<Junction> &junctions)
{
    const auto distanceOf = [](const Junction &junction) { return junction.isSettled ? Unreached : junction.distance; };
    const auto nearest = std::ranges::min_element(junctions, {}, distanceOf);
    return distanceOf(*nearest) < Unreached ? std::optional(nearest - junctions.begin()) : std::nullopt;
}

void settle(QList<Junction> &junctions, qsizetype index)
{
    Junction &here = junctions[index];
    here.isSettled = true;
    for (Junction &next : junctions) {
        const auto surface = sharedSurface(here, next);
        const double distance = here.distance + here.spot.distanceTo(next.spot);
        if (surface && distance < next.distance) {
            next.distance = distance;
            next.previous = index;
            next.reachedOver = *surface;
        }
    }
}

} // namespace

/// Dijkstra's algorithm. A cage has so few junctions that a priority queue would gain nothing.
std::optional<Route> findRoute(const Habitat &habitat, const Spot &from, const Spot &to)
{
    constexpr qsizetype Start = 0;
    constexpr qsizetype Goal = 1;
    QList<Junction> junctions{{from, from.surface, 0}, {to, to.surface}};
    for (const Ramp &ramp : habitat.ramps())
        junctions << Junction{ramp.foot, ramp.id} << Junction{ramp.top, ramp.id};

    for (auto nearest = nearestUnsettled(junctions); nearest != Goal; nearest = nearestUnsettled(junctions)) {
        if (!nearest)
            return std::nullopt;
        settle(junctions, *nearest);
    }

    Route route;
    for (qsizetype index = Goal; index != Start; index = junctions[index].previous) {
        route.prepend(junctions[index].spot);
        route.first().surface = junctions[index].reachedOver;
    }
    return route;
}

} // namespace ratcade::pet
