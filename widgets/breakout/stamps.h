#pragma once

#include "widgets/art/painting.h"

#include <QHash>
#include <QPixmap>

namespace ratcade::breakout {

/// Small pictures that are painted once at the screen's resolution and then copied many times a frame.
/// The painters given to it must draw in device pixels.
class Stamps
{
public:
    /// The key of one \a variant, below 65,536, of a \a kind of picture.
    template <typename Kind>
    static constexpr quint32 keyOf(Kind kind, int variant = 0)
    {
        return static_cast<quint32>(kind) << 16U | static_cast<quint32>(variant);
    }

    /// From field units to device pixels. A new transform discards all stamps.
    void setTransform(const QTransform &toPixels);
    /// Takes that transform from \a painter, which is in field units, and leaves the painter in device pixels.
    void takeOver(QPainter &painter);
    const QTransform &transform() const { return m_toPixels; }
    /// Neighbouring boxes get neighbouring pixels, with no gap or overlap.
    QRect pixelsOf(const QRectF &box) const;

    /// Copies the picture for \a key to \a box, in field units. \a paint makes it the first time at each size.
    template <typename Paint>
    void draw(QPainter &painter, quint32 key, const QRectF &box, Paint paint)
    {
        const QSize size = (box.size() * m_toPixels.m11()).toSize().expandedTo({1, 1});
        draw(painter, key, QRect(m_toPixels.map(box.topLeft()).toPoint(), size), paint);
    }

    template <typename Paint>
    void draw(QPainter &painter, quint32 key, const QRect &pixels, Paint paint)
    {
        QPixmap &stamp = m_stamps[quint64{key} << 32U | quint64(pixels.width()) << 16U | quint64(pixels.height())];
        if (stamp.isNull())
            stamp = make(pixels.size(), paint);
        painter.drawPixmap(pixels.topLeft(), stamp);
    }

    /// Keeps the number of stamps bounded. Call it between frames.
    void trim();
    void clear() { m_stamps.clear(); }

private:
    static QPixmap make(QSize size, const Picture &picture);

    QTransform m_toPixels;
    QHash<quint64, QPixmap> m_stamps;
};

} // namespace ratcade::breakout
