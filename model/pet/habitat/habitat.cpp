#include "model/pet/habitat/habitat.h"

#include <algorithm>

namespace ratcade::pet {
namespace {

constexpr double FloorFront = 508;
/// They keep a strolling rat clear of the back row and the corners.
constexpr QMarginsF OpenFloorMargins(300, 70, 140, 6);
constexpr double StageOffset = 60;
constexpr double ShelfDepth = 10;
/// They keep a strolling rat from overhanging the ends.
constexpr double OpenShelfMargin = 80;

template <typename Thing, typename Id>
std::optional<Thing> findBy(Id Thing::*field, const QList<Thing> &things, Id id)
{
    const auto found = std::ranges::find(things, id, field);
    return found == things.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Spot Platform::spotAt(QPointF ground) const
{
    return {{std::clamp(ground.x(), area.left(), area.right()), std::clamp(ground.y(), area.top(), area.bottom())},
            height,
            id};
}

Habitat::Habitat(QSizeF size)
    : m_bounds({0, SmallestSize.height() - size.height()}, size)
{
    const QRectF area(QPointF(0, BackRow), QPointF(size.width(), FloorFront));
    m_platforms.append({.id = FloorId, .area = area, .openArea = area.marginsRemoved(OpenFloorMargins)});
}

Spot Habitat::stage() const
{
    return floor().spotAt({m_bounds.center().x() + StageOffset, FrontRow});
}

Spot Habitat::spotNear(QPointF point) const
{
    const auto spotOn = [point](const Platform &platform) {
        return platform.spotAt(point + QPointF(0, platform.height));
    };
    return spotOn(std::ranges::min(m_platforms, {}, [&](const Platform &platform) {
        return (spotOn(platform).point() - point).manhattanLength();
    }));
}

const Platform &Habitat::platform(SurfaceId id) const
{
    const auto found = std::ranges::find(m_platforms, id, &Platform::id);
    Q_ASSERT(found != m_platforms.end());
    return *found;
}

std::optional<Ramp> Habitat::findRamp(SurfaceId id) const
{
    return findBy(&Ramp::id, m_ramps, id);
}

std::optional<Item> Habitat::findItem(ItemKind kind) const
{
    return findBy(&Item::kind, m_items, kind);
}

Platform Habitat::addShelf(double left, double right, double height)
{
    const QRectF area(left, BackRow, right - left, ShelfDepth);
    const double margin = std::min(OpenShelfMargin, area.width() / 2);
    m_platforms.append({nextSurfaceId(), height, area, area.adjusted(margin, 0, -margin, 0)});
    return m_platforms.constLast();
}

void Habitat::addRamp(const Spot &foot, const Spot &top)
{
    m_ramps.append({nextSurfaceId(), foot, top});
}

void Habitat::putItem(ItemKind kind, const Spot &spot)
{
    if (const auto item = std::ranges::find(m_items, kind, &Item::kind); item != m_items.end())
        item->spot = spot;
    else
        m_items.append({kind, spot});
}

void Habitat::removeItem(ItemKind kind)
{
    m_items.removeIf([kind](const Item &item) { return item.kind == kind; });
}

SurfaceId Habitat::nextSurfaceId() const
{
    return SurfaceId{static_cast<int>(m_platforms.size() + m_ramps.size())};
}

} // namespace ratcade::pet
