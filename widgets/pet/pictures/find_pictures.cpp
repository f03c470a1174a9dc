#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

void paintCross(const Sketch &sketch, QPointF centre)
{
    sketch.line({centre + QPointF(-10, -10), centre + QPointF(10, 10)}, 7, hue::Red);
    sketch.line({centre + QPointF(10, -10), centre + QPointF(-10, 10)}, 7, hue::Red);
}

RatPose pushing()
{
    RatPose pose = RatPose::rearing();
    pose.hip = {-24, -52};
    pose.chest = {20, -92};
    pose.head = {34, -138};
    pose.nearHand = {80, -84};
    pose.farHand = {84, -100};
    pose.nearFoot = {-52, -5};
    pose.turn = 0.3;
    pose.nod = -10;
    pose.delight = 0.5;
    return pose;
}

} // namespace

void drawCoin(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {385, 218}, 170);
    paintShadow(sketch.painter(), {390, 318}, 90, 10);
    sketch.disc({396, 218}, 100, 0xe09422);
    paintGoldCoin(sketch, {382, 218}, 100);
    paintFigure(sketch, {205, VignetteGround}, 1, cast.rat, pushing());
    paintSparkles(sketch, {{470, 116}, {516, 170}, {330, 90}});
}

void drawButton(const Sketch &sketch, const Cast &cast)
{
    sketch.cord({{430, 230}, {520, 250}, {500, 330}, {570, 320}}, 4, hue::Red);
    sketch.placed({410, 216}, 14, 1, [&] {
        sketch.disc({0, 0}, 102, hue::Blue);
        sketch.disc({0, 0}, 78, 0x78b4ea);
        sketch.line({{-84, -30}, {-70, -68}, {-34, -84}}, 6, hue::White);
        for (const double degrees : {45, 135, 225, 315})
            sketch.disc(onDial(degrees, 36), 14, hue::Hollow);
        sketch.cord({onDial(45, 36), onDial(225, 36)}, 5, hue::Red);
    });
    RatPose peering = reaching();
    peering.nod = 6;
    peering.gaze = {1, 0.3};
    paintFigure(sketch, {195, VignetteGround}, 1, cast.rat, peering);
}

void drawKey(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {410, 200}, 150);
    sketch.placed({400, 205}, 24, 1, [&] {
        sketch.poly({{90, 0}, {150, 0}, {150, 58}, {130, 58}, {130, 38}, {112, 38}, {112, 58}, {90, 58}}, hue::Amber);
        sketch.rod({-40, 0}, {156, 0}, 12, hue::Amber);
        sketch.line({{10, -4}, {146, -4}}, 4, hue::Cream);
        sketch.box({-22, -22, 18, 44}, 8, hue::Amber);
        sketch.shape(oval({-78, 0}, 58, 58).subtracted(heart({-78, 0}, 36)), hue::Amber);
    });
    paintFigure(sketch, {180, VignetteGround}, 1, cast.rat, reaching());
    paintSparkles(sketch, {{440, 120}, {520, 190}});
}

void drawRing(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {420, 130}, 140, hue::White);
    sketch.placed({415, 240}, 8, 1, [&] {
        sketch.shape(oval({0, 0}, 76, 76).subtracted(oval({0, 0}, 54, 54)), hue::Amber);
        sketch.box({-28, -90, 56, 26}, 6, hue::Amber);
        within(sketch, polygon({{-38, -174}, {38, -174}, {66, -140}, {0, -74}, {-66, -140}}), hue::Sky, [&] {
            sketch.flatPoly({{-26, -140}, {26, -140}, {0, -74}}, 0xdff4ff);
            sketch.flatPoly({{-38, -174}, {0, -174}, {-26, -140}}, hue::White);
            sketch.flatPoly({{38, -174}, {0, -174}, {26, -140}}, hue::White);
            sketch.line({{-66, -140}, {66, -140}}, 2);
        });
    });
    paintMound(sketch, {415, 328}, 0.95, hue::Bark);
    paintBloom(sketch, {540, 300}, 24, hue::Rose);
    paintSparkles(sketch, {{516, 76}, {340, 70}, {530, 160}}, hue::White);
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, amazed());
}

void drawMarble(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {195, VignetteGround}, 0.95, cast.rat, leaping());
    paintWhoosh(sketch, {390, 280});
    paintShadow(sketch.painter(), {470, 320}, 66, 9);
    within(sketch, oval({470, 238}, 78, 78), 0xc8f0ee, [&] {
        sketch.flatBlob(
            {{400, 290}, {400, 290}, {430, 200}, {500, 240}, {536, 184}, {536, 184}, {520, 290}, {450, 246}}, hue::Red);
        sketch.line({{402, 288}, {436, 224}, {506, 264}, {535, 188}}, 8, hue::Amber);
        sketch.line({{410, 226}, {420, 186}, {458, 176}}, 9, hue::White);
    });
    paintSparkles(sketch, {{540, 140}});
}

void drawSlipper(const Sketch &sketch, const Cast &cast)
{
    sketch.oval({205, 290}, 115, 26, hue::Cream);
    paintFigure(sketch, {225, 298}, 1.1, cast.rat, delighted());
    within(sketch,
           smoothLoop({{80, 270},
                       {80, 270},
                       {200, 300},
                       {300, 270},
                       {320, 190},
                       {320, 190},
                       {470, 200},
                       {550, 270},
                       {540, 322},
                       {540, 322},
                       {84, 322},
                       {84, 322}}),
           hue::Red, [&] {
               for (int x = 110; x < 560; x += 52)
                   paintLine(sketch.painter(), QPointF(x, 180), QPointF(x, 330), QColor(255, 241, 214, 90), 12);
               for (const double y : {236, 286})
                   sketch.line({{70, y}, {560, y}}, 12, QColor(67, 48, 58, 60));
           });
    sketch.cord({{86, 272}, {200, 300}, {300, 270}, {320, 194}}, 16, hue::Cream);
    sketch.box({72, 314, 480, 20}, 10, hue::Sand);
    sketch.shape(star({420, 198}, 36, 14, 0.8), hue::Cream);
    paintHearts(sketch, {{350, 100}, {386, 66}});
}

void drawThimble(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({525, 320}, 0, 1, [&] {
        sketch.box({-36, -96, 72, 90}, 6, hue::Rose);
        for (const double y : {-76, -58, -40, -22})
            sketch.line({{-32, y + 3}, {32, y - 3}}, 2, hue::Pink);
        sketch.box({-46, -108, 92, 16}, 6, hue::Sand);
        sketch.box({-46, -12, 92, 16}, 6, hue::Sand);
        sketch.rod({-4, -110}, {20, -190}, 2.5, hue::Steel);
        sketch.line({{19, -184}, {60, -170}, {36, -80}}, 3, hue::Rose);
    });
    sketch.placed({375, 318}, 0, 1, [&] {
        within(sketch, smoothLoop({{-74, 0}, {-74, 0}, {-60, -184}, {60, -184}, {74, 0}, {74, 0}}), hue::Steel, [&] {
            for (int row = 0; row < 6; ++row) {
                for (int column = -3; column <= 3; ++column)
                    sketch.flatDisc(QPointF(column * 24 + row % 2 * 12, -48 - row * 22), 5, hue::Slate);
            }
            sketch.line({{-50, -44}, {-46, -130}, {-26, -158}}, 8, hue::White);
        });
        sketch.box({-82, -28, 164, 30}, 13, hue::Steel);
    });
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, reaching());
    paintSparkles(sketch, {{430, 110}, {330, 96}});
}

void drawMap(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({410, 180}, 5, 1, [&] {
        QPainterPath sheet = roundedBox({-150, -115, 300, 230}, 8);
        for (const QPointF bite : Sketch::Points{{-150, -80}, {-134, -102}, {-110, -118}, {-150, -115}})
            sheet = sheet.subtracted(oval(bite, 22, 22));
        within(sketch, sheet, hue::Cream, [&] {
            sketch.flatBox({-134, -99, 268, 198}, 8, hue::Sky);
            sketch.blob({{-130, 30}, {-80, -70}, {10, -50}, {100, -96}, {130, 10}, {70, 94}, {-20, 60}, {-90, 100}},
                        hue::Yellow);
        });
        paintTrail(sketch, {{-74, 44}, {-50, -40}, {10, 50}, {64, 24}}, hue::Bark);
        sketch.cord({{50, 0}, {58, -24}, {52, -48}}, 6, hue::Wood);
        for (const double degrees : {-105, -50, 50, 105})
            paintLeaf(sketch, {52, -50}, degrees, 0.6, hue::Green);
        paintCross(sketch, {-80, 52});
        paintCross(sketch, {80, 26});
    });
    paintFigure(sketch, {155, VignetteGround}, 1, cast.rat, reaching());
}

void drawStamp(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({415, 192}, 7, 1, [&] {
        QPainterPath holes;
        for (const double side : {-1, 1}) {
            for (int step = -3; step <= 3; ++step) {
                holes.addEllipse(QPointF(side * 105, step * 32), 8, 8);
                holes.addEllipse(QPointF(step * 28, side * 122), 8, 8);
            }
        }
        sketch.shape(roundedBox({-105, -122, 210, 244}, 0).subtracted(holes), hue::White);
        sketch.box({-82, -99, 164, 198}, 4, hue::Violet);
        sketch.oval({0, 0}, 70, 82, 0xd9ccf7);
        sketch.poly({{-52, 12}, {52, 12}, {-26, 48}}, hue::Yellow);
        sketch.box({-52, -36, 104, 48}, 3, hue::Amber);
        for (const QPointF hole : Sketch::Points{{-30, -16}, {2, -4}, {30, -20}})
            sketch.flatDisc(hole, 8, 0xe09422);
        for (const double y : {-84, -70, -56})
            sketch.line({{36, y}, {60, y - 12}, {84, y + 10}, {116, y - 6}}, 3);
    });
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, amazed());
}

void drawFossil(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({420, 205}, 0, 1, [&] {
        sketch.blob({{-130, 110}, {-124, -50}, {-50, -124}, {80, -112}, {134, -20}, {120, 110}}, hue::Slate);
        // Chambers that grow as they wind outward.
        for (int chamber = 0; chamber < 38; ++chamber) {
            const double reach = 15 * std::pow(1.046, chamber);
            sketch.placed(onDial(chamber * 19, reach) + QPointF(4, 12), chamber * 19, 1, [&] {
                sketch.oval({0, 0}, reach * 0.28, reach * 0.4, chamber % 2 == 0 ? hue::Cream : 0xe8d0a4);
            });
        }
    });
    paintMound(sketch, {420, 326}, 1.35, hue::Bark);
    paintFigure(sketch, {175, VignetteGround}, 0.95, cast.rat, sniffing());
    paintSparkles(sketch, {{540, 90}, {296, 120}});
}

void drawClover(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {415, 145}, 150);
    sketch.cord({{415, 150}, {430, 250}, {400, 326}}, 9, hue::Green);
    for (const double degrees : {45, 135, 225, 315}) {
        sketch.placed({415, 145}, degrees, 1, [&] {
            sketch.shape(heart({0, -62}, 68), hue::Green);
            sketch.flatShape(heart({0, -44}, 34), hue::Lime);
        });
    }
    paintSparkles(sketch, {{550, 60}, {540, 250}, {280, 60}});
    paintFigure(sketch, {175, VignetteGround}, 1, cast.rat, reaching());
}

void drawSeashell(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({400, 312}, 10, 1, [&] {
        sketch.poly({{-58, -44}, {58, -44}, {48, 4}, {-48, 4}}, hue::Pink);
        // The ribs fan out from the hinge, the middle one on top.
        for (const double rib : {3, 2, 1, 0}) {
            onBothSides(sketch, [&] {
                sketch.joined({{{0, -10}, 6, onDial(rib * 16, 178 - rib * rib * 4), 27}},
                              std::fmod(rib, 2) == 0 ? hue::Pink : 0xffe4d6);
            });
        }
        sketch.line({{-8, -150}, {-12, -184}, {2, -192}}, 5, hue::White);
    });
    RatPose listening = delighted();
    listening.turn = -0.2;
    listening.nod = 8;
    listening.mouthOpen = 0;
    paintFigure(sketch, {205, VignetteGround}, 1, cast.rat, listening);
    paintNotes(sketch, {{300, 110}, {344, 76}});
}

void drawPumpkin(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({410, 222}, 0, 1, [&] {
        sketch.cord({{0, -100}, {50, -140}, {80, -110}, {56, -104}, {90, -150}}, 3, hue::Green);
        sketch.joined({{{0, -90}, 16, {-12, -134}, 9}}, hue::Green);
        onBothSides(sketch, [&] {
            sketch.oval({-78, 2}, 62, 88, 0xee7626);
            sketch.oval({-42, 2}, 58, 98, hue::Orange);
        });
        sketch.oval({0, 4}, 44, 100, 0xffa54d);
        sketch.line({{-18, -30}, {-16, -60}, {-6, -74}}, 6, hue::Yellow);
        paintLeaf(sketch, {-14, -100}, -74, 1.1, hue::Green);
    });
    RatPose straining = pushing();
    straining.eyesOpen = 0;
    straining.delight = 0;
    straining.worry = 1;
    paintFigure(sketch, {190, VignetteGround}, 1, cast.rat, straining);
    for (const QPointF drop : Sketch::Points{{150, 140}, {134, 172}})
        sketch.blob({drop + QPointF(12, 8), drop + QPointF(12, 8), drop + QPointF(-12, 6), drop + QPointF(-6, -12)},
                    hue::Sky);
}

void drawMitten(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, amazed());
    sketch.placed({420, 215}, 24, 1, [&] {
        const QPainterPath hand =
            Capsule{{0, 30}, 62, {0, -66}, 68}.path().united(Capsule{{-30, 30}, 30, {-94, -24}, 27}.path());
        within(sketch, hand, hue::Red, [&] {
            for (const double y : {-96, 28})
                sketch.line({{-70, y}, {70, y}}, 9, hue::White);
            for (const double degrees : {0, 60, 120})
                sketch.line({QPointF(4, -34) + onDial(degrees, 34), QPointF(4, -34) - onDial(degrees, 34)}, 7,
                            hue::White);
        });
        sketch.box({-62, 58, 124, 48}, 16, hue::Cream);
        for (const double x : {-40, -20, 0, 20, 40})
            sketch.line({{x, 68}, {x, 96}}, 3, hue::Sand);
    });
    paintMound(sketch, {430, 340}, 1, hue::White);
}

} // namespace ratcade::pet::surprise_art
