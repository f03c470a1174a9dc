#pragma once

#include "model/pet/life/cage_simulation.h"
#include "widgets/pet/scene/furniture.h"
#include "widgets/pet/scene/rat_animator.h"

#include <QRegion>

namespace ratcade::pet {

/// A rat or an item that answers a click.
struct Hotspot
{
    std::optional<RatId> rat;
    std::optional<Item> item;
    QRectF area;
};

/// Draws a simulation, with any habitat and any number of rats, back to front and in scene units.
class CageScene
{
public:
    /// \a simulation must outlive this object.
    explicit CageScene(const CageSimulation &simulation);

    /// Call it whenever the simulation has changed, with the \a seconds by which that advanced. Returns the areas in
    /// which the rats, and what they move, may look different now.
    QList<QRectF> catchUp(double seconds);
    double framesPerSecond() const;

    /// Gives the next paint(), on \a device with \a transform, a head start on another thread.
    void paintAhead(const QPaintDevice &device, const QTransform &transform, const QRectF &view, bool isDark);
    /// Paints what touches \a dirty. \a view is all that can be seen.
    void paint(QPainter &painter, const QRectF &view, const QRegion &dirty, bool isDark);
    /// The frontmost first.
    QList<Hotspot> hotspots() const;
    const RatFrame &currentFrame(RatId id) const { return m_rats.at(id).animator.frame(); }

private:
    struct ShownRat
    {
        RatAnimator animator;
        RatLook look;
        QTransform transform;
        QRectF area; ///< With the toy or the duel that moves with it.
        double secondsBehind = 0;
        bool isMarked = false;
        SpriteCache sprite; ///< Of its present pose.
    };

    /// What to paint at each depth. Parts at one depth keep the order in which they were added.
    using Parts = std::multimap<double, std::function<void()>>;

    double framesPerSecondOf(const ShownRat &rat) const;
    void pose(RatId id, ShownRat &rat) const;
    QTransform transformOf(const ShownRat &rat) const;
    const ShownRat *userOf(const Item &item) const;
    void addRamps(Parts &parts, QPainter &painter, const QRegion &dirty);
    void addFlags(Parts &parts, QPainter &painter, const QRegion &dirty) const;
    bool keepsRatsAsSprites() const;
    static SpriteCache::Drawing drawingOf(const ShownRat &rat);
    void addRats(Parts &parts, QPainter &painter, const QRegion &dirty);
    bool hasFaceAbove(const ShownRat &rat) const;
    void addItemLayer(Parts &parts, QPainter &painter, const QRegion &dirty, Layer layer);
    void paintItemLayer(QPainter &painter, const Item &item, Layer layer);
    void paintNight(QPainter &painter, const QRectF &view) const;

    const CageSimulation &m_simulation;
    std::map<RatId, ShownRat> m_rats;
    double m_shownFoodLevel = 0;
    std::optional<ToyInHand> m_shownToy;
    Furniture m_furniture;
};

} // namespace ratcade::pet
