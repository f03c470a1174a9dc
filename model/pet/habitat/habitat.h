#pragma once

#include "model/pet/habitat/item_kinds.h"
#include "model/pet/habitat/spot.h"

#include <QList>

namespace ratcade::pet {

/// A cage holds each kind of item at most once.
struct Item
{
    ItemKind kind = ItemKind::Hide;
    Spot spot; ///< A hanging item is above the surface from which a rat reaches it.

    const ItemInfo &info() const { return ItemKinds[kind]; }
    /// What it covers in the picture of the cage.
    QRectF area() const { return info().extent.translated(spot.point()); }

    friend bool operator==(const Item &, const Item &) = default;
};

/// The floor or a shelf. Its areas are in the coordinates of Spot::ground.
struct Platform
{
    SurfaceId id{};
    double height = 0;
    QRectF area;
    QRectF openArea; ///< Where a rat strolls when it has nowhere to go.

    /// The spot on it that is nearest to \a ground.
    Spot spotAt(QPointF ground) const;

    friend bool operator==(const Platform &, const Platform &) = default;
};

/// A straight way between two platforms, which can be walked in both directions.
struct Ramp
{
    SurfaceId id{};
    Spot foot;
    Spot top;

    friend bool operator==(const Ramp &, const Ramp &) = default;
};

/// A cage and where everything in it stands.
class Habitat
{
public:
    static constexpr QSizeF SmallestSize{1000, 560};

    /// An empty cage, at least SmallestSize. A larger one grows to the right and upward, so that spots stay valid.
    explicit Habitat(QSizeF size = SmallestSize);

    /// In the picture of the cage.
    QRectF bounds() const { return m_bounds; }
    /// The floor comes first.
    const QList<Platform> &platforms() const { return m_platforms; }
    const Platform &floor() const { return m_platforms.constFirst(); }
    const QList<Ramp> &ramps() const { return m_ramps; }
    const QList<Item> &items() const { return m_items; }
    /// Where a rat shows itself off: in the front row, near the middle.
    Spot stage() const;

    /// The spot on the floor or a shelf that is nearest to \a point in the picture of the cage.
    Spot spotNear(QPointF point) const;

    /// Requires the floor or a shelf.
    const Platform &platform(SurfaceId id) const;
    std::optional<Ramp> findRamp(SurfaceId id) const;
    std::optional<Item> findItem(ItemKind kind) const;

    /// A shelf along the back of the cage.
    Platform addShelf(double left, double right, double height);
    /// Requires each end to be on a platform.
    void addRamp(const Spot &foot, const Spot &top);
    /// Adds the item, or moves it. Requires a \a spot on or above a platform.
    void putItem(ItemKind kind, const Spot &spot);
    void removeItem(ItemKind kind);

    friend bool operator==(const Habitat &, const Habitat &) = default;

private:
    SurfaceId nextSurfaceId() const;

    QRectF m_bounds;
    QList<Platform> m_platforms;
    QList<Ramp> m_ramps;
    QList<Item> m_items;
};

} // namespace ratcade::pet
