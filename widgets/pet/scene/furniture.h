#pragma once

#include "model/pet/habitat/habitat.h"
#include "widgets/art/sprite_cache.h"
#include "widgets/pet/art/toy_painter.h"

namespace ratcade::pet {

/// Keeps the pictures of all in a cage that stands still. It paints in scene units.
class Furniture
{
public:
    /// Call it before the others. \a view is all that can be seen, and \a foodLevel is from 0 to 1.
    void follow(const Habitat &habitat, const QRectF &view, double foodLevel, bool isDark);
    /// See SpriteCache::paintAhead().
    void paintAhead(const QPaintDevice &device, const QTransform &transform);

    /// All that no rat can get behind.
    void drawBackdrop(QPainter &painter);
    void draw(QPainter &painter, const Ramp &way);
    /// Requires that standsAmongRats().
    void draw(QPainter &painter, const Item &item, Layer layer);

    /// Whether \a item has this \a layer, and not in the backdrop.
    static bool standsAmongRats(const Item &item, Layer layer);

private:
    SpriteCache::Drawing backdrop() const;
    SpriteCache::Drawing drawingOf(const Item &item, Layer layer) const;

    Habitat m_habitat;
    QRectF m_view;
    int m_pellets = 0;
    bool m_isDark = false;
    SpriteCache m_sprites;
};

} // namespace ratcade::pet
