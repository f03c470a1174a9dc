#include "widgets/pet/scene/furniture.h"

#include "widgets/pet/art/cage_painter.h"
#include "widgets/pet/art/item_painter.h"

namespace ratcade::pet {
namespace {

enum class Sprite { Backdrop, Ramp, BackOfItem, FrontOfItem };

void paintBackdrop(QPainter &painter, const Habitat &habitat, const QRectF &view, bool isDark)
{
    paintCage(painter, view, habitat.bounds(), isDark);
    for (const Platform &platform : habitat.platforms()) {
        if (platform.id != FloorId)
            paintShelf(painter, platform);
    }
    for (const Mounting mounting : {Mounting::Hangs, Mounting::Lies}) {
        for (const Item &item : habitat.items()) {
            if (item.info().mounting == mounting)
                paintItem(painter, item, Layer::Back);
        }
    }
    for (const Item &item : habitat.items()) {
        if (item.info().mounting == Mounting::Clips && item.spot.depth() > BackRow)
            paintChain(painter, habitat.bounds(), {item.spot.ground.x(), item.area().top()});
    }
    paintTray(painter, habitat.bounds(), isDark);
}

SpriteCache::Drawing rampDrawing(const Ramp &way)
{
    return {{Sprite::Ramp, way.id}, areaOf(way), [way](QPainter &painter) { paintRamp(painter, way); }};
}

} // namespace

void Furniture::follow(const Habitat &habitat, const QRectF &view, double foodLevel, bool isDark)
{
    // An item's sprite follows it by itself, and has one look in both themes.
    if (m_habitat != habitat || m_isDark != isDark)
        m_sprites.forget(Sprite::Backdrop);
    m_habitat = habitat;
    m_view = view;
    m_pellets = qRound(foodLevel * FullBowl);
    m_isDark = isDark;
}

void Furniture::paintAhead(const QPaintDevice &device, const QTransform &transform)
{
    QList<SpriteCache::Drawing> drawings{backdrop()};
    for (const Ramp &way : m_habitat.ramps())
        drawings.append(rampDrawing(way));
    for (const Item &item : m_habitat.items()) {
        for (const Layer layer : {Layer::Back, Layer::Front}) {
            if (standsAmongRats(item, layer))
                drawings.append(drawingOf(item, layer));
        }
    }
    m_sprites.paintAhead(device, transform, drawings);
}

void Furniture::drawBackdrop(QPainter &painter)
{
    m_sprites.draw(painter, backdrop());
}

void Furniture::draw(QPainter &painter, const Ramp &way)
{
    m_sprites.draw(painter, rampDrawing(way));
}

void Furniture::draw(QPainter &painter, const Item &item, Layer layer)
{
    m_sprites.draw(painter, drawingOf(item, layer));
}

bool Furniture::standsAmongRats(const Item &item, Layer layer)
{
    return item.info().isWithinReach() && (layer == Layer::Back || hasFrontLayer(item.kind));
}

SpriteCache::Drawing Furniture::backdrop() const
{
    return {Sprite::Backdrop, m_view,
            [habitat = m_habitat, view = m_view, isDark = m_isDark](QPainter &painter) {
                paintBackdrop(painter, habitat, view, isDark);
            },
            SpriteCache::Cover::Full};
}

SpriteCache::Drawing Furniture::drawingOf(const Item &item, Layer layer) const
{
    const int pellets = item.info().use == ItemUse::Eat ? m_pellets : 0;
    return {{layer == Layer::Back ? Sprite::BackOfItem : Sprite::FrontOfItem, item.kind, pellets},
            item.area(),
            [item, layer, pellets](QPainter &painter) { paintItem(painter, item, layer, {.pellets = pellets}); }};
}

} // namespace ratcade::pet
