#include "widgets/breakout/art/part_painter.h"

#include "widgets/breakout/art/props.h"

namespace ratcade::breakout {
namespace {
namespace part_art {

/// Out and back over the frames of a loop: 0, 1, 0, -1.
double swingAt(int frame)
{
    return std::array<double, PartFrames>{0, 1, 0, -1}[frame];
}

void shuttle(const Sketch &sketch)
{
    props::brick(sketch, {0, -16}, 66, hue::Red);
    props::bothSides(sketch, [&] { props::arrow(sketch, {{0, 25}, {31, 25}}, hue::Teal, 8); });
    sketch.line({{-10, 25}, {10, 25}}, 8, hue::Teal);
}

void ring(const Sketch &sketch)
{
    sketch.painter().strokePath(oval({}, 33, 33), roundPen(QColor(hue::Slate), 4));
    const std::array colours{hue::Red, hue::Orange, hue::Amber, hue::Lime, hue::Sky, hue::Violet};
    for (int place = 0; const QRgb colour : colours)
        sketch.placed({}, 60 * place++, 1, [&] { props::brick(sketch, {0, -36}, 27, colour); });
    sketch.disc({}, 8, hue::Steel);
}

void moth(const Sketch &sketch, int frame)
{
    const auto wings = [&](const QColor &colour) {
        sketch.blob({{0, 0}, {-16, -34}, {-44, -26}, {-34, 2}}, mix(colour, hue::Rose, 0.45));
        sketch.blob({{8, 2}, {26, -22}, {14, -48}, {-24, -42}, {-12, -8}}, colour);
        sketch.flatDisc({2, -28}, 8.5, hue::Violet);
        sketch.flatDisc({2, -28}, 4, hue::White);
    };
    for (const double side : {-1.0, 1.0}) {
        const PainterScope scope(sketch.painter());
        sketch.painter().scale(1, side * (0.78 + 0.27 * swingAt(frame)));
        wings(hue::Cream);
    }
    props::patterned(sketch, oval({-8, 0}, 28, 11), hue::Sand, [&] {
        for (const double x : {-25.0, -15.0, -5.0})
            sketch.line({{x, -12}, {x, 12}}, 4, hue::Wood);
    });
    for (const double side : {-1.0, 1.0})
        sketch.cord({{28, 8 * side}, {33, 24 * side}, {44, 23 * side}}, 3.5, hue::Amber);
    sketch.shape(star({12, 0}, 16, 10, 0.78), hue::White);
    sketch.disc({27, 0}, 14, hue::Yellow);
    sketch.eye({31, -6}, 4.2);
    sketch.eye({31, 6}, 4.2);
}

void beetle(const Sketch &sketch, int frame)
{
    double step = 7 * swingAt(frame);
    for (const double x : {-28.0, -8.0, 12.0}) {
        sketch.cord({{x, 16}, {x - 5 + step, 29}, {x - 2 + step, 38}, {x + 5 + step, 38}}, 4.5, hue::Amber);
        step = -step;
    }
    sketch.blob({{30, 0}, {38, -12}, {38, -32}, {38, -32}, {50, -14}, {42, 10}}, hue::Cream);
    sketch.disc({29, 9}, 16, hue::Lime);
    const QPainterPath shell = smoothLoop({{-46, 21}, {-46, 21}, {-48, -34}, {20, -36}, {20, 21}, {20, 21}});
    props::patterned(sketch, shell, 0x3fd0c0, [&] {
        sketch.line({{-18, -38}, {-32, -10}, {-28, 22}}, 3);
        sketch.line({{-10, -38}, {2, -10}, {-2, 22}}, 3);
        sketch.line({{-15, -24}, {-19, -14}, {-19, -4}}, 5, withAlpha(Qt::white, 0.7));
    });
    sketch.box({-47, 11, 69, 12}, 5, hue::Steel);
    for (const double x : {-37.0, -21.0, -5.0, 11.0})
        sketch.flatDisc({x, 17}, 2.2, hue::Ink);
    sketch.flatDisc({33, 5}, 7, hue::White);
    sketch.eye({35, 5}, 4.2);
    sketch.line({{30, 17}, {35, 19}, {39, 16}});
}

void spider(const Sketch &sketch, int frame)
{
    props::bothSides(sketch, [&] {
        double step = 4 * swingAt(frame);
        for (const double y : {-24.0, -8.0, 8.0, 24.0}) {
            const double reach = 44 - y * y / 110;
            sketch.cord({{12, y / 2}, {reach - 5, y - 17 + step}, {reach, y + 11 + step}}, 4.5, 0xe3c8ff);
            step = -step;
        }
    });
    props::patterned(sketch, oval({0, -15}, 24, 25), 0xb98af5, [&] {
        sketch.flatShape(heart({0, -22}, 11), hue::Yellow);
    });
    sketch.poly({{-8, 29}, {-6, 40}, {0, 29}}, hue::White);
    sketch.poly({{4, 29}, {10, 40}, {12, 29}}, hue::White);
    sketch.oval({1, 13}, 24, 20, 0xf08ad0);
    for (const double x : {-7.0, 12.0}) {
        sketch.disc({x, 10}, 9, hue::White);
        sketch.eye({x + 2, 11}, 4.4);
    }
    sketch.line({{-3, 24}, {2, 27}, {8, 24}});
}

void portal(const Sketch &sketch, int frame, int pair)
{
    const int style = pair & 3;
    const QColor colour = std::array<QRgb, 4>{0x45d4ff, 0xffa03c, 0x8be85a, 0xff77cf}[style];
    props::glow(sketch, 50, colour);
    sketch.disc({}, 40, colour);
    sketch.flatDisc({}, 34, mix(colour, hue::Night, 0.78));
    // Three arms look the same after a third of a turn, which closes the loop.
    sketch.placed({}, 120.0 * frame / PartFrames, 1, [&] {
        props::allRound(sketch, 3, [&] {
            sketch.flatBlob({{-8, -8}, {-8, -8}, {-4, -32}, {26, -28}, {35, 0}, {35, 0}, {22, -18}, {4, -20}}, colour);
            sketch.line({{-4, -15}, {1, -27}, {17, -24}}, 2.5, mix(colour, Qt::white, 0.75));
            props::twinkle(sketch, {-14, -41}, 6);
        });
    });
    sketch.flatDisc({}, 15, 0x17122f);
    const std::array marks{oval({}, 8, 8), star({0, 2}, 12, 3), roundedBox({-7.5, -7.5, 15, 15}, 1), star({}, 12)};
    sketch.flatShape(marks[style], hue::White);
}

void button(const Sketch &sketch, int frame)
{
    const double pulse = swingAt(frame);
    props::glow(sketch, 50, QColor(hue::Rose).darker(qRound(130 - 30 * pulse)));
    props::patterned(sketch, oval({}, 40, 40), hue::Amber, [&] {
        props::allRound(sketch, 8, [&] { sketch.flatPoly({{-6, -42}, {8, -42}, {2, -26}, {-9, -26}}, hue::Ink); });
    });
    sketch.disc({}, 31, hue::Steel);
    sketch.placed({}, 0, 1 + 0.08 * pulse, [&] {
        sketch.disc({}, 25, 0xb8202f);
        sketch.flatOval({0, -2.5}, 22, 21, mix(0xf5333f, 0xff7a6e, 0.3 + 0.3 * pulse));
        sketch.line({{-15, -5}, {-13, -15}, {-3, -17}}, 4.5, withAlpha(Qt::white, 0.85));
    });
}

void wind(const Sketch &sketch)
{
    sketch.cord({{-36, -12}, {4, -12}, {20, -16}, {20, -36}, {2, -38}, {0, -27}}, 7, hue::Sky);
    sketch.cord({{-43, 3}, {22, 3}, {42, 0}, {42, -17}, {33, -17}}, 7, hue::White);
    sketch.cord({{-30, 18}, {10, 18}, {27, 20}, {27, 39}, {10, 40}, {9, 32}}, 7, hue::Sky);
}

void cheese(const Sketch &sketch, int frame)
{
    props::cheese(sketch, {0, 5}, 1.4);
    const std::array<QPointF, PartFrames> places{{{-24, -24}, {33, -27}, {31, 32}, {-33, 14}}};
    props::twinkle(sketch, places[frame], 16);
    props::twinkle(sketch, places[(frame + PartFrames - 1) % PartFrames], 8, hue::Cream);
}

void boss(const Sketch &sketch)
{
    sketch.box({-39, -17, 78, 62}, 24, hue::Red);
    sketch.poly({{-25, -14}, {-31, -41}, {-14, -29}, {0, -46}, {14, -29}, {31, -41}, {25, -14}}, hue::Amber);
    sketch.box({-20, 22, 40, 14}, 6, hue::Hollow);
    props::bothSides(sketch, [&] {
        sketch.disc({16, 7}, 9, hue::White);
        sketch.eye({14, 8}, 4.2);
        sketch.line({{5, 2}, {27, -6}}, 5.5);
        sketch.flatPoly({{5, 23}, {10, 33}, {15, 23}}, hue::White);
    });
}

void draw(const Sketch &sketch, PartKind kind, int frame, int pair)
{
    switch (kind) {
    case PartKind::Shuttle:
        return shuttle(sketch);
    case PartKind::Ring:
        return ring(sketch);
    case PartKind::Moth:
        return moth(sketch, frame);
    case PartKind::Beetle:
        return beetle(sketch, frame);
    case PartKind::Spider:
        return spider(sketch, frame);
    case PartKind::Portal:
        return portal(sketch, frame, pair);
    case PartKind::Switch:
        return button(sketch, frame);
    case PartKind::Wind:
        return wind(sketch);
    case PartKind::Cheese:
        return cheese(sketch, frame);
    case PartKind::Boss:
        return boss(sketch);
    }
}

} // namespace part_art
} // namespace

Picture partPicture(PartKind kind, int frame, int pair)
{
    const int looped = (frame % PartFrames + PartFrames) % PartFrames;
    return [=](QPainter &painter, const QRectF &box) {
        props::paintSquare(painter, box, [&](const Sketch &sketch) { part_art::draw(sketch, kind, looped, pair); });
    };
}

void paintGust(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, {-45, -15, 90, 30}, box);
    QLinearGradient fading(-45, 0, 30, 0);
    fading.setColorAt(0, withAlpha(hue::Sky, 0));
    fading.setColorAt(1, withAlpha(0xe4f5ff, 0.6));
    painter.strokePath(smoothLine({{-42, 3}, {-14, 0}, {20, 6}, {41, 4}, {41, -12}, {26, -12}, {27, -3}, {33, -4}}),
                       roundPen(fading, 3));
    painter.strokePath(smoothLine({{-28, 10}, {-8, 8}, {16, 12}}), roundPen(fading, 2.2));
}

void paintWeb(QPainter &painter, const QRectF &box)
{
    props::paintSquare(painter, box, [](const Sketch &sketch) { props::web(sketch, 44); });
}

} // namespace ratcade::breakout
