#include "widgets/art/sprite_cache.h"

namespace ratcade {
namespace {

/// Leaves \a painter in device pixels, and returns the transform from its old units to those.
QTransform switchToPixels(QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toPixels = toPixelsOf(*painter.device(), painter.worldTransform());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    return toPixels;
}

QImage paintedImage(QSize size, SpriteCache::Cover cover, const std::function<void(QPainter &)> &paint)
{
    const bool isOpaque = cover == SpriteCache::Cover::Full;
    QImage image(size, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(isOpaque ? Qt::gray : Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    return image;
}

} // namespace

QTransform toPixelsOf(const QPaintDevice &device, const QTransform &transform)
{
    return transform * QTransform::fromScale(device.devicePixelRatioF(), device.devicePixelRatioF());
}

SpriteCache::Sprite SpriteCache::Sprite::of(const Drawing &drawing, const QTransform &toPixels)
{
    const QRect pixels = toPixels.mapRect(drawing.extent).toAlignedRect();
    return {toPixels, pixels, paintedImage(pixels.size(), drawing.cover, [&](QPainter &art) {
                art.setTransform(toPixels * QTransform::fromTranslate(-pixels.left(), -pixels.top()));
                drawing.paint(art);
            })};
}

bool SpriteCache::Sprite::suits(const Drawing &drawing, const QTransform &toPixels) const
{
    return transform == toPixels && pixels == toPixels.mapRect(drawing.extent).toAlignedRect();
}

void SpriteCache::draw(QPainter &painter, const Drawing &drawing)
{
    const PainterScope scope(painter);
    const QTransform toPixels = switchToPixels(painter);
    if (m_ahead && m_ahead->toPixels != toPixels)
        m_ahead.reset();
    collectAhead();
    Sprite &sprite = m_sprites[{drawing.key, QSize()}];
    if (!sprite.suits(drawing, toPixels)) {
        sprite = {}; // frees the old image first
        sprite = Sprite::of(drawing, toPixels);
    }
    painter.drawImage(sprite.pixels.topLeft(), sprite.image);
}

void SpriteCache::paintAhead(const QPaintDevice &device, const QTransform &transform, const QList<Drawing> &drawings)
{
    const QTransform toPixels = toPixelsOf(device, transform);
    m_ahead = std::make_unique<Ahead>();
    m_ahead->toPixels = toPixels;
    std::vector<std::function<void()>> tasks;
    for (const Drawing &drawing : drawings) {
        if (m_sprites.value({drawing.key, QSize()}).suits(drawing, toPixels))
            continue;
        m_sprites.remove({drawing.key, QSize()});
        m_ahead->sprites.emplace_back(drawing.key, Sprite());
        tasks.emplace_back([&sprites = m_ahead->sprites, index = tasks.size(), drawing, toPixels] {
            sprites[index].second = Sprite::of(drawing, toPixels);
        });
    }
    if (tasks.empty())
        m_ahead.reset();
    else
        m_ahead->work.emplace(std::move(tasks));
}

void SpriteCache::forget(SpriteKey key)
{
    collectAhead();
    m_sprites.remove({key, QSize()});
}

void SpriteCache::clear()
{
    m_ahead.reset();
    m_sprites.clear();
}

void SpriteCache::collectAhead()
{
    if (const auto ahead = std::move(m_ahead); ahead && ahead->work) {
        ahead->work->finish();
        for (const auto &[key, sprite] : ahead->sprites)
            m_sprites.insert({key, QSize()}, sprite);
    }
}

void SpriteCache::prepareStamps(double scale)
{
    constexpr int MaxSprites = 600;
    if (!qFuzzyCompare(std::exchange(m_stampScale, scale), scale) || m_sprites.size() > MaxSprites)
        m_sprites.removeIf([](QHash<Slot, Sprite>::iterator sprite) { return sprite.key().stampSize.isValid(); });
}

const QImage &SpriteCache::stamp(SpriteKey key, QSize size, const Picture &picture)
{
    QImage &image = m_sprites[{key, size}].image;
    if (image.isNull())
        image = paintedImage(size, Cover::Partial, [&](QPainter &art) { picture(art, QRectF({}, size)); });
    return image;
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
    m_painter.drawImage(m_toPixels.map(box.topLeft()).toPoint(), m_cache.stamp(key, size, picture));
}

void PixelPainter::tile(SpriteKey key, const QRectF &box, const Picture &picture)
{
    if (const QRect pixels = pixelsOf(box); !pixels.isEmpty())
        m_painter.drawImage(pixels.topLeft(), m_cache.stamp(key, pixels.size(), picture));
}

} // namespace ratcade
