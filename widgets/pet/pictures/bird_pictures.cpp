#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {
namespace {

void paintBirdLegs(const Sketch &sketch, double length)
{
    for (const double x : {-16, 16}) {
        sketch.cord({{x, -length}, {x, 0}}, 4, hue::Amber);
        sketch.cord({{x - 14, 0}, {x + 8, 0}}, 4, hue::Amber);
    }
}

} // namespace

void drawRobin(const Sketch &sketch, const Cast &cast)
{
    paintFigure(sketch, {155, VignetteGround}, 1, cast.rat, pleading());
    sketch.placed({425, 312}, 0, 1, [&] {
        paintBirdLegs(sketch, 40);
        sketch.poly({{60, -120}, {140, -170}, {152, -140}, {76, -76}}, hue::Bark);
        within(sketch, oval({0, -116}, 90, 90), hue::Wood, [&] {
            sketch.flatOval({-14, -44}, 76, 50, hue::Cream);
            sketch.flatBlob({{-110, -190}, {-10, -196}, {0, -130}, {24, -70}, {-100, -44}}, 0xf2663c);
        });
        sketch.blob({{14, -134}, {70, -134}, {104, -84}, {104, -84}, {30, -64}}, hue::Bark);
        sketch.poly({{-78, -158}, {-114, -144}, {-84, -134}}, hue::Amber);
        sketch.eye({-46, -156}, 9);
        sketch.flatOval({-38, -130}, 12, 7, hue::Pink);
        sketch.blob({{-34, -196}, {-14, -222}, {24, -218}, {40, -192}, {4, -198}}, hue::White);
    });
    for (const QPointF seed : Sketch::Points{{262, 318}, {284, 326}, {298, 312}, {320, 324}, {280, 304}})
        sketch.oval(seed, 8, 5, hue::Sand);
}

void drawOwl(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {425, 150}, 160);
    paintBook(sketch, {325, 296, 200, 34}, hue::Red);
    paintBook(sketch, {345, 264, 170, 32}, hue::Teal);
    sketch.placed({428, 264}, 0, 1, [&] {
        onBothSides(sketch, [&] { sketch.poly({{-66, -160}, {-76, -226}, {-20, -196}}, hue::Bark); });
        sketch.blob({{-78, -204}, {78, -204}, {88, -70}, {60, 0}, {-60, 0}, {-88, -70}}, hue::Wood);
        sketch.flatOval({0, -58}, 48, 52, hue::Cream);
        for (const QPointF feather : Sketch::Points{{-20, -74}, {20, -74}, {0, -56}, {-20, -38}, {20, -38}})
            sketch.line({feather - QPointF(8, 0), feather + QPointF(0, 11), feather + QPointF(8, 0)}, 3, hue::Wood);
        onBothSides(sketch, [&] {
            sketch.blob({{-72, -124}, {-104, -80}, {-76, -14}, {-76, -14}, {-48, -70}}, hue::Bark);
            sketch.disc({-35, -144}, 35, hue::Cream);
            sketch.disc({-35, -144}, 23, hue::Amber);
            for (const double x : {-36, -26, -16})
                sketch.oval({x, -1}, 6, 9, hue::Amber);
        });
        sketch.eye({-40, -142}, 13);
        sketch.eye({30, -142}, 13);
        sketch.poly({{0, -132}, {11, -118}, {0, -98}, {-11, -118}}, hue::Orange);
    });
    RatLook scholar = cast.rat;
    scholar.outfit[WornOn::Head] = Garment::WizardHat;
    paintFigure(sketch, {170, VignetteGround}, 1, scholar, delighted());
    paintSparkles(sketch, {{280, 110}, {96, 120}});
}

void drawMagpie(const Sketch &sketch, const Cast &cast)
{
    constexpr QRgb Black = 0x363a55;
    paintFigure(sketch, {125, VignetteGround}, 0.85, cast.rat, amazed());
    sketch.oval({525, 318}, 46, 11, hue::Amber);
    sketch.rod({525, 250}, {525, 312}, 7, hue::Amber);
    sketch.oval({525, 165}, 60, 92, hue::Amber);
    within(sketch, oval({525, 165}, 48, 80), hue::Sky, [&] {
        sketch.oval({566, 220}, 46, 60, hue::Slate);
        sketch.poly({{528, 130}, {492, 144}, {528, 154}}, hue::Steel);
        sketch.disc({550, 142}, 32, hue::Slate);
        sketch.eye({540, 136});
        sketch.line({{494, 200}, {512, 178}}, 5, hue::White);
    });
    sketch.placed({345, 315}, 0, 1, [&] {
        paintBirdLegs(sketch, 50);
        sketch.poly({{-30, -86}, {-146, -34}, {-134, -10}, {-20, -52}}, hue::Teal);
        sketch.joined({{{-6, -86}, 50, {30, -136}, 36}, {{30, -136}, 30, {40, -176}, 38}}, Black);
        sketch.flatOval({8, -76}, 33, 35, hue::White);
        sketch.blob({{10, -136}, {10, -84}, {-86, -48}, {-86, -48}, {-44, -124}}, hue::Blue);
        sketch.flatBlob({{4, -130}, {-2, -102}, {-46, -88}, {-30, -120}}, hue::White);
        for (const double degrees : {265, 242, 218, 192, 168, 142, 118, 95})
            sketch.disc(QPointF(86, -152) + QPointF(onDial(degrees, 18).x(), onDial(degrees, 62).y()), 7, hue::White);
        sketch.poly({{70, -190}, {116, -172}, {72, -158}}, hue::Slate);
        sketch.flatDisc({48, -182}, 11, hue::White);
        sketch.eye({51, -182}, 6.5);
    });
    paintHearts(sketch, {{440, 76}, {404, 52}});
}

} // namespace ratcade::pet::surprise_art
