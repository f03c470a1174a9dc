#include "widgets/breakout/stamps.h"

namespace ratcade::breakout {

void Stamps::setTransform(const QTransform &toPixels)
{
    if (std::exchange(m_toPixels, toPixels) != toPixels)
        clear();
}

void Stamps::takeOver(QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    setTransform(painter.transform() * QTransform::fromScale(ratio, ratio));
    trim();
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
}

QRect Stamps::pixelsOf(const QRectF &box) const
{
    const QRectF exact = m_toPixels.mapRect(box);
    return {exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)};
}

void Stamps::trim()
{
    constexpr int MaxStamps = 600;
    if (m_stamps.size() > MaxStamps)
        clear();
}

QPixmap Stamps::make(QSize size, const Picture &picture)
{
    QPixmap stamp(size.expandedTo({1, 1}));
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    picture(painter, stamp.rect());
    return stamp;
}

} // namespace ratcade::breakout
