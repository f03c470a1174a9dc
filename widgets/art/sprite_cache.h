#pragma once

#include <QHash>
#include <QPainter>
#include <QPixmap>

#include <functional>

namespace ratcade {

/// Keeps vector art as pixmaps at the size and position at which it is shown, so that a frame only copies it.
class SpriteCache
{
public:
    /// Art that covers all of its extent is quicker to copy.
    enum class Cover { Partial, Full };

    /// Draws what \a paint draws within \a extent, in the painter's present units. \a paint runs only the first time
    /// for each \a key, and again when the painter's transform or pixel ratio has changed.
    void draw(QPainter &painter, int key, const QRectF &extent, const std::function<void(QPainter &)> &paint,
              Cover cover = Cover::Partial);
    void clear() { m_sprites.clear(); }

private:
    struct Sprite
    {
        QTransform transform;
        QRect pixels;
        QPixmap pixmap;
    };

    QHash<int, Sprite> m_sprites;
};

} // namespace ratcade
