#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

/// A round face with feelers, about 70 wide.
void paintBugHead(const Sketch &sketch, QPointF centre, double size, const QColor &colour)
{
    sketch.placed(centre, 0, size, [&] {
        onBothSides(sketch, [&] {
            sketch.line({{-10, -28}, {-12, -52}, {-26, -58}}, 3);
            sketch.disc({-27, -58}, 5, colour);
        });
        sketch.oval({0, 0}, 36, 33, colour);
        paintSmiley(sketch, {0, 0}, 1.1);
    });
}

void paintButterflyWings(const Sketch &sketch)
{
    onBothSides(sketch, [&] {
        sketch.blob({{0, 0}, {96, 0}, {104, 76}, {40, 96}, {4, 40}}, hue::Amber);
        sketch.blob({{0, 10}, {30, -84}, {136, -108}, {132, -20}, {70, 18}}, hue::Orange);
        sketch.disc({84, -48}, 23, hue::Cream);
        sketch.disc({84, -48}, 11, hue::Blue);
        sketch.disc({60, 50}, 15, hue::Rose);
        sketch.flatDisc({40, -18}, 8, hue::Cream);
    });
}

} // namespace

void drawBumblebee(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {150, VignetteGround}, 1, cast.rat, delighted());
    paintNotes(sketch, {{256, 130}, {226, 84}});
    paintLeaf(sketch, {430, 330}, -48, 1.5, hue::Green);
    paintLeaf(sketch, {430, 330}, 52, 1.5, hue::Green);
    sketch.cord({{430, 330}, {430, 260}}, 9, hue::Green);
    sketch.blob(
        {{376, 190}, {376, 190}, {404, 214}, {430, 186}, {456, 214}, {484, 190}, {484, 190}, {486, 280}, {374, 280}},
        hue::Rose);
    sketch.placed({440, 146}, 0, 1, [&] {
        sketch.placed({-4, -44}, -14, 1, [&] { sketch.oval({0, -34}, 24, 42, 0xe6f6ff); });
        sketch.placed({16, -44}, 34, 1, [&] { sketch.oval({0, -34}, 24, 42, 0xe6f6ff); });
        for (const double x : {-30, 0, 30})
            sketch.line({{x, 40}, {x - 8, 62}, {x - 14, 66}}, 5);
        within(sketch, star({0, 0}, 66, 26, 0.92) * QTransform::fromScale(1.22, 0.86), hue::Amber, [&] {
            for (const double x : {-8, 34})
                sketch.line({{x, -60}, {x + 22, 0}, {x, 60}}, 20, hue::Hollow);
        });
        paintBugHead(sketch, {-68, 4}, 1.15, hue::Yellow);
    });
}

void drawLadybird(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {150, VignetteGround}, 1, cast.rat, amazed());
    paintGoldCoin(sketch, {480, 316}, 26);
    paintLeaf(sketch, {580, 270}, -90, 1, hue::Green);
    sketch.blob({{270, 268}, {270, 268}, {360, 226}, {520, 226}, {570, 270}, {570, 270}, {510, 312}, {350, 312}},
                hue::Lime);
    sketch.line({{300, 270}, {430, 284}, {566, 270}}, 3, hue::Green);
    sketch.placed({440, 240}, 0, 1, [&] {
        for (const double x : {-44, 4, 52})
            sketch.line({{x, -6}, {x + 4, 20}, {x - 10, 24}}, 6);
        within(sketch, smoothLoop({{-96, 4}, {-86, -124}, {86, -124}, {96, 4}}), hue::Red, [&] {
            for (const QPointF spot :
                 Sketch::Points{{-30, -92}, {18, -100}, {60, -74}, {12, -58}, {-30, -42}, {58, -30}, {12, -18}})
                sketch.flatDisc(spot, 13, hue::Ink);
            sketch.line({{-66, -78}, {-58, -100}, {-44, -108}}, 6, hue::Pink);
        });
        paintBugHead(sketch, {-94, -30}, 1.1, hue::Slate);
    });
    paintSparkles(sketch, {{540, 100}, {540, 326}});
}

void drawButterfly(const Sketch &sketch, const Cast &cast)
{
    for (const double degrees : {-56, 56, -28, 28, 0})
        paintLeaf(sketch, {520, 282}, degrees, 1.15, hue::Green);
    paintFlowerpot(sketch, {520, 335}, 0.8);
    paintTrail(sketch, {{520, 206}, {560, 150}, {500, 120}});
    paintFigure(sketch, {165, VignetteGround}, 1, cast.rat, reaching());
    sketch.placed({376, 140}, -18, 0.98, [&] {
        paintButterflyWings(sketch);
        sketch.joined({{{0, -10}, 14, {0, 66}, 8}}, hue::Violet);
        paintBugHead(sketch, {0, -36}, 0.75, hue::Pink);
    });
    paintBloom(sketch, {330, 300}, 24, hue::White);
}

void drawSnail(const Sketch &sketch, const Cast &cast)
{
    RatPose waiting = RatPose::lying();
    waiting.eyesOpen = 0.5;
    waiting.gaze = {1, -0.4};
    paintFigure(sketch, {135, VignetteGround}, 0.85, cast.rat, waiting);
    for (const double x : {-30, 30, -18, 18, -6, 6})
        sketch.joined({{{285 + x, 290}, 5, {285 + x * 1.5, 170 + std::abs(x)}, 1.5}}, hue::Green);
    sketch.box({243, 280, 84, 46}, 8, hue::White);
    sketch.placed({465, 320}, 0, 1, [&] {
        constexpr QRgb Body = 0xf6dfa0;
        sketch.flatOval({110, 2}, 70, 6, hue::Sky);
        sketch.joined({{{-70, -22}, 22, {108, -6}, 6},
                       {{-70, -24}, 24, {-86, -96}, 30},
                       {{-98, -110}, 5, {-112, -156}, 4},
                       {{-76, -110}, 5, {-66, -160}, 4}},
                      Body);
        for (const QPointF stalkTip : Sketch::Points{{-112, -160}, {-66, -164}}) {
            sketch.disc(stalkTip, 14, hue::White);
            sketch.eye(stalkTip - QPointF(3, 0), 6.5);
        }
        sketch.line({{-106, -96}, {-94, -80}, {-78, -94}});
        sketch.flatOval({-70, -86}, 7, 5, hue::Pink);
        sketch.disc({20, -92}, 74, hue::Orange);
        paintSpiral(sketch, {22, -98}, 66, 7, 0xb5562a);
    });
}

void drawMoth(const Sketch &sketch, const Cast &cast)
{
    sketch.line({{-10, 20}, {150, 90}, {300, 20}, {450, 70}, {610, 10}}, 4, hue::Green);
    for (const QPointF bulb : Sketch::Points{{50, 54}, {140, 72}, {230, 66}, {330, 52}, {430, 66}, {540, 46}}) {
        paintGlow(sketch, bulb, 40);
        sketch.oval(bulb, 10, 14, hue::Yellow);
    }
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, delighted());
    sketch.placed({420, 196}, 12, 1, [&] {
        onBothSides(sketch, [&] {
            sketch.blob({{0, 0}, {100, 30}, {84, 104}, {14, 78}}, hue::Pink);
            within(sketch, smoothLoop({{0, -30}, {90, -56}, {164, -30}, {110, 56}, {0, 24}}), hue::Cream, [&] {
                sketch.line({{124, -56}, {134, -10}, {84, 54}}, 16, hue::Sand);
                sketch.disc({72, -4}, 16, hue::Violet);
                sketch.flatDisc({72, -4}, 6, hue::Cream);
            });
            paintLeaf(sketch, {10, -62}, 30, 0.85, hue::Amber);
        });
        sketch.oval({0, 36}, 22, 48, hue::Sand);
        sketch.shape(star({0, -6}, 40, 14, 0.8), hue::White);
        sketch.oval({0, -40}, 33, 29, hue::Cream);
        paintSmiley(sketch, {0, -41}, 1.1);
    });
}

void drawCricket(const Sketch &sketch, const Cast &cast)
{
    RatPose drumming = delighted();
    drumming.farHand = {58, -96};
    drumming.nearHand = {42, -70};
    paintFigure(sketch, {140, VignetteGround}, 1, cast.rat, drumming);
    sketch.box({204, 266, 96, 58}, 10, hue::Red);
    sketch.line({{210, 276}, {230, 318}, {230, 318}, {252, 280}, {252, 280}, {274, 318}, {274, 318}, {294, 276}}, 3,
                hue::Yellow);
    sketch.oval({252, 266}, 48, 14, hue::Cream);
    sketch.rod({184, 246}, {232, 258}, 3, hue::Sand);
    sketch.rod({200, 220}, {252, 196}, 3, hue::Sand);
    sketch.disc({254, 195}, 8, hue::White);
    sketch.placed({450, 318}, 0, 1, [&] {
        for (const double x : {-20, 14})
            sketch.joined({{{x + 14, -60}, 13, {x + 76, -112}, 6},
                           {{x + 76, -112}, 4, {x + 52, -2}, 4},
                           {{x + 52, -2}, 4, {x + 30, 0}, 5}},
                          hue::Green);
        sketch.joined({{{-8, -136}, 24, {8, -66}, 32}}, hue::Lime);
        sketch.blob({{0, -156}, {40, -120}, {62, -20}, {62, -20}, {4, -70}}, hue::Green);
        sketch.cord({{-18, -130}, {-60, -84}, {-108, -118}}, 6, hue::Lime);
        sketch.placed({-58, -132}, -96, 1, [&] {
            sketch.joined({{{0, 16}, 22, {0, 15}, 22}, {{0, -14}, 17, {0, -13}, 17}}, hue::Orange);
            sketch.rod({0, 14}, {0, -62}, 3, hue::Hollow);
        });
        sketch.cord({{-76, -180}, {-40, -90}}, 2, hue::Cream);
        sketch.cord({{4, -126}, {-10, -90}, {-42, -96}}, 6, hue::Lime);
        paintBugHead(sketch, {-10, -186}, 1.1, hue::Lime);
    });
    paintNotes(sketch, {{320, 120}, {274, 84}, {540, 110}});
    for (const double x : {340, 376})
        paintGoldCoin(sketch, {x, 324}, 15);
}

void drawSpider(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({600, 0}, 0, 1, [&] {
        for (const double degrees : {180, 202, 225, 248}) {
            sketch.line({{0, 0}, onDial(degrees, 170)}, 2, hue::Slate);
            for (const double reach : {60, 105, 150})
                sketch.line({onDial(degrees, reach), onDial(degrees + 11, reach * 0.85), onDial(degrees + 22.5, reach)},
                            2, hue::Slate);
        }
    });
    paintFigure(sketch, {160, VignetteGround}, 1, cast.rat, amazed());
    sketch.placed({410, 120}, 0, 1, [&] {
        sketch.cord({{0, -125}, {0, -40}}, 6, hue::Sand);
        sketch.line({{20, 180}, {60, 216}, {110, 196}}, 3, hue::Red);
        within(sketch, roundedBox({-30, 84, 60, 112}, 6), hue::Red, [&] {
            for (const double y : {108, 140, 172})
                sketch.line({{-30, y}, {30, y}}, 12, hue::Cream);
        });
        onBothSides(sketch, [&] {
            for (const double y : {-30, -4, 22})
                sketch.cord({{36, y * 0.6}, {88, y * 1.5 - 26}, {104, y * 1.5 + 14}}, 7, hue::Violet);
            sketch.rod({-34, 96}, {72, 62}, 2.5, hue::Steel);
            sketch.cord({{26, 30}, {62, 46}, {46, 70}}, 7, hue::Violet);
        });
        sketch.shape(star({0, 0}, 58, 22, 0.9), hue::Violet);
        paintSmiley(sketch, {0, 2}, 1.7);
        sketch.disc({126, 190}, 24, hue::Red);
        paintSpiral(sketch, {126, 188}, 19, 2, hue::Pink);
    });
}

} // namespace ratcade::pet::surprise_art
