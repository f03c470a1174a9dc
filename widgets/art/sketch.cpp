#include "widgets/art/sketch.h"

namespace ratcade {
namespace {

constexpr double SketchOutline = 3;

} // namespace

QPainterPath smoothLoop(Sketch::Points corners)
{
    const QList<QPointF> points(corners);
    QPainterPath path((points.last() + points.first()) / 2);
    for (qsizetype index = 0; index < points.size(); ++index)
        path.quadTo(points[index], (points[index] + points[(index + 1) % points.size()]) / 2);
    path.closeSubpath();
    return path;
}

QPainterPath smoothLine(Sketch::Points points)
{
    const QList<QPointF> all(points);
    QPainterPath path(all.first());
    for (qsizetype index = 1; index + 1 < all.size(); ++index)
        path.quadTo(all[index], index + 2 == all.size() ? all.last() : (all[index] + all[index + 1]) / 2);
    path.lineTo(all.last());
    return path;
}

void Sketch::shape(const QPainterPath &path, const QColor &fill) const
{
    paintOutlined(m_painter, path, fill, SketchOutline);
}

void Sketch::oval(QPointF centre, double radiusX, double radiusY, const QColor &fill) const
{
    shape(ratcade::oval(centre, radiusX, radiusY), fill);
}

void Sketch::box(const QRectF &rect, double radius, const QColor &fill) const
{
    shape(roundedBox(rect, radius), fill);
}

void Sketch::poly(Points corners, const QColor &fill) const
{
    shape(polygon(corners), fill);
}

void Sketch::blob(Points corners, const QColor &fill) const
{
    shape(smoothLoop(corners), fill);
}

void Sketch::rod(QPointF from, QPointF to, double radius, const QColor &fill) const
{
    joined({{from, radius, to, radius}}, fill);
}

void Sketch::joined(std::initializer_list<Capsule> capsules, const QColor &fill) const
{
    paintJoined(m_painter, capsules, fill, SketchOutline);
}

void Sketch::cord(Points points, double width, const QColor &fill) const
{
    line(points, width + 1.6 * SketchOutline);
    line(points, width, fill);
}

void Sketch::flatShape(const QPainterPath &path, const QColor &fill) const
{
    m_painter.fillPath(path, fill);
}

void Sketch::flatOval(QPointF centre, double radiusX, double radiusY, const QColor &fill) const
{
    flatShape(ratcade::oval(centre, radiusX, radiusY), fill);
}

void Sketch::flatBox(const QRectF &rect, double radius, const QColor &fill) const
{
    flatShape(roundedBox(rect, radius), fill);
}

void Sketch::flatPoly(Points corners, const QColor &fill) const
{
    flatShape(polygon(corners), fill);
}

void Sketch::flatBlob(Points corners, const QColor &fill) const
{
    flatShape(smoothLoop(corners), fill);
}

void Sketch::line(Points points, double width, const QColor &colour) const
{
    m_painter.strokePath(smoothLine(points), roundPen(colour, width));
}

void Sketch::eye(QPointF centre, double radius) const
{
    flatOval(centre, radius, radius * 1.15, 0x1c1220);
    flatDisc(centre - QPointF(0.3, 0.4) * radius, radius * 0.38, Qt::white);
}

void Sketch::placed(QPointF origin, double degrees, double size, const std::function<void()> &draw) const
{
    const PainterScope scope(m_painter);
    m_painter.translate(origin);
    m_painter.rotate(degrees);
    m_painter.scale(size, size);
    draw();
}

} // namespace ratcade
