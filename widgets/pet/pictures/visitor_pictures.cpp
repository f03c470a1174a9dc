#include "widgets/pet/pictures/people.h"
#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

constexpr QRgb Ginger = 0xf5a04a;
constexpr QRgb GingerStripe = 0xd0722e;

void paintCatHead(const Sketch &sketch)
{
    onBothSides(sketch, [&] {
        sketch.poly({{-74, -20}, {-72, -94}, {-18, -56}}, Ginger);
        sketch.flatPoly({{-64, -44}, {-64, -78}, {-38, -58}}, hue::Pink);
    });
    within(sketch, oval({0, 0}, 86, 66), Ginger, [&] {
        for (const double x : {-20, 0, 20})
            sketch.line({{x, -68}, {x * 0.8, -42}}, 8, GingerStripe);
        sketch.flatOval({0, 44}, 44, 32, hue::Cream);
    });
    for (const double x : {-35, 35}) {
        sketch.oval({x, -8}, 20, 18, hue::Lime);
        sketch.flatOval({x - 7, -7}, 6, 14, hue::Ink);
        sketch.flatDisc({x - 9, -13}, 3, hue::White);
    }
    onBothSides(sketch, [&] {
        sketch.line({{0, 24}, {-2, 42}, {-20, 36}});
        sketch.line({{-44, 26}, {-104, 16}}, 2);
        sketch.line({{-44, 34}, {-102, 40}}, 2);
    });
    sketch.poly({{-10, 16}, {10, 16}, {0, 27}}, hue::Rose);
}

void paintCrayonPortrait(const Sketch &sketch)
{
    sketch.box({-80, -62, 160, 124}, 4, hue::White);
    sketch.flatShape(star({-54, -38}, 17, 8, 0.6), hue::Amber);
    sketch.line({{-38, 8}, {-70, 20}, {-52, -8}, {-70, -10}}, 4, hue::Rose);
    for (const double x : {-26, -13, 0, 13, 26})
        sketch.line({{x, 14}, {x * 1.25, 44}}, 4, hue::Violet);
    sketch.flatOval({-2, 6}, 38, 23, hue::Violet);
    sketch.flatPoly({{18, -22}, {68, -2}, {24, 16}}, hue::Violet);
    sketch.flatDisc({22, -26}, 13, hue::Rose);
    sketch.flatDisc({67, -2}, 5, hue::Rose);
    sketch.eye({40, -5}, 3.5);
    sketch.line({{-68, 52}, {-30, 44}, {0, 56}, {30, 44}, {68, 52}}, 4, hue::Green);
}

void paintAcorn(const Sketch &sketch)
{
    sketch.blob({{-20, -12}, {20, -12}, {20, 18}, {0, 30}, {0, 30}, {-20, 18}}, hue::Sand);
    sketch.cord({{0, -20}, {4, -32}}, 3, hue::Bark);
    sketch.blob({{-26, 0}, {-22, -24}, {22, -24}, {26, 0}}, hue::Bark);
}

} // namespace

void drawRandy(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({430, 365}, 0, 1.12, [&] {
        paintPerson(sketch, Person::Randy, 1);
        sketch.placed({2, -86}, 0, 1.1, [&] {
            sketch.cord({{12, 0}, {16, -30}, {44, -18}, {50, -44}}, 6, RatSkin);
            sketch.disc({-18, -8}, 11, hue::Pink);
            sketch.box({-30, -4, 60, 46}, 10, hue::Sand);
            sketch.line({{-22, 6}, {22, 6}}, 2, hue::Bark);
        });
    });
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, reaching());
}

void drawVet(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({440, 365}, 0, 1.12, [&] { paintPerson(sketch, Person::Vet); });
    paintFigure(sketch, {170, VignetteGround}, 1.05, cast.rat, delighted());
    sketch.cord({{418, 235}, {370, 310}, {290, 300}, {270, 240}, {200, 250}}, 5, hue::Teal);
    sketch.disc({196, 250}, 15, hue::Steel);
    sketch.disc({196, 250}, 7, hue::Slate);
    paintHearts(sketch, {{280, 110}, {250, 66}, {304, 60}});
}

void drawCat(const Sketch &sketch, const Cast &cast)
{
    const QRectF window(285, 28, 280, 236);
    sketch.box(window.adjusted(-12, -12, 12, 12), 14, hue::White);
    within(sketch, roundedBox(window, 6), hue::Sky, [&] {
        sketch.cord({{480, 262}, {556, 240}, {524, 180}, {548, 150}}, 20, Ginger);
        sketch.oval({420, 262}, 78, 80, Ginger);
        sketch.box({372, 196, 96, 22}, 10, hue::Red);
        sketch.placed({418, 140}, -6, 1, [&] { paintCatHead(sketch); });
        sketch.disc({422, 222}, 12, hue::Amber);
    });
    sketch.box({262, 262, 326, 20}, 8, hue::White);
    for (const double x : {368, 474})
        sketch.oval({x, 258}, 25, 16, hue::Cream);
    RatPose staring = RatPose::rearing();
    staring.nod = -6;
    staring.eyesOpen = 0.55;
    staring.gaze = {1, 0};
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, staring);
}

void drawNeighbour(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({440, 350}, 0, 1.1, [&] { paintPerson(sketch, Person::Neighbour); });
    sketch.placed({420, 278}, -6, 1.12, [&] { paintCrayonPortrait(sketch); });
    sketch.rod({236, 338}, {280, 330}, 6, hue::Violet);
    sketch.rod({252, 312}, {292, 318}, 6, hue::Rose);
    paintFigure(sketch, {165, VignetteGround}, 1, cast.rat, amazed());
}

void drawOldFriend(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {175, VignetteGround}, 1, cast.rat, delighted());
    RatPose greeting = delighted();
    greeting.farHand = {66, -108};
    paintFigure(sketch, {385, VignetteGround}, 1, cast.other, facingLeft(greeting));
    sketch.placed({500, 335}, 4, 1, [&] {
        sketch.cord({{-20, -68}, {-20, -90}, {20, -90}, {20, -68}}, 6, hue::Bark);
        sketch.box({-58, -72, 116, 72}, 10, hue::Wood);
        onBothSides(sketch, [&] { sketch.box({-42, -72, 12, 72}, 2, hue::Bark); });
        sketch.disc({-8, -46}, 12, hue::Sky);
        sketch.shape(heart({10, -22}, 13), hue::Rose);
    });
    paintGoldCoin(sketch, {266, 318}, 17);
    paintGoldCoin(sketch, {296, 324}, 17);
    paintHearts(sketch, {{280, 96}, {316, 56}, {252, 50}});
}

void drawHedgehog(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {150, VignetteGround}, 0.95, cast.rat, amazed());
    sketch.placed({440, 315}, 0, 1, [&] {
        within(sketch, star({10, -50}, 122, 24, 0.82).intersected(roundedBox({-130, -190, 280, 182}, 0)), hue::Bark,
               [&] {
                   for (const QPointF spine :
                        Sketch::Points{{-20, -110}, {20, -100}, {60, -90}, {10, -60}, {50, -50}, {85, -50}})
                       sketch.line({spine, spine + QPointF(12, -16)}, 4, hue::Sand);
               });
        for (const double x : {-44, 56})
            sketch.oval({x, -4}, 20, 10, hue::Sand);
        sketch.blob({{-158, -52}, {-104, -66}, {-70, -112}, {-22, -82}, {-10, -10}, {-96, -8}}, 0xf6dcb4);
        sketch.disc({-36, -92}, 13, hue::Sand);
        sketch.disc({-138, -48}, 10, hue::Ink);
        sketch.eye({-80, -64}, 7);
        sketch.flatOval({-62, -42}, 11, 7, hue::Pink);
        sketch.line({{-114, -34}, {-98, -26}, {-88, -38}});
        paintLeaf(sketch, {-30, -134}, -34, 0.9, hue::Red);
        paintLeaf(sketch, {86, -104}, 50, 0.9, hue::Amber);
        sketch.placed({30, -176}, 16, 1, [&] {
            for (const QPointF scale :
                 Sketch::Points{{0, -28}, {-9, -15}, {9, -15}, {-17, 0}, {17, 0}, {0, -2}, {-11, 15}, {11, 15}})
                sketch.oval(scale, 11, 12, hue::Wood);
        });
    });
}

void drawFrog(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {140, VignetteGround}, 0.95, cast.rat, amazed());
    sketch.placed({415, 262}, 0, 1, [&] {
        sketch.box({-150, -4, 300, 72}, 30, hue::Blue);
        sketch.oval({0, 0}, 150, 32, hue::White);
        sketch.oval({0, 2}, 134, 23, hue::Sky);
        onBothSides(sketch, [&] { sketch.oval({-62, -16}, 28, 26, hue::Green); });
        sketch.oval({0, -36}, 58, 50, hue::Green);
        sketch.flatOval({0, -22}, 36, 33, 0xe4f3b0);
        sketch.joined(
            {{{-30, -92}, 42, {30, -92}, 42}, {{-38, -130}, 24, {-36, -120}, 24}, {{38, -130}, 24, {36, -120}, 24}},
            hue::Green);
        onBothSides(sketch, [&] {
            sketch.disc({-38, -130}, 16, hue::White);
            sketch.flatOval({-54, -92}, 10, 7, hue::Pink);
            sketch.rod({-44, -36}, {-38, 18}, 9, hue::Green);
            sketch.oval({-40, 24}, 19, 9, hue::Green);
        });
        sketch.eye({-43, -129}, 8);
        sketch.eye({33, -129}, 8);
        sketch.line({{-40, -92}, {0, -58}, {40, -92}}, 3.5);
        for (const QPointF pea : Sketch::Points{{0, -146}, {-106, 0}, {98, 6}, {116, -4}})
            paintGreenPea(sketch, pea, 12);
    });
}

void drawMouse(const Sketch &sketch, const Cast &cast)
{
    constexpr QRgb Fur = 0xd9c3ae;
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, delighted());
    sketch.placed({420, 318}, 0, 1, [&] {
        sketch.cord({{40, -100}, {100, -110}, {70, -170}, {112, -180}}, 4, RatSkin);
        sketch.oval({0, 0}, 112, 16, hue::White);
        sketch.cord({{70, -84}, {126, -96}, {120, -36}, {54, -30}}, 12, hue::White);
        sketch.oval({0, -98}, 84, 14, hue::Steel);
        sketch.oval({0, -108}, 34, 36, Fur);
        onBothSides(sketch, [&] {
            sketch.disc({-42, -196}, 30, Fur);
            sketch.flatDisc({-42, -196}, 20, hue::Pink);
        });
        sketch.blob({{-46, -198}, {46, -198}, {48, -146}, {0, -122}, {-48, -146}}, Fur);
        paintSmiley(sketch, {0, -162}, 1.25);
        sketch.flatOval({0, -154}, 6, 4.5, hue::Rose);
        onBothSides(sketch, [&] {
            sketch.line({{-30, -150}, {-66, -156}}, 1.5);
            sketch.line({{-30, -146}, {-64, -140}}, 1.5);
            sketch.poly({{0, -118}, {-24, -130}, {-24, -106}}, hue::Red);
        });
        sketch.disc({0, -118}, 6, hue::Red);
        sketch.blob({{-84, -98}, {-84, -98}, {0, -80}, {84, -98}, {84, -98}, {80, -30}, {40, 0}, {-40, 0}, {-80, -30}},
                    hue::Sky);
        onBothSides(sketch, [&] { sketch.oval({-36, -90}, 10, 8, RatSkin); });
        paintBloom(sketch, {0, -44}, 24, hue::White);
    });
}

void drawSquirrel(const Sketch &sketch, const Cast &cast)
{
    constexpr QRgb Fur = 0xd9733a;
    paintFigure(sketch, {160, VignetteGround}, 0.9, cast.rat, sniffing());
    sketch.placed({430, 280}, 0, 1, [&] {
        sketch.blob({{20, 0},
                     {120, -10},
                     {126, -110},
                     {104, -150},
                     {160, -160},
                     {140, -250},
                     {44, -246},
                     {24, -160},
                     {56, -90}},
                    Fur);
        sketch.line({{76, -40}, {104, -80}, {54, -170}, {80, -226}, {122, -200}}, 12, 0xf2a56a);
        sketch.oval({0, -52}, 52, 62, Fur);
        sketch.flatOval({-18, -48}, 28, 44, hue::Cream);
        for (const double x : {-46, -4})
            sketch.blob({{x - 16, -150}, {x - 12, -190}, {x + 4, -212}, {x + 4, -212}, {x + 18, -150}}, Fur);
        sketch.blob({{-96, -122}, {-60, -178}, {16, -174}, {20, -100}, {-56, -92}}, Fur);
        sketch.flatOval({-46, -112}, 24, 12, hue::Cream);
        sketch.eye({-38, -140}, 8);
        sketch.disc({-81, -130}, 5, hue::Ink);
        sketch.box({-66, -112, 10, 14}, 2, hue::White);
        sketch.line({{-72, -115}, {-54, -108}, {-44, -118}});
        sketch.rod({4, -76}, {-44, -60}, 10, Fur);
    });
    paintMound(sketch, {425, 282}, 1.1, hue::Bark);
    sketch.box({295, 272, 260, 62}, 8, hue::Sand);
    sketch.line({{305, 303}, {545, 303}}, 2.5, hue::Wood);
    sketch.disc({276, 128}, 6, hue::White);
    sketch.disc({255, 84}, 38, hue::White);
    sketch.disc({296, 140}, 4, hue::White);
    sketch.placed({255, 85}, -14, 0.9, [&] { paintAcorn(sketch); });
}

void drawBat(const Sketch &sketch, const Cast &cast)
{
    constexpr QRgb Fur = 0xa78bc9;
    constexpr QRgb Wing = 0x745aa8;
    paintGlow(sketch, {410, 170}, 170);
    for (const double x : {335, 485})
        sketch.cord({{x, -5}, {x, 62}}, 4, hue::Cream);
    sketch.rod({320, 64}, {500, 64}, 8, hue::Wood);
    sketch.placed({410, 170}, 180, 1, [&] {
        onBothSides(sketch, [&] {
            sketch.blob({{20, 0},
                         {90, -50},
                         {90, -50},
                         {140, -20},
                         {156, 46},
                         {156, 46},
                         {126, 22},
                         {108, 62},
                         {108, 62},
                         {80, 36},
                         {62, 74},
                         {62, 74},
                         {44, 52},
                         {20, 66}},
                        Wing);
            sketch.line({{90, -46}, {107, 56}}, 2);
            sketch.line({{90, -46}, {63, 68}}, 2);
            sketch.cord({{14, 70}, {16, 112}}, 7, Fur);
            sketch.poly({{8, -54}, {48, -94}, {44, -26}}, Fur);
            sketch.flatPoly({{22, -54}, {42, -76}, {40, -42}}, hue::Pink);
        });
        sketch.oval({0, 40}, 36, 46, Fur);
        sketch.flatOval({0, 46}, 21, 28, 0xe1d2f2);
        sketch.oval({0, -22}, 47, 40, Fur);
        onBothSides(sketch, [&] { sketch.flatPoly({{3, -6}, {11, -10}, {8, 3}}, hue::White); });
        paintSmiley(sketch, {0, -26}, 1.5);
    });
    paintGoldCoin(sketch, {500, 300}, 17);
    RatPose tilting = amazed();
    tilting.nod = -26;
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, tilting);
}

} // namespace ratcade::pet::surprise_art
