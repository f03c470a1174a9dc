#include "widgets/breakout/art/props.h"

namespace ratcade::breakout::props {

void paintSquare(QPainter &painter, const QRectF &box, const std::function<void(const Sketch &)> &draw)
{
    const PainterScope scope(painter, SymbolBox, box);
    draw(Sketch(painter));
}

void bothSides(const Sketch &sketch, const std::function<void()> &draw)
{
    draw();
    const PainterScope scope(sketch.painter());
    sketch.painter().scale(-1, 1);
    draw();
}

void allRound(const Sketch &sketch, int times, const std::function<void()> &draw)
{
    for (int turn = 0; turn < times; ++turn)
        sketch.placed({}, 360.0 * turn / times, 1, draw);
}

void patterned(const Sketch &sketch, const QPainterPath &shape, const QColor &fill,
               const std::function<void()> &decorate)
{
    sketch.flatShape(shape, fill);
    {
        const PainterScope scope(sketch.painter());
        sketch.painter().setClipPath(shape, Qt::IntersectClip);
        decorate();
    }
    sketch.shape(shape, Qt::transparent); // last, to hide the clip's ragged edge
}

void ball(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    sketch.disc(centre, radius, mix(colour, hue::Violet, 0.3));
    sketch.flatDisc(centre - QPointF(0.1, 0.1) * radius, radius * 0.86 - 1.5, colour);
    sketch.flatDisc(centre - QPointF(0.3, 0.35) * radius, radius * 0.2, Qt::white);
}

void paddle(const Sketch &sketch, QPointF centre, double width, const QColor &colour)
{
    const QPointF half(width / 2, 0);
    sketch.box({centre - half - QPointF(0, 7), QSizeF(width, 14)}, 7, colour);
    sketch.line({centre - half + QPointF(8, -2), centre + half - QPointF(8, 2)}, 2.5, withAlpha(Qt::white, 0.75));
}

void brick(const Sketch &sketch, QPointF centre, double width, const QColor &colour)
{
    const QRectF body(centre - QPointF(0.5, 0.29) * width, QSizeF(1, 0.58) * width);
    sketch.box(body, width * 0.1, colour);
    sketch.flatBox({body.left() + 3.5, body.top() + 3, width - 7, width * 0.11}, 2, withAlpha(Qt::white, 0.45));
}

void arrow(const Sketch &sketch, Sketch::Points points, const QColor &colour, double width)
{
    const QLineF last(*(points.end() - 2), *(points.end() - 1));
    sketch.cord(points, width, colour);
    sketch.placed(last.p2(), -last.angle(), 1, [&] {
        const double half = width + 3.5;
        sketch.poly({{-1, -half}, {1.3 * half, 0}, {-1, half}}, colour);
        sketch.line({{-2, 0}, {1, 0}}, width, colour);
    });
}

void burst(const Sketch &sketch, QPointF centre, double radius)
{
    sketch.shape(star(centre, radius, 9, 0.62), hue::Orange);
    sketch.flatShape(star(centre, radius * 0.62, 9, 0.6), hue::Yellow);
}

void twinkle(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    sketch.flatShape(star(centre, radius, 4, 0.32), colour);
}

void glow(const Sketch &sketch, double radius, const QColor &colour)
{
    QRadialGradient light({}, radius);
    light.setColorAt(0.45, withAlpha(colour, 0.75));
    light.setColorAt(1, withAlpha(colour, 0));
    sketch.painter().fillPath(oval({}, radius, radius), light);
}

void coin(const Sketch &sketch, QPointF centre, double radius)
{
    sketch.disc(centre, radius, hue::Amber);
    sketch.flatShape(star(centre, radius * 0.62), hue::Cream);
}

void cog(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    QPolygonF rim;
    for (int tooth = 0; tooth < 8; ++tooth) {
        const QPolygonF corners{{-0.22, -0.72}, {-0.14, -1}, {0.14, -1}, {0.22, -0.72}};
        rim += QTransform(radius, 0, 0, radius, centre.x(), centre.y()).rotate(45 * tooth).map(corners);
    }
    QPainterPath wheel;
    wheel.addPolygon(rim);
    wheel.closeSubpath();
    sketch.shape(wheel, colour);
    sketch.flatDisc(centre, radius * 0.48, colour.darker(125));
    sketch.flatDisc(centre, radius * 0.24, hue::Ink);
}

void web(const Sketch &sketch, double radius)
{
    const auto threads = [&](double width, const QColor &colour) {
        allRound(sketch, 8, [&] {
            sketch.line({{0, 0}, {0, -radius}}, width, colour);
            for (const double reach : {0.55 * radius, 0.94 * radius})
                sketch.line({{0, -reach}, QPointF(0.3, -0.72) * reach, QPointF(0.707, -0.707) * reach}, width, colour);
        });
    };
    threads(7, hue::Ink);
    threads(4, hue::White);
}

void flame(const Sketch &sketch, QPointF centre, double size, double degrees)
{
    sketch.placed(centre, degrees, size, [&] {
        sketch.blob({{2, -32},
                     {2, -32},
                     {8, -16},
                     {26, 0},
                     {20, 28},
                     {-20, 28},
                     {-24, 2},
                     {-16, -14},
                     {-16, -14},
                     {-10, -5},
                     {-10, -5},
                     {-10, -22}},
                    hue::Orange);
        sketch.flatBlob({{1, -8}, {1, -8}, {14, 10}, {9, 24}, {-9, 24}, {-13, 10}}, hue::Yellow);
    });
}

void bolt(const Sketch &sketch, QPointF centre, double size, const QColor &colour)
{
    sketch.placed(centre, 0, size, [&] {
        sketch.poly({{-4, -30}, {16, -30}, {6, -9}, {19, -9}, {-10, 31}, {-3, 4}, {-17, 4}}, colour);
    });
}

void cheese(const Sketch &sketch, QPointF centre, double size)
{
    sketch.placed(centre, 0, size, [&] {
        sketch.blob({{-30, 0}, {-30, 0}, {10, -24}, {10, -24}, {26, -20}, {30, -6}, {30, -6}}, hue::Yellow);
        sketch.poly({{-30, 0}, {30, -6}, {30, 20}, {-30, 24}}, hue::Amber);
        constexpr QRgb Hole = 0xdb8a1e;
        sketch.flatDisc({-17, 12}, 5, Hole);
        sketch.flatDisc({1, 6}, 3.5, Hole);
        sketch.flatDisc({17, 10}, 6, Hole);
        sketch.flatOval({10, -13}, 5, 2.5, hue::Amber);
    });
}

void ratFace(const Sketch &sketch, QPointF centre, double size, const QColor &fur)
{
    sketch.placed(centre, 0, size, [&] {
        bothSides(sketch, [&] {
            sketch.disc({19, -17}, 12, fur);
            sketch.flatDisc({19, -17}, 7.5, hue::Pink);
        });
        sketch.blob({{-18, -20}, {18, -20}, {26, 4}, {6, 26}, {-6, 26}, {-26, 4}}, fur);
        bothSides(sketch, [&] {
            sketch.eye({9, 1}, 4);
            sketch.line({{12, 14}, {28, 12}}, 1.8);
            sketch.line({{11, 18}, {26, 22}}, 1.8);
        });
        sketch.flatOval({0, 17}, 5, 4, hue::Rose);
    });
}

} // namespace ratcade::breakout::props
