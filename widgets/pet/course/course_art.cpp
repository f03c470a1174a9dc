#include "widgets/pet/course/course_art.h"

#include "widgets/pet/art/prop_painter.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

void paintHedge(const Sketch &sketch)
{
    sketch.box({-49, -49, 98, 98}, 16, 0x3f9a4a);
    sketch.flatBox({-43, -44, 86, 74}, 14, 0x62bd62);
    for (const QPointF leaf : {QPointF(-22, -22), QPointF(16, -28), QPointF(24, 6), QPointF(-12, 10)})
        sketch.line({leaf - QPointF(8, 0), leaf - QPointF(0, 10), leaf + QPointF(8, 0)}, 4, hue::Lime);
}

void paintHurdle(const Sketch &sketch)
{
    for (const double x : {-32.0, 32.0})
        sketch.rod({x, -26}, {x, 30}, 5, hue::White);
    sketch.box({-40, -18, 80, 18}, 5, hue::White);
    for (const double x : {-28.0, -6.0, 16.0})
        sketch.flatBox({x, -16.5, 12, 15}, 0, hue::Red);
}

void paintTunnel(const Sketch &sketch)
{
    sketch.blob({{-42, 34}, {-42, 34}, {-42, -38}, {42, -38}, {42, 34}, {42, 34}}, hue::Blue);
    sketch.line({{-31, 32}, {-31, -26}, {31, -26}, {31, 32}}, 4, hue::Sky);
    sketch.blob({{-21, 34}, {-21, 34}, {-21, -14}, {21, -14}, {21, 34}, {21, 34}}, hue::Night);
}

void paintWeavePoles(const Sketch &sketch)
{
    for (const double x : {-30.0, 0.0, 30.0}) {
        const double foot = x == 0 ? 22 : 34;
        sketch.oval({x, foot}, 12, 6, hue::Slate);
        sketch.rod({x, foot}, {x, foot - 58}, 4.5, x == 0 ? hue::Violet : hue::Amber);
    }
}

void paintSeesawTile(const Sketch &sketch)
{
    sketch.poly({{0, 0}, {18, 32}, {-18, 32}}, hue::Teal);
    sketch.rod({-40, 16}, {40, -22}, 6, hue::Orange);
}

void paintHoopTile(const Sketch &sketch)
{
    sketch.rod({-22, 38}, {22, 38}, 4, hue::Slate);
    sketch.painter().strokePath(oval({0, -2}, 30, 34), roundPen(QColor(hue::Ink), 15));
    sketch.painter().strokePath(oval({0, -2}, 30, 34), roundPen(QColor(hue::Rose), 9));
}

} // namespace

void paintTile(const Sketch &sketch, Tile tile)
{
    constexpr EnumMap<Tile, void (*)(const Sketch &)> Painters{
        {Tile::Floor, nullptr},      {Tile::Wall, paintHedge},       {Tile::Hurdle, paintHurdle},
        {Tile::Tunnel, paintTunnel}, {Tile::Weave, paintWeavePoles}, {Tile::Seesaw, paintSeesawTile},
        {Tile::Hoop, paintHoopTile}};
    if (Painters[tile])
        Painters[tile](sketch);
}

Picture tilePicture(Tile tile)
{
    return [tile](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox.adjusted(-3, -3, 3, 3), box);
        Sketch(painter).box(SymbolBox, 16, 0xf6dca8);
        paintTile(Sketch(painter), tile);
    };
}

void paintStartMat(const Sketch &sketch)
{
    sketch.box({-42, -42, 84, 84}, 20, hue::Teal);
    sketch.flatPoly({{-16, -24}, {24, 0}, {-16, 24}}, hue::White);
}

void paintGoalBowl(const Sketch &sketch)
{
    sketch.disc({}, 42, hue::Rose);
    sketch.disc({}, 32, hue::Cream);
    sketch.placed({}, 0, 1.25, [&] { paintTreat(sketch.painter(), Treat::Banana); });
}

void paintRunner(const Sketch &sketch, const RatLook &look, double gait)
{
    const double swing = wave(gait, 1);
    if (look.style.tail != coat::Tail::None)
        sketch.cord({{-34, 0}, {-58, 14 * swing}, {-78, -14 * swing}, {-96, 6 * swing}}, 4.5, RatSkin);
    for (const double side : {-1.0, 1.0}) {
        sketch.oval({-22 - 8 * side * swing, side * 25}, 9, 5, RatSkin);
        sketch.oval({10 + 8 * side * swing, side * 20}, 7, 4.5, RatSkin);
    }
    sketch.joined({{{-16, 0}, 24, {10, 0}, 18}, {{20, 0}, 17, {48, 0}, 4}}, look.fur);
    if (look.style.marking != coat::Marking::Plain && look.style.marking != coat::Marking::Solid)
        sketch.flatShape(Capsule{{-26, 0}, 5, {28, 0}, 9}.path(), look.markings); // the most that shows at this size
    for (const double side : {-1.0, 1.0}) {
        sketch.disc({14, side * 18}, 9.5, RatSkin);
        sketch.eye({31, side * 8}, 3.2);
    }
    sketch.disc({51, 0}, 4, hue::Rose);
}

} // namespace ratcade::pet
