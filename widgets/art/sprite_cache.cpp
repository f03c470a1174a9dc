#include "widgets/art/sprite_cache.h"

#include "widgets/art/painting.h"

namespace ratcade {

void SpriteCache::draw(QPainter &painter, int key, const QRectF &extent, const std::function<void(QPainter &)> &paint,
                       Cover cover)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toPixels = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(extent).toAlignedRect();
    if (pixels.isEmpty())
        return;

    Sprite &sprite = m_sprites[key];
    if (sprite.transform != toPixels || sprite.pixels != pixels) {
        sprite = {toPixels, pixels, QPixmap(pixels.size())};
        sprite.pixmap.fill(cover == Cover::Full ? Qt::gray : Qt::transparent);
        QPainter spritePainter(&sprite.pixmap);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        spritePainter.setTransform(toPixels * QTransform::fromTranslate(-pixels.left(), -pixels.top()));
        paint(spritePainter);
    }

    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawPixmap(pixels.topLeft(), sprite.pixmap);
}

} // namespace ratcade
