#include "widgets/breakout/art/props.h"
#include "widgets/breakout/art/upgrade_emblems.h"

namespace ratcade::breakout::emblems {

void popcorn(const Sketch &sketch)
{
    for (const QPointF puff :
         {QPointF(-9, -23), QPointF(8, -24), QPointF(-18, -11), QPointF(18, -12), QPointF(0, -11)}) {
        sketch.placed(puff, 5 * puff.x(), 1, [&] {
            sketch.joined({{{-4, 2}, 5.5, {-4, 2}, 5.5}, {{4, 3}, 5, {4, 3}, 5}, {{1, -4}, 5.5, {1, -4}, 5.5}},
                          hue::Cream);
            sketch.line({{-3, -1}, {0, 3}, {4, 0}}, 2, hue::Amber);
        });
    }
    props::patterned(sketch, polygon({{-24, -5}, {24, -5}, {17, 33}, {-17, 33}}), hue::White, [&] {
        for (const double x : {-17.0, 0.0, 17.0})
            sketch.line({{x, -6}, {x * 0.72, 34}}, 8, hue::Red);
    });
}

void matches(const Sketch &sketch)
{
    sketch.rod({-22, 29}, {4, 1}, 3.5, hue::Cream);
    props::flame(sketch, {9, -11}, 0.8, 8);
    sketch.disc({5, 0}, 7, hue::Red);
}

void lightning(const Sketch &sketch)
{
    props::bolt(sketch, {0, 10}, 0.85);
    sketch.joined({{{-20, -15}, 9, {20, -15}, 9}, {{-7, -21}, 11, {10, -20}, 9}}, hue::Steel);
}

void scythe(const Sketch &sketch)
{
    sketch.rod({21, -27}, {4, 31}, 3, hue::Sand);
    sketch.rod({11, 7}, {23, 12}, 2.2, hue::Sand);
    sketch.blob({{23, -29}, {23, -29}, {-22, -38}, {-34, 4}, {-34, 4}, {-14, -19}, {19, -14}, {19, -14}}, hue::White);
}

void clover(const Sketch &sketch)
{
    sketch.cord({{0, 0}, {2, 22}, {10, 33}}, 4, hue::Green);
    sketch.placed({0, -3}, 45, 1, [&] {
        props::allRound(sketch, 4, [&] {
            sketch.shape(heart({0, -17}, 19), hue::Lime);
            sketch.line({{0, -6}, {0, -17}}, 2.2, hue::Green);
        });
    });
}

void splinter(const Sketch &sketch)
{
    props::bothSides(sketch, [&] {
        sketch.placed({18, 19}, 16, 1, [&] {
            sketch.poly({{-9, -11}, {14, -11}, {14, 11}, {-12, 11}, {-6, 4}, {-14, -3}}, hue::Sand);
        });
        sketch.poly({{20, -6}, {24, -20}, {31, -12}}, hue::Cream);
    });
    props::ball(sketch, {0, -15}, 15);
}

void piggyBank(const Sketch &sketch)
{
    props::coin(sketch, {-3, -23}, 10);
    for (const double x : {-20.0, 6.0})
        sketch.box({x, 20, 10, 12}, 3, hue::Pink);
    sketch.cord({{-27, 6}, {-35, 4}, {-32, -4}}, 2, hue::Pink);
    sketch.oval({-2, 7}, 27, 20, hue::Pink);
    sketch.poly({{7, -9}, {18, -18}, {19, -4}}, hue::Rose);
    sketch.box({22, 2, 11, 14}, 4, hue::Rose);
    sketch.eye({14, 3}, 2.8);
    sketch.line({{-11, -6}, {1, -6}}, 3);
}

void drill(const Sketch &sketch)
{
    props::patterned(sketch, polygon({{10, -24}, {37, -13}, {10, -2}}), hue::White, [&] {
        for (const double x : {17.0, 25.0})
            sketch.line({{x + 3, -24}, {x - 3, -2}}, 2.5);
    });
    sketch.box({-10, -4, 8, 12}, 2, hue::Red);
    sketch.poly({{-23, -4}, {-7, -4}, {-12, 24}, {-27, 24}}, hue::Teal);
    sketch.box({-32, 21, 28, 11}, 3, hue::Steel);
    sketch.box({-33, -27, 45, 27}, 8, hue::Amber);
    for (const double y : {-19.0, -13.5, -8.0})
        sketch.line({{-25, y}, {-14, y}}, 2.2);
}

void dye(const Sketch &sketch)
{
    sketch.cord({{-23, -8}, {-22, -34}, {22, -34}, {23, -8}}, 2.2, hue::Steel);
    props::patterned(sketch, polygon({{-24, -10}, {24, -10}, {20, 32}, {-20, 32}}), hue::White, [&] {
        for (const QPointF drip : {QPointF(-16, 4), QPointF(-5, 18), QPointF(6, 3), QPointF(15, 11)})
            sketch.line({{drip.x(), -10}, drip}, 10, hue::Teal);
    });
    sketch.oval({0, -10}, 24, 8, 0x7fe0d2);
}

void frenzy(const Sketch &sketch)
{
    props::bothSides(sketch, [&] {
        sketch.placed({13, 22}, 10, 1, [&] {
            props::burst(sketch, {0, -41}, 15);
            sketch.box({-6, -28, 12, 28}, 2, hue::Steel);
            sketch.box({-8, -30, 16, 7}, 2, hue::White);
        });
    });
    props::paddle(sketch, {0, 25}, 60);
}

void trampoline(const Sketch &sketch)
{
    props::bothSides(sketch, [&] {
        sketch.cord({{22, 18}, {26, 31}}, 4, hue::Steel);
        sketch.line({{7, -4}, {6, 2}}, 3, hue::White);
    });
    sketch.oval({0, 16}, 33, 11, hue::Sky);
    sketch.flatOval({0, 15.5}, 24, 6, hue::Night);
    props::ball(sketch, {0, -21}, 12);
}

void meteor(const Sketch &sketch)
{
    props::flame(sketch, {1, -1}, 1.22, 45);
    sketch.disc({-8, 8}, 17, hue::Wood);
    sketch.flatDisc({-14, 5}, 4.5, hue::Bark);
    sketch.flatDisc({-3, 15}, 3.5, hue::Bark);
    sketch.flatDisc({-2, 1}, 2.6, hue::Bark);
}

void mirror(const Sketch &sketch)
{
    sketch.placed({}, 28, 1, [&] {
        sketch.rod({0, 12}, {0, 32}, 4, hue::Amber);
        sketch.oval({0, -10}, 22, 26, hue::Amber);
        sketch.oval({0, -10}, 15, 19, hue::Sky);
        sketch.line({{-8, -10}, {1, -21}}, 4, hue::White);
        sketch.line({{-4, -1}, {7, -14}}, 2.5, hue::White);
    });
}

void staticCharge(const Sketch &sketch)
{
    props::allRound(sketch, 6, [&] {
        sketch.poly({{-5, -14}, {-8, -27}, {-1, -25}, {1, -36}, {8, -19}, {2, -21}, {3, -14}}, hue::Yellow);
    });
    props::ball(sketch, {}, 15, hue::Sky);
}

void harpoon(const Sketch &sketch)
{
    sketch.cord({{-23, 23}, {-30, 34}, {0, 32}, {6, 16}, {28, 26}}, 2.2, hue::Cream);
    sketch.placed({}, 45, 1, [&] {
        sketch.rod({0, -14}, {0, 32}, 3, hue::Sand);
        sketch.poly({{0, -42}, {16, -8}, {4, -15}, {4, -6}, {-4, -6}, {-4, -15}, {-16, -8}}, hue::White);
    });
}

void fireworks(const Sketch &sketch)
{
    sketch.placed({8, -8}, 0, 1, [&] {
        props::allRound(sketch, 8, [&] {
            sketch.line({{0, -10}, {0, -18}}, 4.5, hue::Yellow);
            sketch.flatDisc({0, -25}, 2.8, hue::White);
        });
        props::twinkle(sketch, {}, 7);
    });
    sketch.placed({-17, 17}, 45, 1, [&] {
        sketch.cord({{0, 8}, {0, 20}}, 2, hue::Sand);
        sketch.box({-7, -9, 14, 20}, 2, hue::White);
        sketch.poly({{-11, -7}, {0, -21}, {11, -7}}, hue::Red);
    });
}

void snack(const Sketch &sketch)
{
    sketch.shape(oval({}, 30, 30).subtracted(oval({18, -25}, 12, 12)).subtracted(oval({28, -10}, 11, 11)), hue::Sand);
    for (const QPointF chip : {QPointF(-8, -16), QPointF(-18, 2), QPointF(1, -1), QPointF(-5, 18), QPointF(15, 13)})
        sketch.flatOval(chip, 4.6, 4, hue::Hollow);
}

void revenge(const Sketch &sketch)
{
    sketch.cord({{10, -14}, {15, -27}, {24, -24}}, 3, hue::Cream);
    sketch.disc({-3, 7}, 26, 0x5a5078);
    props::burst(sketch, {25, -24}, 11);
    sketch.placed({-3, 7}, 0, 1, [&] {
        props::bothSides(sketch, [&] { sketch.flatPoly({{3, 0}, {18, -9}, {16, 3}, {8, 4}}, hue::Yellow); });
        sketch.line({{-8, 15}, {0, 8}, {8, 15}}, 3, hue::White);
    });
}

void phoenix(const Sketch &sketch)
{
    sketch.poly({{0, 8}, {14, 31}, {5, 27}, {0, 36}, {-5, 27}, {-14, 31}}, hue::Orange);
    props::bothSides(sketch, [&] {
        sketch.poly({{4, -4}, {18, -12}, {32, -30}, {33, -13}, {28, -10}, {34, -5}, {24, 3}, {27, 8}, {4, 14}},
                    hue::Amber);
    });
    sketch.poly({{-6, -20}, {-9, -34}, {-1, -29}, {4, -35}, {6, -20}}, hue::Orange);
    sketch.joined({{{0, -16}, 8, {0, -12}, 6}, {{0, 0}, 8, {0, 13}, 5}}, hue::Yellow);
    props::bothSides(sketch, [&] { sketch.flatDisc({4, -18}, 1.8, hue::Ink); });
    sketch.flatPoly({{-3.5, -14}, {3.5, -14}, {0, -7}}, hue::Red);
}

void ratPack(const Sketch &sketch)
{
    props::ratFace(sketch, {-17, -14}, 0.6, hue::Sand);
    props::ratFace(sketch, {17, -14}, 0.6, hue::Steel);
    props::ratFace(sketch, {0, 13}, 0.8, hue::White);
}

void quake(const Sketch &sketch)
{
    sketch.poly({{-33, 6}, {-6, 2}, {-11, 13}, {-2, 20}, {-6, 32}, {-31, 32}}, hue::Sand);
    sketch.poly({{33, 8}, {5, 3}, {0, 13}, {8, 20}, {3, 32}, {31, 32}}, hue::Sand);
    sketch.placed({-14, -14}, -22, 1, [&] { props::brick(sketch, {}, 27, hue::Red); });
    sketch.placed({15, -19}, 26, 1, [&] { props::brick(sketch, {}, 27, hue::Amber); });
    props::bothSides(sketch, [&] { sketch.line({{32, -11}, {35, -6}, {32, -1}}, 2.5, hue::White); });
}

void gift(const Sketch &sketch)
{
    props::bothSides(sketch, [&] { sketch.blob({{0, -15}, {0, -15}, {10, -38}, {27, -24}, {16, -14}}, hue::Amber); });
    sketch.box({-24, -6, 48, 37}, 3, hue::Rose);
    sketch.box({-29, -16, 58, 13}, 3, hue::Pink);
    sketch.box({-6, -16, 12, 47}, 1, hue::Amber);
}

} // namespace ratcade::breakout::emblems
