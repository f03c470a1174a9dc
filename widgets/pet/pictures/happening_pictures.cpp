#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

void paintPawPrint(const Sketch &sketch, QPointF centre)
{
    sketch.flatOval(centre, 7, 5, hue::Bark);
    for (const double degrees : {40, 90, 140})
        sketch.flatDisc(centre + onDial(degrees, 11), 2.8, hue::Bark);
}

void paintSnapshot(const Sketch &sketch, QPointF centre, double degrees, const RatLook &look, const RatPose &pose)
{
    sketch.placed(centre, degrees, 1, [&] {
        sketch.box({-52, -62, 104, 124}, 3, hue::White);
        within(sketch, roundedBox({-43, -53, 86, 90}, 0), hue::Yellow, [&] {
            paintFigure(sketch, {-8, 58}, 0.6, look, pose);
        });
    });
}

} // namespace

void drawPowerCut(const Sketch &sketch, const Cast &cast)
{
    sketch.flatBox(VignetteBox, 0, QColor(20, 16, 50, 150));
    sketch.line({{300, 0}, {300, 44}}, 3, hue::Slate);
    sketch.disc({300, 78}, 22, hue::Slate);
    sketch.box({289, 42, 22, 18}, 3, hue::Steel);
    sketch.flatPoly({{440, 262}, {-20, 40}, {-20, 360}, {300, 350}, {440, 312}}, QColor(255, 224, 122, 150));
    paintFigure(sketch, {205, VignetteGround}, 1, cast.rat, amazed());
    sketch.placed({440, 288}, 8, 1, [&] {
        sketch.box({30, -22, 110, 44}, 10, hue::Red);
        sketch.box({64, -30, 26, 10}, 3, hue::Yellow);
        sketch.poly({{0, -38}, {44, -24}, {44, 24}, {0, 38}}, hue::Steel);
        sketch.oval({0, 0}, 12, 38, hue::Yellow);
    });
}

void drawParcel(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({420, 322}, 0, 1, [&] {
        sketch.poly({{70, -160}, {124, -192}, {124, -32}, {70, 0}}, hue::Wood);
        sketch.poly({{-116, -160}, {-62, -192}, {124, -192}, {70, -160}}, 0xf0cc98);
        sketch.box({-116, -160, 186, 160}, 2, hue::Sand);
        sketch.cord({{-24, 0}, {-24, -160}, {-24, -160}, {28, -192}}, 5, hue::Red);
        sketch.cord({{-116, -104}, {70, -104}, {70, -104}, {124, -136}}, 5, hue::Red);
        sketch.placed({2, -178}, 0, 1, [&] {
            onBothSides(sketch, [&] { sketch.cord({{0, 0}, {24, -52}, {62, -24}, {0, 0}}, 5, hue::Red); });
        });
        sketch.box({-8, -78, 66, 54}, 4, hue::White);
        for (const QPointF ear : Sketch::Points{{13, -62}, {37, -62}})
            sketch.flatDisc(ear, 8, hue::Slate);
        sketch.flatBlob({{8, -64}, {42, -64}, {25, -30}, {25, -30}}, hue::Slate);
        sketch.shape(star({-104, -16}, 24, 8, 0.7).intersected(roundedBox({-116, -160, 186, 160}, 2)), hue::Hollow);
    });
    paintFigure(sketch, {175, VignetteGround}, 1, cast.rat, sniffing());
    for (const QPointF shred : Sketch::Points{{270, 326}, {300, 336}})
        sketch.poly({shred, shred + QPointF(14, -6), shred + QPointF(18, 6)}, hue::Sand);
}

void drawBirthday(const Sketch &sketch, const Cast &cast)
{
    for (const auto &[centre, colour] :
         {std::pair(QPointF(64, 84), hue::Rose), std::pair(QPointF(548, 70), hue::Teal)}) {
        sketch.line({centre, centre + QPointF(-10, 90), centre + QPointF(6, 150)}, 2);
        sketch.oval(centre, 34, 42, colour);
        sketch.flatOval(centre - QPointF(12, 16), 6, 10, hue::White);
    }
    RatLook partying = cast.rat;
    partying.outfit[WornOn::Head] = Garment::PartyHat;
    paintFigure(sketch, {185, VignetteGround}, 1, partying, delighted());
    sketch.placed({415, 318}, 0, 1, [&] {
        sketch.oval({0, 0}, 126, 16, hue::White);
        within(sketch, roundedBox({-100, -112, 200, 112}, 16), hue::Sand, [&] {
            sketch.line({{-100, -38}, {100, -38}}, 12, hue::Rose);
            for (const double x : {-80, -40, 0, 40, 80})
                sketch.oval({x, -100}, 22, 32, hue::White);
            sketch.flatBox({-100, -134, 200, 40}, 0, hue::White);
        });
        for (const double x : {-60, 60})
            paintBerry(sketch, {x, -126}, 0.7);
        sketch.box({-8, -176, 16, 66}, 4, hue::Sky);
        paintGlow(sketch, {0, -198}, 48);
        sketch.blob({{0, -226}, {0, -226}, {18, -192}, {0, -174}, {-18, -192}}, hue::Amber);
    });
}

void drawEscape(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({125, 300}, 0, 1, [&] {
        within(sketch, smoothLoop({{-100, 0}, {-100, 0}, {-100, -210}, {100, -210}, {100, 0}, {100, 0}}), hue::Cream,
               [&] {
                   for (int x = -80; x < 100; x += 20)
                       paintLine(sketch.painter(), QPointF(x, -210), QPointF(x, 0), hue::Slate, 4);
               });
        sketch.box({6, -120, 76, 106}, 4, hue::Hollow);
        within(sketch, polygon({{82, -120}, {146, -140}, {146, 4}, {82, -14}}), hue::Steel, [&] {
            for (const double x : {98, 114, 130})
                sketch.line({{x, -140}, {x, 4}}, 4, hue::Slate);
        });
        sketch.box({-110, -18, 220, 32}, 8, hue::Blue);
    });
    for (const QPointF print : Sketch::Points{{180, 330}, {220, 344}, {256, 324}, {296, 340}, {332, 322}})
        paintPawPrint(sketch, print);
    RatPose tiptoeing = RatPose::rearing();
    tiptoeing.nod = 0;
    tiptoeing.turn = -0.3;
    tiptoeing.farFoot = {40, -28};
    tiptoeing.roll = 10;
    tiptoeing.gaze = {-1, 0};
    paintFigure(sketch, {455, VignetteGround}, 1, cast.rat, tiptoeing);
}

void drawZoomies(const Sketch &sketch, const Cast &cast)
{
    paintTrail(sketch, {{150, 270}, {-10, 220}, {60, 110}, {330, 130}, {590, 160}, {570, 260}});
    paintCloud(sketch, {110, 300}, 0.7, hue::White);
    paintCloud(sketch, {40, 280}, 0.35, hue::White);
    sketch.placed({200, 86}, -22, 1, [&] {
        sketch.blob({{-60, -46},
                     {-60, -46},
                     {0, -34},
                     {60, -46},
                     {60, -46},
                     {50, 0},
                     {60, 46},
                     {60, 46},
                     {0, 34},
                     {-60, 46},
                     {-60, 46},
                     {-50, 0}},
                    hue::Violet);
        sketch.disc({0, 0}, 8, hue::Yellow);
    });
    for (const QPointF coin : Sketch::Points{{304, 60}, {350, 92}})
        paintGoldCoin(sketch, coin, 16);
    paintWhoosh(sketch, {262, 262});
    RatPose dashing = leaping();
    dashing.hop = 40;
    dashing.roll = -8;
    dashing.earDroop = 0.5;
    paintFigure(sketch, {395, VignetteGround}, 1.2, cast.rat, dashing);
}

void drawSleepwalk(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {300, 200}, 190);
    sketch.box({20, 262, 70, 40}, 18, hue::White);
    sketch.box({14, 290, 130, 38}, 14, hue::Blue);
    RatPose marching = RatPose::rearing();
    marching.nod = -6;
    marching.eyesOpen = 0;
    marching.nearHand = {72, -104};
    marching.farHand = {86, -114};
    marching.nearFoot = {-36, -5};
    marching.farFoot = {38, -24};
    marching.mouthOpen = 0.3;
    RatLook sleeper = cast.rat;
    sleeper.outfit[WornOn::Head] = Garment::Beanie;
    paintFigure(sketch, {300, VignetteGround}, 1.1, sleeper, marching);
    sketch.placed({440, 130}, 0, 1.4, [&] { paintSnores(sketch, {0, 0}); });
}

void drawSpringClean(const Sketch &sketch, const Cast &cast)
{
    RatPose sweeping = delighted();
    sweeping.nearHand = {66, -74};
    sweeping.farHand = {70, -96};
    sweeping.turn = 0.1;
    sketch.placed({290, 320}, -8, 1, [&] {
        sketch.rod({0, -230}, {0, -60}, 5, hue::Wood);
        sketch.poly({{-16, -66}, {16, -66}, {42, 4}, {-42, 4}}, hue::Yellow);
        for (const double x : {-20, 0, 20})
            sketch.line({{x * 0.4, -46}, {x, 2}}, 2, hue::Wood);
        sketch.box({-20, -72, 40, 15}, 4, hue::Red);
    });
    paintFigure(sketch, {204, VignetteGround}, 1, cast.rat, sweeping);
    paintCloud(sketch, {374, 310}, 0.42, hue::Steel);
    paintCloud(sketch, {454, 302}, 0.58, hue::Steel);
    for (const QPointF coin : Sketch::Points{{526, 310}, {566, 310}, {546, 278}})
        paintGoldCoin(sketch, coin, 20);
    paintSparkles(sketch, {{340, 160}, {420, 210}, {540, 210}, {460, 120}, {80, 150}}, hue::White);
}

void drawSleeve(const Sketch &sketch, const Cast &cast)
{
    sketch.cord({{90, 290}, {40, 320}, {20, 260}, {50, 230}}, 8, RatSkin);
    sketch.oval({384, 256}, 26, 68, hue::Hollow);
    RatPose snug = RatPose::lying();
    snug.head = {66, -52};
    snug.eyesOpen = 0;
    snug.delight = 1;
    paintFigure(sketch, {350, VignetteGround}, 1.2, cast.rat, snug);
    within(
        sketch,
        smoothLoop(
            {{70, 326}, {70, 326}, {64, 220}, {170, 196}, {250, 160}, {340, 190}, {340, 190}, {340, 326}, {340, 326}}),
        hue::Teal, [&] {
            for (const double x : {120, 200, 280}) {
                sketch.line({{x, 150}, {x - 24, 250}, {x, 330}}, 30, hue::Cream);
                for (const double y : {216, 256, 296})
                    sketch.flatShape(heart({x - 10, y}, 10), hue::Red);
            }
        });
    sketch.box({322, 186, 56, 142}, 18, 0x3a9488);
    for (int y = 206; y < 320; y += 20)
        paintLine(sketch.painter(), QPointF(332, y), QPointF(368, y), hue::Teal, 5);
    paintHearts(sketch, {{490, 140}, {526, 102}});
}

void drawHiccups(const Sketch &sketch, const Cast &cast)
{
    sketch.shape(star({295, 165}, 150, 12, 0.74), hue::Yellow);
    RatPose jolted = amazed();
    jolted.hop = 58;
    jolted.roll = -10;
    jolted.turn = 0.3;
    jolted.eyesBulge = 1;
    jolted.nearHand = {-30, -96};
    jolted.farHand = {68, -104};
    paintFigure(sketch, {285, VignetteGround}, 1.1, cast.rat, jolted);
    double radius = 12;
    for (const QPointF bubble : Sketch::Points{{410, 130}, {456, 110}, {520, 74}}) {
        sketch.disc(bubble, radius, 0xdff4ff);
        sketch.flatDisc(bubble - QPointF(0.35, 0.35) * radius, radius * 0.22, hue::White);
        radius *= 1.6;
    }
}

void drawMemories(const Sketch &sketch, const Cast &cast)
{
    RatLook young = cast.rat;
    young.stage = LifeStage::Kitten;
    sketch.box({270, 110, 310, 212}, 12, hue::Red);
    sketch.box({282, 118, 143, 192}, 6, hue::Cream);
    sketch.box({425, 118, 143, 192}, 6, hue::Cream);
    paintSnapshot(sketch, {353, 208}, -7, young, amazed());
    paintSnapshot(sketch, {497, 216}, 6, young, delighted());
    paintGoldCoin(sketch, {550, 314}, 18);
    RatPose dozing = RatPose::sitting();
    dozing.eyesOpen = 0;
    dozing.delight = 0.7;
    dozing.nod = 14;
    dozing.earDroop = 0.5;
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, dozing);
    paintSnores(sketch, {226, 104});
}

void drawQuarrel(const Sketch &sketch, const Cast &cast)
{
    RatPose sulking = RatPose::sitting();
    sulking.nod = -24;
    sulking.eyesOpen = 0.45;
    sulking.earDroop = 0.5;
    sulking.worry = 0.5;
    sulking.nearHand = {36, -76};
    sulking.farHand = {22, -82};
    sulking.tailBend = {-90, 10};
    sulking.tailCurl = {-110, -50};
    sulking.tailTip = {-76, -110};
    sulking.gaze = {-1, 0};
    paintFigure(sketch, {135, VignetteGround}, 1, cast.rat, facingLeft(sulking));
    paintFigure(sketch, {465, VignetteGround}, 1, cast.other, sulking);
    paintGlow(sketch, {300, 286}, 70);
    sketch.oval({300, 320}, 58, 13, hue::White);
    paintGreenPea(sketch, {300, 292}, 27);
    sketch.poly({{294, 110}, {322, 110}, {308, 142}, {324, 142}, {286, 196}, {296, 158}, {280, 158}}, hue::Yellow);
    paintCloud(sketch, {300, 90}, 0.9, hue::Slate);
}

void drawPicnic(const Sketch &sketch, const Cast &cast)
{
    within(sketch, polygon({{110, 276}, {490, 276}, {560, 348}, {40, 348}}), hue::White, [&] {
        const QColor check(223, 77, 82, 130);
        for (int stripe = -4; stripe <= 4; ++stripe)
            paintLine(sketch.painter(), QPointF(300 + stripe * 46, 270), QPointF(300 + stripe * 64, 354), check, 24);
        for (const double y : {290, 324})
            sketch.line({{40, y}, {560, y}}, 16, check);
    });
    RatPose sharing = delighted();
    sharing.farHand = {68, -84};
    paintFigure(sketch, {165, VignetteGround}, 1, cast.rat, sharing);
    paintFigure(sketch, {435, VignetteGround}, 1, cast.other, facingLeft(sharing));
    sketch.cord({{266, 290}, {266, 244}, {334, 244}, {334, 290}}, 5, hue::Wood);
    for (const double x : {286, 314})
        paintGreenPea(sketch, {x, 282}, 13);
    sketch.poly({{254, 286}, {346, 286}, {336, 332}, {264, 332}}, hue::Sand);
    for (const double y : {301, 317})
        sketch.line({{264, y}, {336, y}}, 3, hue::Wood);
    for (const double x : {246, 354})
        paintBerry(sketch, {x, 226}, 0.65);
    paintHearts(sketch, {{300, 110}, {334, 72}, {274, 62}});
}

void drawRescue(const Sketch &sketch, const Cast &cast)
{
    RatPose stuck = RatPose::showing(Mood::Hungry);
    stuck.turn = 0.5;
    stuck.nearHand = {66, -84};
    stuck.farHand = {76, -92};
    stuck.tailBend = stuck.tailCurl = stuck.tailTip = stuck.hip;
    paintFigure(sketch, {385, 290}, 1, cast.other, facingLeft(stuck));
    sketch.placed({395, 322}, 0, 1, [&] {
        sketch.joined({{{60, -30}, 16, {146, -124}, 9}}, hue::Teal);
        sketch.placed({152, -130}, 42, 1, [&] { sketch.poly({{-9, 10}, {9, 10}, {26, -18}, {-26, -18}}, hue::Amber); });
        sketch.cord({{-60, -76}, {-116, -80}, {-108, -16}, {-64, -22}}, 8, hue::Teal);
        sketch.poly({{-64, -96}, {72, -96}, {80, 0}, {-72, 0}}, hue::Teal);
        sketch.rod({-66, -96}, {74, -96}, 6, hue::Steel);
        paintBloom(sketch, {4, -44}, 26, hue::White);
    });
    RatPose heaving = RatPose::sitting();
    heaving.hip = {0, -47};
    heaving.chest = {-6, -92};
    heaving.head = {-12, -138};
    heaving.nearHand = {62, -104};
    heaving.farHand = {70, -112};
    heaving.farFoot = {30, -7};
    heaving.eyesOpen = 0;
    heaving.mouthOpen = 0.6;
    heaving.nod = -16;
    sketch.cord({{250, 210}, {316, 204}}, 5, hue::Sand);
    paintFigure(sketch, {185, VignetteGround}, 1, cast.rat, heaving);
    paintSparkles(sketch, {{470, 110}, {276, 90}});
}

} // namespace ratcade::pet::surprise_art
