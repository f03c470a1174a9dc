#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

/// The bubble that marks a wish. \a draw has about 100 units on each side of the origin.
void paintDaydream(const Sketch &sketch, const std::function<void()> &draw)
{
    sketch.disc({262, 128}, 8, hue::White);
    sketch.disc({287, 112}, 13, hue::White);
    sketch.placed({440, 142}, 0, 1, [&] {
        QPainterPath cloud = oval({0, 0}, 110, 92);
        for (int degrees = 0; degrees < 360; degrees += 36) {
            const QPointF puff = onDial(degrees, 100);
            cloud = cloud.united(oval({puff.x(), puff.y() * 0.82}, 42, 42));
        }
        within(sketch, cloud, hue::White, draw);
    });
}

void paintStarBall(const Sketch &sketch, QPointF centre, double radius)
{
    sketch.disc(centre, radius, hue::Teal);
    sketch.disc(centre, radius * 0.72, hue::Cream);
    sketch.flatShape(star(centre, radius * 0.62), hue::Rose);
}

void paintSeed(const Sketch &sketch, QPointF centre, double degrees, double size)
{
    sketch.placed(centre, degrees, size, [&] {
        sketch.blob({{0, -26}, {0, -26}, {18, 4}, {10, 22}, {-10, 22}, {-18, 4}}, hue::Hollow);
        onBothSides(sketch, [&] { sketch.line({{2, -12}, {8, 4}, {4, 15}}, 2.5, hue::Cream); });
    });
}

RatPose crouching()
{
    RatPose pose = RatPose::lying();
    pose.hip = {-40, -68};
    pose.tailBend = {-130, -60};
    pose.tailCurl = {-90, -130};
    pose.tailTip = {-140, -160};
    pose.nod = -16;
    pose.eyesBulge = 0.5;
    pose.gaze = {0.7, -0.7};
    return pose;
}

} // namespace

void drawWishTreat(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        paintBerry(sketch, {0, 4}, 2.5);
        paintSparkles(sketch, {{-92, -30}, {90, 40}});
    });
    paintFigure(sketch, {165, VignetteGround}, 1.05, cast.rat, pleading());
    sketch.poly({{262, 294}, {348, 294}, {360, 330}, {250, 330}}, hue::Rose);
    sketch.oval({305, 294}, 43, 9, hue::Hollow);
    sketch.flatShape(heart({305, 316}, 10), hue::Cream);
}

void drawWishStroke(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        RatPose melting = RatPose::lying();
        melting.eyesOpen = 0;
        melting.delight = 1;
        paintFigure(sketch, {-4, 84}, 0.8, cast.rat, melting);
        sketch.joined({{{80, -80}, 24, {24, -36}, 30},
                       {{8, -50}, 10, {-52, -26}, 8},
                       {{6, -38}, 10, {-54, -8}, 8},
                       {{10, -26}, 10, {-40, 6}, 8},
                       {{34, -22}, 12, {12, 10}, 9}},
                      0xf3c49b);
        sketch.line({{-46, -19}, {-14, -34}}, 2);
        sketch.line({{-42, -3}, {-10, -21}}, 2);
        sketch.rod({80, -80}, {130, -120}, 30, hue::Blue);
        paintHearts(sketch, {{-84, -52}, {100, 10}});
    });
    RatPose itching = pleading();
    itching.nearHand = {-14, -128};
    itching.nod = 10;
    paintFigure(sketch, {165, VignetteGround}, 1.05, cast.rat, itching);
}

void drawWishStory(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.box({-36, -34, 72, 70}, 2, hue::Pink);
        onBothSides(sketch, [&] {
            sketch.box({-58, -44, 30, 80}, 2, hue::Pink);
            sketch.poly({{-66, -44}, {-43, -88}, {-20, -44}}, hue::Violet);
            sketch.box({-47, -26, 8, 16}, 4, hue::Yellow);
        });
        sketch.box({-13, -4, 26, 50}, 13, hue::Bark);
        onBothSides(sketch, [&] {
            sketch.poly({{0, 50}, {92, 36}, {104, 80}, {0, 92}}, hue::Red);
            sketch.blob(
                {{0, 40}, {0, 40}, {40, 18}, {84, 28}, {84, 28}, {96, 70}, {96, 70}, {44, 62}, {0, 84}, {0, 84}},
                hue::Cream);
            sketch.line({{16, 50}, {44, 38}, {74, 44}}, 2.5, hue::Sand);
        });
        paintSparkles(sketch, {{0, -76}, {96, -24}, {-98, -14}});
    });
    sketch.box({66, 190, 110, 120}, 34, hue::White);
    paintFigure(sketch, {165, VignetteGround}, 1, cast.rat, pleading());
    within(sketch, smoothLoop({{40, 336}, {40, 336}, {60, 240}, {180, 262}, {290, 246}, {330, 336}, {330, 336}}),
           hue::Blue, [&] {
               for (const double x : {90, 150, 210, 270})
                   sketch.flatShape(star({x, 300}, 13), hue::Yellow);
           });
}

void drawWishPhoto(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.box({-68, -56, 28, 20}, 4, hue::Red);
        sketch.box({-30, -62, 60, 30}, 8, hue::Slate);
        sketch.box({-90, -42, 180, 116}, 18, hue::Teal);
        sketch.box({-90, -12, 180, 56}, 0, hue::Cream);
        sketch.disc({0, 16}, 48, hue::Steel);
        sketch.disc({0, 16}, 34, hue::Night);
        sketch.flatDisc({-11, 4}, 10, hue::Sky);
        sketch.shape(star({70, -50}, 38, 8, 0.5), hue::Yellow);
    });
    RatPose posing = delighted();
    posing.turn = 0.1;
    posing.nearHand = {-22, -70};
    posing.farHand = {66, -116};
    paintFigure(sketch, {165, VignetteGround}, 1.05, cast.rat, posing);
    paintSparkles(sketch, {{86, 130}, {70, 190}, {270, 240}});
}

void drawWishFeather(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.line({{40, -130}, {56, -70}}, 2.5);
        sketch.placed({56, -70}, 38, 1, [&] {
            within(sketch,
                   smoothLoop({{0, 20},
                               {0, 20},
                               {44, 50},
                               {44, 92},
                               {44, 92},
                               {22, 92},
                               {22, 92},
                               {42, 112},
                               {30, 160},
                               {0, 196},
                               {0, 196},
                               {-34, 150},
                               {-42, 124},
                               {-42, 124},
                               {-20, 112},
                               {-20, 112},
                               {-44, 104},
                               {-42, 50}}),
                   hue::Rose, [&] {
                       sketch.flatDisc({0, 196}, 62, hue::Amber);
                       sketch.flatDisc({0, 10}, 56, hue::Violet);
                   });
            sketch.cord({{0, 0}, {4, 80}, {0, 164}}, 3, hue::Cream);
        });
    });
    paintFigure(sketch, {180, VignetteGround}, 1.1, cast.rat, crouching());
}

void drawWishBall(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        paintWhoosh(sketch, {-56, 0});
        paintStarBall(sketch, {24, 0}, 72);
    });
    paintFigure(sketch, {150, VignetteGround}, 0.95, cast.rat, reaching());
    paintGoldCoin(sketch, {270, 312}, 19);
}

void drawWishFetch(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        paintTrail(sketch, {{-104, 66}, {-84, -50}, {-20, -36}});
        sketch.shape(star({34, 0}, 68, 22, 0.8), hue::Violet);
        sketch.flatShape(star({28, -6}, 44, 14, 0.7), 0xbba4f0);
        sketch.flatShape(star({22, -14}, 19, 9, 0.6), 0xe1d6fa);
    });
    RatPose eager = sniffing();
    eager.tailBend = {-130, -50};
    eager.tailCurl = {-150, -100};
    eager.tailTip = {-116, -150};
    eager.mouthOpen = 1;
    eager.delight = 0.6;
    eager.nod = -18;
    paintFigure(sketch, {180, VignetteGround}, 1, cast.rat, eager);
    sketch.line({{84, 150}, {94, 166}, {88, 186}}, 3);
    sketch.line({{30, 160}, {22, 184}, {28, 206}}, 3);
}

void drawWishForage(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        paintSeed(sketch, {-88, 30}, -30, 0.9);
        paintSeed(sketch, {84, -36}, 40, 0.9);
        sketch.rod({36, 34}, {78, 78}, 11, hue::Wood);
        sketch.disc({-6, -12}, 68, hue::Amber);
        sketch.disc({-6, -12}, 56, 0xdff4ff);
        paintSeed(sketch, {-6, -10}, 18, 1.8);
    });
    RatPose tracking = sniffing();
    tracking.head = {66, -46};
    tracking.nod = 20;
    paintFigure(sketch, {190, VignetteGround}, 1.05, cast.rat, tracking);
    paintTrail(sketch, {{330, 316}, {380, 340}, {420, 300}, {460, 320}});
    paintMound(sketch, {510, 326}, 0.55, hue::Yellow);
}

void drawWishLesson(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        onBothSides(sketch, [&] { sketch.poly({{4, 20}, {36, 14}, {60, 92}, {36, 80}, {22, 100}}, hue::Red); });
        sketch.shape(star({0, -20}, 72, 16, 0.85), hue::Blue);
        sketch.disc({0, -20}, 48, hue::Cream);
        sketch.shape(star({0, -18}, 38), hue::Amber);
    });
    RatPose keen = RatPose::rearing();
    keen.turn = 0.3;
    keen.nod = -6;
    keen.farHand = {76, -140};
    keen.delight = 0.5;
    paintFigure(sketch, {150, VignetteGround}, 1, cast.rat, keen);
    for (const double x : {130, 270})
        sketch.rod({x, 262}, {x, 334}, 6, hue::Bark);
    sketch.box({106, 248, 188, 30}, 6, hue::Wood);
    sketch.poly({{272, 232}, {294, 240}, {272, 247}}, hue::Cream);
    sketch.box({216, 232, 56, 15}, 2, hue::Amber);
}

void drawWishRearrange(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.box({-102, -8, 78, 58}, 3, hue::Sand);
        sketch.poly({{-114, -6}, {-63, -50}, {-12, -6}}, hue::Red);
        sketch.box({-78, 12, 30, 38}, 12, hue::Hollow);
        sketch.box({20, -18, 84, 54}, 14, hue::Teal);
        sketch.oval({96, 9}, 15, 27, hue::Hollow);
        for (const double degrees : {0, 180}) {
            sketch.placed({0, 4}, degrees, 1, [&] {
                sketch.cord({{-36, -68}, {4, -100}, {44, -62}}, 8, hue::Amber);
                sketch.poly({{30, -52}, {56, -74}, {60, -42}}, hue::Amber);
            });
        }
    });
    RatPose pondering = RatPose::sitting();
    pondering.nearHand = {44, -104};
    pondering.eyesOpen = 0.65;
    pondering.nod = -12;
    pondering.gaze = {0.8, -0.8};
    paintFigure(sketch, {165, VignetteGround}, 1.05, cast.rat, pondering);
}

void drawWishDress(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.placed({-30, 16}, -12, 1, [&] {
            sketch.oval({0, 0}, 68, 15, hue::Night);
            sketch.poly({{-46, -92}, {46, -92}, {40, -2}, {-40, -2}}, 0x484080);
            sketch.box({-42, -26, 84, 22}, 2, hue::Red);
        });
        paintPartyHat(sketch, {68, 26}, 12, 1);
        sketch.placed({10, 66}, 6, 1, [&] {
            onBothSides(sketch, [&] { sketch.poly({{0, 0}, {46, -22}, {46, 22}}, hue::Rose); });
            sketch.disc({0, 0}, 11, hue::Rose);
        });
    });
    RatLook undressed = cast.rat;
    undressed.outfit = {};
    paintFigure(sketch, {165, VignetteGround}, 1.05, undressed, pleading());
}

void drawWishCourse(const Sketch &sketch, const Cast &cast)
{
    paintDaydream(sketch, [&] {
        sketch.box({-90, -68, 180, 140}, 8, hue::Lime);
        sketch.cord({{-45, 70}, {-45, -22}}, 8, hue::Wood);
        sketch.cord({{0, -66}, {0, 26}}, 8, hue::Wood);
        sketch.cord({{45, 70}, {45, -10}}, 8, hue::Wood);
        paintTrail(sketch, {{-68, 58}, {-68, -48}, {-22, -48}, {-22, 52}, {22, 52}, {22, -48}, {68, -48}}, hue::Red);
        sketch.rod({68, 26}, {68, -34}, 2.5, hue::Bark);
        within(sketch, roundedBox({70, -34, 36, 24}, 0), hue::White, [&] {
            for (const QPointF corner : Sketch::Points{{70, -34}, {94, -34}, {82, -22}})
                sketch.flatBox({corner, QSizeF(12, 12)}, 0, hue::Ink);
        });
    });
    sketch.flatPoly({{300, 290}, {318, 290}, {346, 360}, {320, 360}}, hue::White);
    RatPose ready = leaping();
    ready.hop = 6;
    paintFigure(sketch, {185, VignetteGround}, 0.95, cast.rat, ready);
    paintWhoosh(sketch, {84, 290});
}

} // namespace ratcade::pet::surprise_art
