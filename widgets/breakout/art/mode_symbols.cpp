#include "widgets/breakout/art/mode_symbols.h"

#include "widgets/breakout/art/props.h"

namespace ratcade::breakout {
namespace {
namespace mode_art {

void paint(QPainter &painter, const QRectF &box, props::Drawing draw)
{
    constexpr QRectF Units(-40, -40, 80, 80); // few, so that the outline is bold at a small size
    const PainterScope scope(painter, Units, box);
    draw(Sketch(painter));
}

void player(const Sketch &sketch, QPointF centre, const QColor &colour)
{
    sketch.placed(centre, 0, 1, [&] {
        sketch.blob({{-12, 16}, {-12, 16}, {-12, 0}, {12, 0}, {12, 16}, {12, 16}}, colour);
        sketch.disc({0, -6}, 8, colour);
    });
}

void jumpingJack(const Sketch &sketch)
{
    sketch.cord({{0, 31}, {-22, 25}, {22, 17}, {-22, 10}, {22, 3}, {0, -5}}, 3, hue::Steel);
    sketch.box({-20, 29, 40, 8}, 3, hue::Violet);
    sketch.placed({1, -17}, 9, 1, [&] {
        props::brick(sketch, {}, 52, hue::Orange);
        props::bothSides(sketch, [&] { sketch.eye({10, 0}, 3.2); });
        sketch.line({{-6, 6}, {0, 12}, {6, 6}});
    });
}

void outbreak(const Sketch &sketch)
{
    sketch.placed({}, 22.5, 1, [&] {
        props::allRound(sketch, 8, [&] {
            sketch.cord({{0, -12}, {0, -30}}, 3, hue::Lime);
            sketch.disc({0, -32}, 5.5, hue::Green);
        });
    });
    sketch.box({-23, -18, 46, 36}, 8, hue::Lime);
    props::bothSides(sketch, [&] { sketch.eye({9, -4}, 4); });
    sketch.flatOval({0, 8}, 5, 4, hue::Ink);
}

void barrier(const Sketch &sketch)
{
    for (const double y : {-22.0, -8.0, 6.0})
        props::bothSides(sketch, [&] { props::brick(sketch, {25, y}, 24, y == -8 ? hue::Orange : hue::Red); });
    props::arrow(sketch, {{0, 14}, {0, -25}}, hue::Lime);
    props::ball(sketch, {0, 27}, 9);
}

void sittingDucks(const Sketch &sketch)
{
    sketch.box({-4, 20, 8, 17}, 2, hue::Wood);
    sketch.poly({{22, -23}, {37, -17}, {22, -11}}, hue::Orange);
    sketch.blob({{-35, -12}, {-35, -12}, {-14, -3}, {28, -10}, {28, 26}, {-30, 26}}, hue::Yellow);
    sketch.disc({12, -19}, 14, hue::Yellow);
    sketch.eye({16, -22}, 2.8);
    sketch.disc({-2, 10}, 11, hue::Red);
    sketch.flatDisc({-2, 10}, 6.5, hue::White);
    sketch.flatDisc({-2, 10}, 3, hue::Red);
}

void hunter(const Sketch &sketch)
{
    props::brick(sketch, {18, -24}, 36, hue::Yellow);
    props::brick(sketch, {-18, 24}, 36, hue::Green);
    props::arrow(sketch, {{-24, 6}, {-26, -24}, {-15, -24}}, hue::Sky, 4.5);
    props::arrow(sketch, {{8, 25}, {24, 26}, {23, 2}}, hue::Sky, 4.5);
}

void defender(const Sketch &sketch)
{
    props::bothSides(sketch, [&] {
        sketch.cord({{10, -24}, {16, -34}}, 3, hue::Violet);
        sketch.cord({{20, -15}, {33, -15}, {32, -1}}, 4, hue::Violet);
        sketch.cord({{12, -2}, {15, 7}}, 4, hue::Violet);
    });
    props::brick(sketch, {0, -13}, 46, hue::Violet);
    props::bothSides(sketch, [&] {
        sketch.flatDisc({9, -11}, 6, hue::White);
        sketch.eye({8, -10}, 3);
    });
    props::ball(sketch, {0, 14}, 6);
    props::paddle(sketch, {0, 30}, 52);
}

constexpr EnumMap<Bonus, props::Drawing> Games{
    {Bonus::JumpingJack, jumpingJack},   {Bonus::Outbreak, outbreak}, {Bonus::Barrier, barrier},
    {Bonus::SittingDucks, sittingDucks}, {Bonus::Hunter, hunter},     {Bonus::Defender, defender},
};

} // namespace mode_art
} // namespace

void paintMapSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        const QPainterPath sheet =
            polygon({{-36, -24}, {-12, -31}, {12, -24}, {36, -31}, {36, 24}, {12, 31}, {-12, 24}, {-36, 31}});
        props::patterned(sketch, sheet, hue::Cream, [&] {
            sketch.flatBox({-12, -32, 24, 64}, 0, 0xf2d7a6);
            sketch.flatOval({30, 25}, 20, 14, hue::Sky);
            sketch.flatPoly({{-32, -4}, {-23, -20}, {-14, -4}}, hue::Green);
        });
        QPen trail = roundPen(QColor(hue::Bark), 3);
        trail.setDashPattern({1, 2});
        sketch.painter().strokePath(smoothLine({{-25, 17}, {-4, 20}, {-4, -8}, {13, -8}}), trail);
        sketch.flatDisc({-26, 17}, 4.5, hue::Blue);
        sketch.line({{17, -18}, {29, -5}}, 5, hue::Red);
        sketch.line({{29, -18}, {17, -5}}, 5, hue::Red);
    });
}

void paintMidnightSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        sketch.box({-36, -36, 72, 72}, 14, 0x4a3f9e);
        sketch.shape(oval({-6, -11}, 19, 19).subtracted(oval({5, -17}, 15, 15)), hue::Yellow);
        props::twinkle(sketch, {21, -21}, 8);
        props::twinkle(sketch, {24, -2}, 4.5);
        props::brick(sketch, {-20, 22}, 20, hue::Rose);
        props::brick(sketch, {0, 22}, 20, hue::Sky);
        props::brick(sketch, {20, 22}, 20, hue::Lime);
    });
}

void paintDailySymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        props::patterned(sketch, roundedBox({-31, -28, 62, 63}, 8), hue::White, [&] {
            sketch.box({-34, -32, 68, 21}, 0, hue::Red);
        });
        props::bothSides(sketch, [&] { sketch.box({12, -36, 7, 16}, 3.5, hue::Steel); });
        sketch.shape(star({0, 13}, 18), hue::Amber);
    });
}

void paintEndlessSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        const QPainterPath loop =
            smoothLoop({{-12, -18}, {-32, -16}, {-32, 16}, {-12, 18}, {12, -18}, {32, -16}, {32, 16}, {12, 18}});
        sketch.painter().strokePath(loop, roundPen(QColor(hue::Ink), 15));
        const std::array colours{hue::Red, hue::Orange, hue::Amber, hue::Lime, hue::Teal, hue::Sky, hue::Violet};
        // Each colour is one dash of a pattern that goes twice around the loop.
        constexpr double Width = 9.5, Joint = 0.2;
        const double step = loop.length() / Width / (2 * colours.size());
        QPen bricks(Qt::black, Width, Qt::SolidLine, Qt::FlatCap);
        bricks.setDashPattern({step - Joint, step * (colours.size() - 1) + Joint});
        for (int place = 0; const QRgb colour : colours) {
            bricks.setColor(colour);
            bricks.setDashOffset(step * place++);
            sketch.painter().strokePath(loop, bricks);
        }
    });
}

void paintMixSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        const auto card = [&](double degrees, const QColor &face, const QColor &bricks) {
            sketch.placed({degrees * 0.2, 27}, degrees, 1, [&] {
                sketch.box({-17, -54, 34, 52}, 5, face);
                for (const QPointF corner :
                     {QPointF(-12, -48), QPointF(1, -48), QPointF(-12, -40), QPointF(1, -40), QPointF(-5.5, -32)})
                    sketch.flatBox({corner, QSizeF(11, 6)}, 1.5, bricks);
                sketch.flatDisc({4, -19}, 2.6, hue::Ink);
                sketch.line({{-7, -10}, {7, -10}}, 4, hue::Blue);
            });
        };
        card(-19, hue::Sky, hue::Blue);
        card(19, hue::Yellow, hue::Orange);
        card(0, hue::White, hue::Red);
    });
}

void paintSoloSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        props::ball(sketch, {10, -18}, 13);
        sketch.line({{-9, 8}, {-2, -2}}, 4, hue::Slate);
        props::paddle(sketch, {0, 22}, 66, hue::Blue);
    });
}

void paintTurnsSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        mode_art::player(sketch, {-23, 0}, hue::Blue);
        mode_art::player(sketch, {23, -2}, hue::Rose);
        props::allRound(sketch, 2, [&] { props::arrow(sketch, {{-19, -24}, {-5, -37}, {10, -29}}, hue::Amber, 4); });
    });
}

void paintTogetherSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        props::ball(sketch, {0, -21}, 12);
        props::bothSides(sketch, [&] { sketch.line({{9, -4}, {14, 4}}, 4, hue::Slate); });
        sketch.placed({-19, 20}, 10, 1, [&] { props::paddle(sketch, {}, 36, hue::Blue); });
        sketch.placed({19, 20}, -10, 1, [&] { props::paddle(sketch, {}, 36, hue::Rose); });
    });
}

void paintControlsSymbol(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        const auto key = [&](QPointF centre, double degrees) {
            sketch.box(squareAround(centre, 11), 4, hue::White);
            sketch.placed(centre, degrees, 1, [&] { sketch.flatPoly({{0, -6}, {6, 4}, {-6, 4}}, hue::Blue); });
        };
        key({-14, -16}, 0);
        key({-26, 8}, -90);
        key({-2, 8}, 90);
        sketch.cord({{24, -4}, {24, -20}, {14, -24}, {18, -33}}, 2, hue::Slate);
        props::patterned(sketch, roundedBox({11, -6, 26, 39}, 13), hue::Steel, [&] {
            sketch.box({8, -9, 16, 20}, 0, hue::Rose);
            sketch.line({{24, 11}, {38, 11}}, 3);
        });
    });
}

void paintPadlock(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        sketch.cord({{-16, 0}, {-16, -14}, {-15, -31}, {15, -31}, {16, -14}, {16, 0}}, 7, hue::Steel);
        sketch.box({-28, -7, 56, 43}, 9, hue::Amber);
        sketch.line({{-20, 2}, {-20, 16}}, 3.5, hue::Cream);
        sketch.flatDisc({0, 10}, 6.5, hue::Ink);
        sketch.flatPoly({{-2, 10}, {2, 10}, {5, 26}, {-5, 26}}, hue::Ink);
    });
}

void paintStopwatch(QPainter &painter, const QRectF &box)
{
    mode_art::paint(painter, box, [](const Sketch &sketch) {
        sketch.placed({0, 7}, 0, 1, [&] {
            sketch.placed({}, 42, 1, [&] { sketch.box({-5, -37, 10, 12}, 2, hue::Steel); });
            sketch.box({-4, -38, 8, 12}, 0, hue::Steel);
            sketch.box({-10, -44, 20, 8}, 3, hue::Red);
            sketch.disc({}, 30, hue::Blue);
            props::patterned(sketch, oval({}, 23, 23), hue::White, [&] {
                sketch.flatPoly({{0, 0}, {0, -30}, {34, -22}}, hue::Pink);
            });
            props::allRound(sketch, 4, [&] { sketch.line({{0, -22}, {0, -18}}); });
            sketch.line({{0, 0}, {14, -9}}, 3.5, hue::Red);
            sketch.flatDisc({}, 3.5, hue::Ink);
        });
    });
}

Picture bonusPicture(Bonus bonus)
{
    return [=](QPainter &painter, const QRectF &box) { mode_art::paint(painter, box, mode_art::Games[bonus]); };
}

} // namespace ratcade::breakout
