#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace cat {

constexpr QRgb Fur = 0xf5a04c, Stripe = 0xcf6f24, Bib = 0xfff1e0;

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({30, -26}, 14 + 42 * act.stance.droop, 1, [&] {
            sketch.blob({{-22, 4}, {-22, 4}, {-10, -28}, {3, -46}, {16, -24}, {19, 10}, {19, 10}}, Fur);
            sketch.flatBlob({{-11, -2}, {-11, -2}, {2, -37}, {11, 0}, {11, 0}}, 0xf8b4b8);
        });
    });
    const QPainterPath skull = symmetric({{0, -46},
                                          {22, -46},
                                          {50, -28},
                                          {53, 0},
                                          {62, 9},
                                          {62, 9},
                                          {53, 14},
                                          {53, 14},
                                          {58, 24},
                                          {58, 24},
                                          {47, 27},
                                          {47, 27},
                                          {32, 45},
                                          {0, 45}});
    marked(sketch, skull, Fur, [&] {
        sketch.flatOval({-4, 29}, 27, 21, Bib);
        for (const double x : {-11.0, 0.0, 11.0})
            sketch.flatPoly({{x - 8, -46}, {x + 1, -46}, {x * 0.8 - 4, x == 0 ? -22.0 : -30.0}}, Stripe);
        bothSides(sketch, [&] { sketch.flatPoly({{56, -12}, {41, -4}, {56, -2}}, Stripe); });
    });
    eyes(sketch, act.face, {.between = {-4, -3}, .spread = 22, .radius = 11.5, .lid = Fur, .iris = 0x7cc65a});
    cheeks(sketch, act.face, {-4, 16}, 33);
    snout(sketch, act.face, {-4, 13}, 5, 0xe8587a, 12);
    sketch.placed({-3, 21}, 0, 1, [&] {
        bothSides(sketch, [&] {
            for (const double y : {-5.0, 9.0})
                sketch.line({{32, y / 3}, {50, y / 2 - 1}, {66, y + 10 * act.stance.droop}}, 1.6);
        });
    });
}

void body(const Sketch &sketch, const Act &act)
{
    sketch.placed({44, 6}, 8 * act.stance.droop, 1, [&] {
        const double sag = 56 * std::max(act.stance.droop, 0.0);
        const QPainterPath tail =
            smoothLine({{0, 0}, {42, -14}, {44, -52 + sag / 2}, {24, -84 + sag}, {42, -104 + sag * 1.4}});
        sketch.painter().strokePath(tail, roundPen(QColor(hue::Ink), 21));
        sketch.painter().strokePath(tail, roundPen(QColor(Fur), 15));
        QPen rings(QColor(Stripe), 15, Qt::SolidLine, Qt::FlatCap);
        rings.setDashPattern({0.45, 0.8});
        sketch.painter().strokePath(tail, rings);
    });
    shaded(sketch, torso(-92, 36, 50), Fur);
    sketch.flatOval({-3, -26}, 26, 46, Bib);
    sketch.cord({{-28, -82}, {-2, -66}, {28, -82}}, 7, hue::Teal);
    sketch.disc({-3, -66}, 7.5, hue::Amber);
    sketch.line({{-3, -65}, {-3, -60}}, 2);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act, {.colour = Fur, .pawColour = Bib});
}

HandLook hand()
{
    return {HandLook::Kind::CatPaw, Fur, 0xd97f26, 0xf58fa3};
}

void trophy(const Sketch &sketch)
{
    bothSides(sketch, [&] {
        sketch.cord({{0, -56}, {24, -106}}, 3, hue::Steel);
        sketch.disc({25, -108}, 5, hue::Rose);
    });
    plinth(sketch, hue::Teal);
    marked(sketch, oval({0, -57}, 31, 31), hue::Amber, [&] {
        for (const double step : {0.0, 9.0, 18.0}) {
            sketch.line({{-32, -66 + step}, {-8, -66 + step}, {12 + step, -92 + step}}, 2.4, DeepGold);
            sketch.line({{-12 + step, -50 - step * 0.6}, {-2 + step, -38 - step * 0.4}, {step, -24}}, 2.4, DeepGold);
        }
        sketch.line({{-28, -74}, {-14, -76}, {-4, -90}}, 2.4, DeepGold);
    });
    sketch.cord({{24, -38}, {38, -32}, {28, -20}, {36, -12}}, 2.6, hue::Amber);
    sparkle(sketch, {-28, -86}, 9, Qt::white);
}

} // namespace cat
} // namespace

/// Marmalade, a ginger cat.
constexpr Design Cat{
    .body = cat::body,
    .head = cat::head,
    .limbs = cat::limbs,
    .headCentre = {0, -124},
    .portraitBox = {-70, -80, 138, 138},
    .hand = cat::hand,
    .trophy = cat::trophy,
};

} // namespace ratcade::rps::cast
