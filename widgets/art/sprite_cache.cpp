#include "widgets/art/sprite_cache.h"

namespace ratcade {
namespace {

/// Leaves \a painter in device pixels, and returns the transform from its old units to those.
QTransform switchToPixels(QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toPixels = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    return toPixels;
}

QPixmap paintedPixmap(QSize size, const QColor &ground, const std::function<void(QPainter &)> &paint)
{
    QPixmap pixmap(size);
    pixmap.fill(ground);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    return pixmap;
}

} // namespace

void SpriteCache::draw(QPainter &painter, SpriteKey key, const QRectF &extent,
                       const std::function<void(QPainter &)> &paint, Cover cover)
{
    const PainterScope scope(painter);
    const QTransform toPixels = switchToPixels(painter);
    const QRect pixels = toPixels.mapRect(extent).toAlignedRect();
    if (pixels.isEmpty())
        return;

    Sprite &sprite = m_sprites[{key, QSize()}];
    if (sprite.transform != toPixels || sprite.pixels != pixels) {
        sprite = {toPixels, pixels}; // frees the old pixmap first
        sprite.pixmap =
            paintedPixmap(pixels.size(), cover == Cover::Full ? Qt::gray : Qt::transparent, [&](QPainter &art) {
                art.setTransform(toPixels * QTransform::fromTranslate(-pixels.left(), -pixels.top()));
                paint(art);
            });
    }
    painter.drawPixmap(pixels.topLeft(), sprite.pixmap);
}

void SpriteCache::prepareStamps(double scale)
{
    constexpr int MaxSprites = 600;
    if (!qFuzzyCompare(std::exchange(m_stampScale, scale), scale) || m_sprites.size() > MaxSprites)
        m_sprites.removeIf([](QHash<Slot, Sprite>::iterator sprite) { return sprite.key().stampSize.isValid(); });
}

const QPixmap &SpriteCache::stamp(SpriteKey key, QSize size, const Picture &picture)
{
    QPixmap &pixmap = m_sprites[{key, size}].pixmap;
    if (pixmap.isNull())
        pixmap = paintedPixmap(size, Qt::transparent, [&](QPainter &art) { picture(art, QRectF({}, size)); });
    return pixmap;
}

PixelPainter::PixelPainter(QPainter &painter, SpriteCache &cache)
    : m_painter(painter)
    , m_cache(cache)
    , m_scope(painter)
    , m_toPixels(switchToPixels(painter))
{
    cache.prepareStamps(m_toPixels.m11());
}

QRect PixelPainter::pixelsOf(const QRectF &box) const
{
    const QRectF exact = m_toPixels.mapRect(box);
    return {exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)};
}

void PixelPainter::stamp(SpriteKey key, const QRectF &box, const Picture &picture)
{
    const QSize size = (box.size() * m_toPixels.m11()).toSize().expandedTo({1, 1});
    m_painter.drawPixmap(m_toPixels.map(box.topLeft()).toPoint(), m_cache.stamp(key, size, picture));
}

void PixelPainter::tile(SpriteKey key, const QRectF &box, const Picture &picture)
{
    if (const QRect pixels = pixelsOf(box); !pixels.isEmpty())
        m_painter.drawPixmap(pixels.topLeft(), m_cache.stamp(key, pixels.size(), picture));
}

} // namespace ratcade
