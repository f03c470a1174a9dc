#include "widgets/rps/art/mode_symbols.h"

#include "widgets/rps/art/hand_painter.h"
#include "widgets/rps/art/shapes.h"

namespace ratcade::rps {
namespace {

void paintModeSymbol(QPainter &painter, const QRectF &box, void (*draw)(const Sketch &))
{
    constexpr QRectF Units(-40, -40, 80, 80); // few, so that the outline is bold at a small size
    const PainterScope scope(painter, Units, box);
    draw(Sketch(painter));
}

void paintRatBadge(const Sketch &sketch, const HandLook &look)
{
    sketch.blob({{-18, 30}, {-18, 30}, {-17, 8}, {17, 8}, {18, 30}, {18, 30}}, look.sleeve);
    cast::bothSides(sketch, [&] {
        sketch.disc({12, -15}, 8.5, look.trim);
        sketch.flatDisc({12.5, -15.5}, 4.5, look.skin);
    });
    sketch.shape(cast::symmetric({{0, -15}, {17, -15}, {16, 4}, {4, 16}, {0, 16}}), look.trim);
    cast::bothSides(sketch, [&] { sketch.eye({6.5, -2}, 2.8); });
    sketch.flatOval({0, 9}, 3.6, 2.8, hue::Pink);
}

} // namespace

void paintSeriesSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        sketch.placed({-17, -13}, -12, 0.8, [&] { cast::thrownObject(sketch, Throw::Paper); });
        sketch.placed({17, -11}, 12, 0.82, [&] { cast::thrownObject(sketch, Throw::Scissors); });
        sketch.placed({-3, 20}, 0, 0.8, [&] { cast::thrownObject(sketch, Throw::Rock); });
    });
}

void paintLadderSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        for (const double y : {-2.0, 12.0, 26.0})
            sketch.cord({{-15, y}, {15, y}}, 4.5, hue::Sand);
        cast::bothSides(sketch, [&] { sketch.cord({{20, 34}, {14, -13}}, 5.5, hue::Wood); });
        sketch.shape(star({0, -20}, 18), hue::Amber);
    });
}

void paintNotebookSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-29, -34, 54, 68}, 6, hue::Teal);
        sketch.box({-16, -25, 33, 38}, 3, hue::White);
        for (const double y : {-22.0, -7.0, 8.0, 23.0})
            sketch.cord({{-34, y}, {-25, y}}, 2.5, hue::Steel);
        sketch.flatOval({0.5, 0}, 7.5, 6, hue::Rose);
        for (const QPointF toe : {QPointF(-8, -9), QPointF(0.5, -14), QPointF(9, -9)})
            sketch.flatDisc(toe, 3.4, hue::Rose);
        sketch.placed({15, 34}, 24, 1, [&] {
            sketch.poly({{0, 0}, {-5, -11}, {5, -11}}, hue::Cream);
            sketch.box({-5, -46, 10, 12}, 3, hue::Pink);
            sketch.box({-5, -38, 10, 27}, 0, hue::Amber);
        });
    });
}

void paintTwoPlayersSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        sketch.placed({16, -9}, 6, 1, [&] { paintRatBadge(sketch, HandLook::secondPlayer()); });
        sketch.placed({-15, 5}, -6, 1, [&] { paintRatBadge(sketch, HandLook::player()); });
    });
}

void paintKnockoutSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        QPainterPath bracket({0, -14});
        bracket.lineTo(0, -1);
        bracket.addPolygon(QPolygonF({{-19, 13}, {-19, -1}, {19, -1}, {19, 13}}));
        for (const double side : cast::Sides) {
            bracket.addPolygon(QPolygonF({{side * 9.5, 28}, {side * 9.5, 13}, {side * 28.5, 13}, {side * 28.5, 28}}));
        }
        sketch.painter().strokePath(bracket, roundPen(QColor(hue::Ink), 8));
        sketch.painter().strokePath(bracket, roundPen(QColor(hue::Cream), 3.2));
        for (double x = -28.5; const QRgb entrant : {hue::Rose, hue::Sky, hue::Lime, hue::Violet}) {
            sketch.disc({x, 29}, 7.5, entrant);
            x += 19;
        }
        sketch.poly({{-16, -12}, {-20, -34}, {-9, -24}, {0, -37}, {9, -24}, {20, -34}, {16, -12}}, hue::Amber);
    });
}

void paintPracticeSymbol(QPainter &painter, const QRectF &box)
{
    paintModeSymbol(painter, box, [](const Sketch &sketch) {
        const QPointF bullseye(-4, 4);
        sketch.disc(bullseye, 32, hue::Red);
        sketch.flatDisc(bullseye, 23, hue::White);
        sketch.flatDisc(bullseye, 15, hue::Red);
        sketch.flatDisc(bullseye, 7, hue::Yellow);
        sketch.placed(bullseye, 45, 1, [&] {
            sketch.poly({{0, -28}, {-8, -35}, {-8, -47}, {0, -41}, {8, -47}, {8, -35}}, hue::Sky);
            sketch.cord({{0, -1}, {0, -40}}, 2.6, hue::Sand);
        });
    });
}

} // namespace ratcade::rps
