#include "model/pet/habitat/placing.h"

#include "model/pet/habitat/cages.h"
#include <algorithm>
#include <functional>
#include <limits>

namespace ratcade::pet {
namespace {

constexpr int GridStep = 10;
constexpr int RowStep = 29;
/// Items may overlap at their edges, which are seldom solid.
constexpr double SolidShare = 0.76;
/// Two items that stand this far apart in depth are in different rows.
constexpr double RowDepth = 50;
/// What hangs stays this far above the bedding.
constexpr double LeastHangingHeight = 40;
constexpr double NoWay = std::numeric_limits<double>::infinity();

QRectF solidPartOf(const Item &item)
{
    QRectF solid({}, item.area().size() * SolidShare);
    solid.moveCenter(item.area().center());
    return solid;
}

bool collide(const Item &one, const Item &other)
{
    const QRectF first = solidPartOf(one);
    const QRectF second = solidPartOf(other);
    if (!one.info().isWithinReach() || !other.info().isWithinReach()) {
        const bool areMadeToOverlap = one.spot == usualSpotOf(one.kind) && other.spot == usualSpotOf(other.kind);
        return one.info().mounting == other.info().mounting && first.intersects(second) && !areMadeToOverlap;
    }
    return one.spot.surface == other.spot.surface && std::abs(one.spot.depth() - other.spot.depth()) < RowDepth &&
           first.left() < second.right() && second.left() < first.right();
}

/// A rat admires what hangs on the bars from the highest platform below it.
SurfaceId surfaceBelow(const Habitat &habitat, double x, double height)
{
    SurfaceId below = FloorId;
    for (const Platform &platform : habitat.platforms()) {
        if (platform.height < height && platform.area.left() <= x && x <= platform.area.right())
            below = platform.id;
    }
    return below;
}

/// Every spot of the grid at \a x that has the right height and depth for \a item.
QList<Spot> spotsAt(const Habitat &habitat, const ItemInfo &item, double x)
{
    QList<Spot> spots;
    if (item.mounting == Mounting::Hangs) {
        for (int height = 0; BackRow - height > habitat.bounds().top(); height += 2 * GridStep)
            spots.append({{x, BackRow}, double(height), surfaceBelow(habitat, x, height)});
        return spots;
    }
    for (const Platform &platform : habitat.platforms()) {
        for (int forward = 0; forward <= platform.area.height(); forward += RowStep)
            spots.append({{x, BackRow + forward}, platform.height + item.lift, platform.id});
    }
    return spots;
}

std::optional<Spot> cheapestFreeSpot(const Habitat &habitat, ItemKind kind,
                                     const std::function<double(QPointF)> &costOf)
{
    std::optional<Spot> best;
    double lowest = NoWay;
    for (int x = 0; x < habitat.bounds().width(); x += GridStep) {
        for (const Spot &spot : spotsAt(habitat, ItemKinds[kind], x)) {
            const double cost = costOf(spot.point());
            if (cost < lowest && isSupported(habitat, {kind, spot}) && isClear(habitat, {kind, spot})) {
                best = spot;
                lowest = cost;
            }
        }
    }
    return best;
}

} // namespace

bool isSupported(const Habitat &habitat, const Item &item)
{
    const auto platform = std::ranges::find(habitat.platforms(), item.spot.surface, &Platform::id);
    const QRectF solid = solidPartOf(item);
    if (platform == habitat.platforms().end() || !habitat.bounds().contains(solid))
        return false;
    const Mounting mounting = item.info().mounting;
    if (mounting == Mounting::Hangs)
        return item.spot.depth() == BackRow && item.area().bottom() <= BackRow - LeastHangingHeight;
    const bool isOnIt = item.spot.height == platform->height + item.info().lift &&
                        platform->spotAt(item.spot.ground).ground == item.spot.ground &&
                        platform->area.left() <= solid.left() && solid.right() <= platform->area.right();
    if (mounting == Mounting::Lies)
        return isOnIt && platform->id == FloorId && item.area().top() >= BackRow - RowStep;
    return isOnIt && (item.info().use != ItemUse::Drink || item.spot.depth() == BackRow);
}

bool isClear(const Habitat &habitat, const Item &item)
{
    return std::ranges::none_of(habitat.items(),
                                [&item](const Item &other) { return other.kind != item.kind && collide(item, other); });
}

std::optional<Spot> nearestFreeSpot(const Habitat &habitat, ItemKind kind, QPointF point)
{
    return cheapestFreeSpot(habitat, kind, [point](QPointF at) { return QPointF::dotProduct(at - point, at - point); });
}

std::optional<Spot> nextFreeSpot(const Habitat &habitat, const Item &item, QPointF direction)
{
    constexpr double LeastStep = 2 * GridStep;
    constexpr double SidewaysCost = 3;
    return cheapestFreeSpot(habitat, item.kind, [&](QPointF at) {
        const QPointF way = at - item.spot.point();
        const double ahead = QPointF::dotProduct(way, direction);
        return ahead < LeastStep ? NoWay : ahead + SidewaysCost * (way - direction * ahead).manhattanLength();
    });
}

} // namespace ratcade::pet
