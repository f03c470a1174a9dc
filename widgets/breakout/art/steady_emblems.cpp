#include "widgets/breakout/art/props.h"
#include "widgets/breakout/art/upgrade_emblems.h"

namespace ratcade::breakout::emblems {

void longPaddle(const Sketch &sketch)
{
    props::paddle(sketch, {0, 15}, 68);
    props::bothSides(sketch, [&] { props::arrow(sketch, {{7, -11}, {22, -11}}, hue::Yellow); });
}

void bigBall(const Sketch &sketch)
{
    props::ball(sketch, {}, 24);
    props::allRound(sketch, 4, [&] { sketch.poly({{30, -30}, {16, -29}, {29, -16}}, hue::Yellow); });
}

void feather(const Sketch &sketch)
{
    sketch.placed({}, 40, 1, [&] {
        sketch.blob({{0, -40},
                     {0, -40},
                     {18, -22},
                     {16, -2},
                     {16, -2},
                     {8, 2},
                     {8, 2},
                     {15, 4},
                     {15, 4},
                     {10, 20},
                     {0, 24},
                     {-16, 14},
                     {-16, -8},
                     {-16, -8},
                     {-8, -6},
                     {-8, -6},
                     {-15, -15},
                     {-15, -15},
                     {-12, -30}},
                    hue::White);
        sketch.line({{0, -26}, {0, 24}}, 3, hue::Blue);
        sketch.cord({{0, 22}, {0, 37}}, 2.5, hue::Cream);
    });
}

void hammer(const Sketch &sketch)
{
    sketch.placed({-2, 2}, 38, 1, [&] {
        sketch.box({-5, -14, 10, 50}, 4, hue::Sand);
        sketch.box({-22, -31, 44, 23}, 4, hue::Steel);
        props::bothSides(sketch, [&] { sketch.box({15, -33, 9, 27}, 3, hue::White); });
    });
}

void magnet(const Sketch &sketch)
{
    sketch.placed({}, 30, 1, [&] {
        sketch.cord({{-18, -10}, {-18, 4}, {-16, 22}, {16, 22}, {18, 4}, {18, -10}}, 14, 0xf5484f);
        props::bothSides(sketch, [&] { sketch.box({9.5, -24, 17, 14}, 1, hue::White); });
        props::twinkle(sketch, {0, -30}, 8, hue::Yellow);
    });
}

void whiskers(const Sketch &sketch)
{
    props::ratFace(sketch, {0, -2}, 1.05, hue::Sand);
    props::bothSides(sketch, [&] {
        for (const double row : {-1.0, 0.0, 1.0})
            sketch.cord({{12, 15 + 3 * row}, {24, 13 + 8 * row}, {35 - 2 * row * row, 16 + 13 * row}}, 2.4, hue::White);
    });
}

void spareTurn(const Sketch &sketch)
{
    sketch.shape(heart({0, 0}, 36), hue::Rose);
    sketch.line({{-10, 1}, {10, 1}}, 7, hue::White);
    sketch.line({{0, -9}, {0, 11}}, 7, hue::White);
}

void hourglass(const Sketch &sketch)
{
    const QPainterPath glass = smoothLoop({{-19, -28},
                                           {-19, -28},
                                           {-19, -10},
                                           {0, 0},
                                           {-19, 10},
                                           {-19, 28},
                                           {-19, 28},
                                           {19, 28},
                                           {19, 28},
                                           {19, 10},
                                           {0, 0},
                                           {19, -10},
                                           {19, -28},
                                           {19, -28}});
    props::patterned(sketch, glass, 0xe4f5ff, [&] {
        sketch.flatBox({-20, -15, 40, 15}, 0, hue::Amber);
        sketch.flatPoly({{-20, 28}, {0, 11}, {20, 28}}, hue::Amber);
        sketch.line({{0, 0}, {0, 14}}, 3, hue::Amber);
    });
    for (const double y : {-33.0, 25.0})
        sketch.box({-24, y, 48, 8}, 3, hue::Sand);
}

void alchemy(const Sketch &sketch)
{
    sketch.box({-6, -34, 12, 10}, 2, hue::Sand);
    const QPainterPath flask = smoothLoop({{-8, -25},
                                           {-8, -25},
                                           {-8, -8},
                                           {-8, -8},
                                           {-32, 26},
                                           {-20, 32},
                                           {20, 32},
                                           {32, 26},
                                           {8, -8},
                                           {8, -8},
                                           {8, -25},
                                           {8, -25}});
    props::patterned(sketch, flask, 0xe4f5ff, [&] { sketch.flatBox({-32, 6, 64, 30}, 0, hue::Lime); });
    sketch.flatDisc({-8, 20}, 4, hue::White);
    sketch.flatDisc({7, 14}, 3, hue::White);
    props::twinkle(sketch, {24, -16}, 10, hue::Yellow);
    props::twinkle(sketch, {-23, -10}, 7, hue::Yellow);
}

void greed(const Sketch &sketch)
{
    sketch.poly({{-8, -16}, {-16, -32}, {0, -28}, {16, -32}, {8, -16}}, hue::Sand);
    sketch.blob({{-8, -20}, {8, -20}, {32, 6}, {28, 32}, {-28, 32}, {-32, 6}}, hue::Sand);
    sketch.box({-12, -20, 24, 7}, 3, hue::Red);
    props::coin(sketch, {0, 11}, 14);
}

void streak(const Sketch &sketch)
{
    sketch.placed({}, -45, 1, [&] {
        for (const double x : {-19.0, 19.0}) {
            const QPainterPath link = roundedBox({x - 15, -10, 30, 20}, 10);
            sketch.painter().strokePath(link, roundPen(QColor(hue::Ink), 11));
            sketch.painter().strokePath(link, roundPen(QColor(hue::Amber), 6));
        }
        sketch.cord({{-11, 0}, {11, 0}}, 6, hue::Cream);
    });
}

void twins(const Sketch &sketch)
{
    for (const QPointF centre : {QPointF(-15, -10), QPointF(15, 10)}) {
        props::ball(sketch, centre, 18);
        sketch.placed(centre, 0, 1, [&] {
            props::bothSides(sketch, [&] { sketch.eye({6, -3}, 2.6); });
            sketch.line({{-6, 5}, {0, 11}, {6, 5}});
        });
    }
}

void net(const Sketch &sketch)
{
    props::ball(sketch, {0, -19}, 12);
    props::patterned(sketch, smoothLoop({{-30, -6}, {-30, -6}, {-24, 32}, {24, 32}, {30, -6}, {30, -6}}), hue::Night,
                     [&] {
                         props::bothSides(sketch, [&] {
                             for (const double x : {-52.0, -37.0, -22.0, -7.0, 8.0})
                                 sketch.line({{x, -6}, {x + 40, 34}}, 2.5, hue::White);
                         });
                     });
    sketch.box({-34, -10, 68, 8}, 4, hue::Orange);
}

void sapper(const Sketch &sketch)
{
    sketch.cord({{0, -8}, {0, -24}, {18, -22}}, 3, hue::Cream);
    props::brick(sketch, {0, 13}, 60, hue::Red);
    sketch.flatDisc({0, 15}, 11, hue::Ink);
    sketch.flatBox({-4, 0, 8, 8}, 1, hue::Ink);
    sketch.flatDisc({-4, 12}, 2.6, hue::White);
    props::burst(sketch, {21, -22}, 13);
}

void rust(const Sketch &sketch)
{
    props::patterned(sketch, roundedBox({-33, -22, 66, 44}, 6), hue::Steel, [&] {
        sketch.flatBlob({{-44, -4}, {-20, -8}, {-16, 10}, {4, 14}, {0, 34}, {-44, 34}}, 0xd9702e);
        sketch.flatBlob({{8, -30}, {12, -8}, {26, -8}, {34, 8}, {44, -30}}, 0xd9702e);
        sketch.flatPoly({{-7, -23}, {3, -23}, {-1, -9}, {9, 2}, {3, 22}, {2, 4}, {-9, -7}}, hue::Ink);
    });
    props::bothSides(sketch, [&] {
        for (const double y : {-14.0, 14.0})
            sketch.flatDisc({25, y}, 2.6, hue::Ink);
    });
}

void peashooter(const Sketch &sketch)
{
    sketch.placed({}, -45, 1, [&] {
        sketch.box({-38, -7, 42, 14}, 3, hue::Sand);
        sketch.box({-2, -9, 8, 18}, 2, hue::Cream);
        sketch.line({{-22, -6}, {-22, 6}}, 2);
        for (const double x : {17.0, 34.0})
            props::ball(sketch, {x, 0}, 7.5, hue::Lime);
    });
}

void volley(const Sketch &sketch)
{
    for (int shot = -2; shot <= 2; ++shot) {
        sketch.placed({0, 24}, 19 * shot, 1, [&] {
            const double tip = -52 + 2 * shot * shot;
            sketch.line({{0, -14}, {0, tip + 16}}, 3, hue::White);
            sketch.rod({0, tip}, {0, tip + 10}, 4, hue::Yellow);
        });
    }
    props::paddle(sketch, {0, 25}, 50);
}

void cloner(const Sketch &sketch)
{
    QPen dashed = roundPen(QColor(hue::White), 3);
    dashed.setDashPattern({1.2, 2.1});
    sketch.painter().strokePath(oval({12, -11}, 19, 19), dashed);
    sketch.line({{8, -14}, {22, -14}}, 5, hue::Yellow);
    sketch.line({{15, -21}, {15, -7}}, 5, hue::Yellow);
    props::ball(sketch, {-12, 12}, 20);
}

void laser(const Sketch &sketch)
{
    sketch.box({-9, -33, 18, 48}, 6, 0xff5468);
    sketch.flatBox({-3, -30, 6, 44}, 3, hue::White);
    sketch.poly({{-16, 22}, {-12, 8}, {12, 8}, {16, 22}}, hue::Steel);
    props::paddle(sketch, {0, 26}, 56);
    props::bothSides(sketch, [&] { props::twinkle(sketch, {22, -14}, 9, hue::Yellow); });
}

void sweetSpot(const Sketch &sketch)
{
    props::paddle(sketch, {0, 26}, 66);
    sketch.box({-8, 19, 16, 14}, 2, hue::Red);
    sketch.disc({0, -10}, 23, hue::Red);
    sketch.flatDisc({0, -10}, 15, hue::White);
    sketch.flatDisc({0, -10}, 8, hue::Red);
}

void edge(const Sketch &sketch)
{
    props::paddle(sketch, {-6, 23}, 56);
    props::burst(sketch, {14, 5}, 22);
    props::arrow(sketch, {{-2, -10}, {-17, -24}}, hue::White, 4);
    props::ball(sketch, {14, 5}, 7);
}

} // namespace ratcade::breakout::emblems
