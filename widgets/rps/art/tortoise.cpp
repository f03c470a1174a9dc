#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace tortoise {

constexpr QRgb Skin = 0x9bd277, Shell = 0x9a6a3c, Plate = 0xc79256, Belly = 0xf0d794, Moss = 0x4f9e4f;

void moss(const Sketch &sketch, QPointF centre, double degrees)
{
    sketch.placed(centre, degrees, 1, [&] {
        sketch.joined({{{-13, 2}, 5, {13, 2}, 5}, {{-6, -2}, 6, {-6, -2}, 6}, {{5, -3}, 7, {5, -3}, 7}}, Moss);
    });
}

void shell(const Sketch &sketch)
{
    marked(sketch, symmetric({{0, -128}, {62, -128}, {94, -60}, {92, 24}, {92, 24}, {0, 24}}), Shell, [&] {
        bothSides(sketch, [&] {
            for (const QPointF plate : {QPointF(22, -110), QPointF(58, -92), QPointF(76, -54), QPointF(78, -14)})
                paintOutlined(sketch.painter(), star(plate, 18, 3, 1), QColor(Plate), 2);
        });
    });
}

void head(const Sketch &sketch, const Act &act)
{
    shaded(sketch, symmetric({{0, -45}, {18, -45}, {40, -30}, {42, -2}, {50, 18}, {30, 39}, {0, 39}}), Skin);
    for (const QPointF spot : {QPointF(13, -36), QPointF(23, -32), QPointF(3, -39)})
        sketch.flatOval(spot, 3.4, 2.4, 0x74b45a);
    sketch.blob({{-22, 30},
                 {-22, 30},
                 {-4, 38},
                 {16, 30},
                 {16, 30},
                 {17, 46},
                 {9, 53},
                 {9, 53},
                 {7, 49},
                 {7, 49},
                 {3, 60},
                 {-7, 66},
                 {-7, 66},
                 {-13, 50},
                 {-13, 50},
                 {-17, 54},
                 {-17, 54},
                 {-24, 44}},
                hue::White);
    Eyes look{.between = {-4, -5}, .spread = 18, .radius = 10, .lid = 0x82bf62, .restingLid = 0.32, .browWidth = 11};
    eyes(sketch, act.face, look);
    look.brow = hue::White; // over the dark ones, which become their outline
    look.browWidth = 6.5;
    brows(sketch, act.face, look);
    cheeks(sketch, act.face, {-3, 14}, 31);
    for (const double side : Sides)
        sketch.flatDisc({-5 + side * 3.5, 8}, 1.5, hue::Ink);
    mouth(sketch, act.face, {-4, 16}, 16);
}

void body(const Sketch &sketch, const Act &act)
{
    sketch.placed({62, -110}, 32, 1, [&] {
        sketch.box({-4, -16, 8, 18}, 3, hue::Cream);
        sketch.shape(symmetric({{0, -29}, {13, -29}, {15, -14}, {15, -14}, {0, -14}}), hue::Red);
        sketch.flatDisc({-5, -21}, 2.6, Qt::white);
        sketch.flatDisc({5, -23}, 2, Qt::white);
    });
    shell(sketch);
    moss(sketch, {65, -106}, 42);
    moss(sketch, {-74, -92}, -56);
    marked(sketch, torso(-84, 44, 54), Belly, [&] {
        for (const double y : {-42.0, -18.0})
            sketch.line({{-56, y - 4}, {0, y + 6}, {56, y - 4}}, 2.2, Plate);
        sketch.line({{-2, -70}, {-2, 24}}, 2.2, Plate);
    });
    sketch.oval({-2, -76}, 27, 13, hue::Hollow);
    sketch.joined({{{-2, -82}, 15, QPointF(-6, -120) + act.stance.nod, 14}}, Skin);
}

void stumpyFoot(const Sketch &sketch, const Arms &look, bool isOpen)
{
    for (const double place : {-1.0, 0.0, 1.0})
        sketch.placed({}, place * (isOpen ? 40 : 30), 1, [&] {
            paintOutlined(sketch.painter(), oval({0, -14}, 4, 5), QColor(hue::Cream), 2);
        });
    sketch.oval({}, 14, 13, look.pawColour);
    for (const QPointF scale : {QPointF(-5, 1), QPointF(4, -3), QPointF(3, 5)})
        sketch.flatDisc(scale, 2.6, 0x74b45a);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {42, -58},
          .stretch = {0.98, 0.95},
          .radius = 12,
          .colour = Skin,
          .pawColour = Skin,
          .paw = stumpyFoot});
}

void portraitBackdrop(const Sketch &sketch)
{
    sketch.joined({{{68, 50}, 11, {70, 66}, 11}, {{22, 50}, 11, {20, 66}, 11}}, Skin);
    sketch.placed({36, 36}, 0, 0.62, [&] { shell(sketch); });
    sketch.box({-20, 44, 116, 13}, 6.5, Plate);
    moss(sketch, {68, -30}, 36);
}

HandLook hand()
{
    return {HandLook::Kind::ScalyFoot, Skin, 0x8a5c31, 0x6fb055};
}

void trophy(const Sketch &sketch)
{
    plinth(sketch, Moss);
    marked(
        sketch,
        symmetric({{0, -100}, {19, -100}, {19, -100}, {21, -78}, {1, -66}, {21, -54}, {19, -32}, {19, -32}, {0, -32}}),
        0xd9f3fb, [&] {
            sketch.flatBox({-22, -84, 44, 18}, 0, hue::Amber);
            sketch.flatPoly({{-26, -32}, {0, -49}, {26, -32}}, hue::Amber);
            sketch.line({{0, -66}, {0, -46}}, 2, hue::Amber);
        });
    bothSides(sketch, [&] { sketch.cord({{25, -100}, {25, -32}}, 3, hue::Amber); });
    for (const double y : {-34.0, -105.0})
        sketch.box({-31, y, 62, 8}, 3, Plate);
    moss(sketch, {-12, -106}, 0);
}

} // namespace tortoise
} // namespace

/// Old Moss, who has sat still for long enough to grow a garden.
constexpr Design Tortoise{
    .body = tortoise::body,
    .head = tortoise::head,
    .limbs = tortoise::limbs,
    .headCentre = {-6, -136},
    .portraitBox = {-50, -58, 149, 149},
    .portraitBackdrop = tortoise::portraitBackdrop,
    .hand = tortoise::hand,
    .trophy = tortoise::trophy,
};

} // namespace ratcade::rps::cast
