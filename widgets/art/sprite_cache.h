#pragma once

#include "widgets/art/painting.h"
#include "widgets/art/shared_work.h"

#include <QHash>
#include <QImage>
#include <QPainter>

#include <functional>
#include <memory>

namespace ratcade {

/// From the units that \a transform gives a painter on \a device, to device pixels.
QTransform toPixelsOf(const QPaintDevice &device, const QTransform &transform);

/// Tells the pictures in a cache apart by their kind and up to two details. Each is an enum or a whole number.
struct SpriteKey
{
    template <typename Kind, typename First = int, typename Second = int>
    constexpr SpriteKey(Kind kind, First first = {}, Second second = {})
        : parts{static_cast<int>(kind), static_cast<int>(first), static_cast<int>(second)}
    {
    }

    std::array<int, 3> parts;

    friend bool operator==(const SpriteKey &, const SpriteKey &) = default;
};

/// Keeps vector art as images at the size at which it is shown, so that a frame only copies it. Use draw() for art
/// that stays in one place, and a PixelPainter for art that moves or repeats.
class SpriteCache
{
public:
    /// Art that covers all of its extent is quicker to copy.
    enum class Cover { Partial, Full };

    /// Art that stays in one place: what \a paint draws within \a extent.
    struct Drawing
    {
        SpriteKey key;
        QRectF extent;
        std::function<void(QPainter &)> paint;
        Cover cover = Cover::Partial;
    };

    /// Draws in the painter's present units. The art is painted only the first time for each key, and again when the
    /// painter's transform or pixel ratio has changed.
    void draw(QPainter &painter, const Drawing &drawing);
    void draw(QPainter &painter, SpriteKey key, const QRectF &extent, std::function<void(QPainter &)> paint)
    {
        draw(painter, {key, extent, std::move(paint)});
    }
    /// Begins, on another thread, what draw() will need on \a device with \a transform. So the \a drawings must own all
    /// that they use. The next draw() helps to finish them, or drops them if it has another transform.
    void paintAhead(const QPaintDevice &device, const QTransform &transform, const QList<Drawing> &drawings);
    void forget(SpriteKey key);
    void clear();

private:
    friend class PixelPainter;

    struct Slot
    {
        SpriteKey key;
        QSize stampSize; ///< Not valid for art that stays in one place.

        friend bool operator==(const Slot &, const Slot &) = default;
        friend std::size_t qHash(const Slot &slot, std::size_t seed)
        {
            const auto &[kind, first, second] = slot.key.parts;
            return qHashMulti(seed, kind, first, second, slot.stampSize.width(), slot.stampSize.height());
        }
    };

    struct Sprite
    {
        QTransform transform;
        QRect pixels;
        QImage image;

        static Sprite of(const Drawing &drawing, const QTransform &toPixels);
        bool suits(const Drawing &drawing, const QTransform &toPixels) const;
    };

    struct Ahead
    {
        QTransform toPixels;
        std::vector<std::pair<SpriteKey, Sprite>> sprites;
        std::optional<SharedWork> work; ///< It fills the sprites, so it goes first.
    };

    void collectAhead();
    /// Discards the stamps if they are of another \a scale, or have become too many.
    void prepareStamps(double scale);
    const QImage &stamp(SpriteKey key, QSize size, const Picture &picture);

    QHash<Slot, Sprite> m_sprites;
    std::unique_ptr<Ahead> m_ahead;
    double m_stampScale = 0;
};

/// Paints on whole device pixels, which is the fastest that QPainter gets. Boxes are in the units that the painter had
/// when this was made. The painter gets those back afterwards.
class PixelPainter
{
public:
    /// Requires a \a painter that is neither rotated nor mirrored.
    PixelPainter(QPainter &painter, SpriteCache &cache);

    /// Neighbouring boxes get neighbouring pixels, with no gap or overlap.
    QRect pixelsOf(const QRectF &box) const;
    void fill(const QRectF &box, const QColor &colour) { m_painter.fillRect(pixelsOf(box), colour); }
    /// Copies \a picture to \a box, at the same size wherever that is. It is painted once for each \a key and size.
    void stamp(SpriteKey key, const QRectF &box, const Picture &picture);
    /// The same, but on exactly pixelsOf(box).
    void tile(SpriteKey key, const QRectF &box, const Picture &picture);

private:
    QPainter &m_painter;
    SpriteCache &m_cache;
    PainterScope m_scope;
    QTransform m_toPixels;
};

} // namespace ratcade
