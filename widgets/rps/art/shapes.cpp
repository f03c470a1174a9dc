#include "widgets/rps/art/shapes.h"

namespace ratcade::rps::cast {
namespace {

/// A gradient with a sharp step gives a crescent without the cost of clipping.
QBrush crescentShading(const QColor &fill)
{
    QRadialGradient gradient({0.4, 0.36}, 0.58);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    gradient.setColorAt(0.975, fill);
    gradient.setColorAt(1, mix(fill, 0x5a2a55, 0.16));
    return gradient;
}

void stoneObject(const Sketch &sketch)
{
    const QPainterPath stone = polygon({{-26, 8}, {-20, -12}, {-4, -22}, {15, -17}, {26, 2}, {21, 19}, {-16, 21}});
    sketch.flatShape(stone, Stone);
    sketch.flatPoly({{-20, -12}, {-4, -22}, {15, -17}, {6, -5}, {-11, -3}}, 0xd0d2dc);
    sketch.flatPoly({{15, -17}, {26, 2}, {21, 19}, {4, 20}, {11, 7}, {6, -5}}, 0x84869b);
    sketch.shape(stone, Qt::transparent);
    sketch.line({{-14, 7}, {-9, 12}}, 2);
}

void sheetObject(const Sketch &sketch)
{
    sketch.poly({{-20, -26}, {8, -26}, {20, -14}, {20, 26}, {-20, 26}}, Qt::white);
    sketch.poly({{8, -26}, {8, -14}, {20, -14}}, hue::Steel);
    for (const double y : {-6.0, 4.0, 14.0})
        sketch.line({{-12, y}, {12, y}}, 2.5, hue::Blue);
}

void scissorsObject(const Sketch &sketch)
{
    bothSides(sketch, [&] {
        sketch.placed({0, 2}, 27, 1, [&] {
            sketch.blob({{-4, 10}, {-4, 10}, {-7, -16}, {2, -32}, {2, -32}, {4, 10}, {4, 10}}, hue::Steel);
            const QPainterPath ring = oval({-2, 18}, 7, 8);
            sketch.painter().strokePath(ring, roundPen(QColor(hue::Ink), 8.5));
            sketch.painter().strokePath(ring, roundPen(QColor(hue::Red), 4));
        });
    });
    sketch.flatDisc({0, 1}, 2, hue::Ink);
}

} // namespace

void bothSides(const Sketch &sketch, const std::function<void()> &draw)
{
    draw();
    const PainterScope scope(sketch.painter());
    sketch.painter().scale(-1, 1);
    draw();
}

QPainterPath symmetric(Sketch::Points rightHalf)
{
    QPainterPath path = smoothLine(rightHalf);
    path.connectPath(QTransform::fromScale(-1, 1).map(path).toReversed());
    path.closeSubpath();
    return path;
}

QPainterPath leaf(double length, double halfWidth)
{
    return symmetric({{0, -length}, {halfWidth, -0.72 * length}, {halfWidth, -0.25 * length}, {0, 0}});
}

void shaded(const Sketch &sketch, const QPainterPath &shape, const QColor &fill)
{
    paintOutlined(sketch.painter(), shape, crescentShading(fill), LineWidth);
}

void marked(const Sketch &sketch, const QPainterPath &shape, const QColor &fill, const std::function<void()> &markings)
{
    QPainter &painter = sketch.painter();
    painter.fillPath(shape, crescentShading(fill));
    {
        const PainterScope scope(painter);
        painter.setClipPath(shape, Qt::IntersectClip);
        markings();
    }
    painter.strokePath(shape, roundPen(QColor(hue::Ink), LineWidth)); // which also hides the clip's jagged edge
}

void merged(const Sketch &sketch, const QList<QPainterPath> &shapes, const QColor &fill)
{
    for (const QPainterPath &shape : shapes)
        sketch.painter().strokePath(shape, roundPen(QColor(hue::Ink), 2 * LineWidth));
    for (const QPainterPath &shape : shapes)
        sketch.flatShape(shape, fill);
}

void sparkle(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    paintOutlined(sketch.painter(), star(centre, radius, 4, 0.38), colour, 1.8);
}

void droplet(const Sketch &sketch, QPointF centre, double degrees, double size)
{
    sketch.placed(centre, degrees, size, [&] {
        paintOutlined(sketch.painter(), symmetric({{0, -12}, {8, 1}, {6, 8}, {0, 8}}), QColor(Water), 2);
        sketch.flatOval({-2, 2}, 1.4, 2.2, Qt::white);
    });
}

void thrownObject(const Sketch &sketch, Throw shape)
{
    constexpr EnumMap<Throw, void (*)(const Sketch &)> Objects{
        {Throw::Rock, stoneObject}, {Throw::Paper, sheetObject}, {Throw::Scissors, scissorsObject}};
    Objects[shape](sketch);
}

void plinth(const Sketch &sketch, const QColor &colour)
{
    sketch.box({-24, -26, 48, 20}, 3, colour);
    sketch.box({-31, -9, 62, 7.5}, 3, colour.darker(125));
    paintOutlined(sketch.painter(), roundedBox({-12, -21.5, 24, 8.5}, 2), QColor(hue::Yellow), 1.6);
}

} // namespace ratcade::rps::cast
