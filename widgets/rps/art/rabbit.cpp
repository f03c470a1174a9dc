#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace rabbit {

constexpr QRgb Fur = 0xf6ead9, InnerEar = 0xf8a9bb, Pinafore = 0x5db879;

void straightEar(const Sketch &sketch, QPointF root, double degrees, double length, double halfWidth)
{
    sketch.placed(root, degrees, 1, [&] {
        const auto blade = [](double top, double bottom, double half) {
            return symmetric(
                {{0, top}, {half * 0.7, top}, {half * 1.25, top * 0.58}, {half * 0.5, bottom}, {0, bottom}});
        };
        sketch.shape(blade(-length, 6, halfWidth), Fur);
        sketch.flatShape(blade(9 - length, -8, halfWidth * 0.52), InnerEar);
    });
}

void curledEar(const Sketch &sketch)
{
    sketch.joined({{{18, -30}, 9, {24, -48}, 9}, {{28, -57}, 20, {28, -57}, 20}}, Fur);
    sketch.flatDisc({28, -57}, 14, InnerEar);
    sketch.line({{14, -42}, {10, -70}, {40, -74}, {42, -48}, {24, -45}, {21, -61}, {32, -62}, {31, -55}}, 2.6);
}

void ears(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        if (!act.sign) // they never sag far, or they would look like paper
            straightEar(sketch, {17, -32}, 7 + 9 * act.stance.droop, 76, 13.5);
        else if (act.sign == Throw::Rock)
            curledEar(sketch);
        else if (act.sign == Throw::Paper)
            straightEar(sketch, {14, -36}, 88, 80, 14);
        else
            straightEar(sketch, {35, -24}, -35, 104, 10);
    });
}

void cloverLeaf(const Sketch &sketch, QPointF centre, double size)
{
    for (const double degrees : {20.0, 110.0, 200.0, 290.0})
        sketch.placed(centre, degrees, size, [&] {
            paintOutlined(sketch.painter(), heart({0, -6.5}, 6.5), QColor(hue::Green), 1.6);
        });
}

void head(const Sketch &sketch, const Act &act)
{
    // Ears that show a throw stay level, however the head is held.
    const double slant = act.stance.tilt + act.stance.lean;
    sketch.placed({}, act.sign ? -slant : -slant / 2, 1, [&] { ears(sketch, act); });
    shaded(sketch, symmetric({{0, -45}, {20, -45}, {42, -28}, {45, -2}, {57, 18}, {34, 43}, {0, 43}}), Fur);
    cloverLeaf(sketch, {36, -24}, 0.9);
    eyes(sketch, act.face, {.between = {-4, -4}, .spread = 19, .radius = 10.5, .lid = Fur, .browWidth = 2.8});
    cheeks(sketch, act.face, {-3, 15}, 32);
    const MouthShape shape = act.face.mouth;
    const auto teeth = [&](double top) {
        paintOutlined(sketch.painter(), roundedBox({-9.5, top, 11, 9}, 2), Qt::white, 1.8);
        sketch.line({{-4, top}, {-4, top + 8}}, 1.3);
    };
    if (shape == MouthShape::Smile || shape == MouthShape::Smirk)
        teeth(23);
    snout(sketch, act.face, {-4, 11}, 4.5, hue::Rose, 12);
    if (shape == MouthShape::Grin || shape == MouthShape::Laugh)
        teeth(19.5);
}

void body(const Sketch &sketch, const Act & /*act*/)
{
    sketch.joined({{{52, -16}, 12, {62, -12}, 9}, {{58, -26}, 9, {66, -21}, 7}}, Qt::white);
    marked(sketch, torso(-80, 30, 44), Fur, [&] {
        bothSides(sketch, [&] { sketch.cord({{22, -80}, {16, -50}}, 5, Pinafore); });
        sketch.shape(
            symmetric({{0, -52}, {22, -52}, {22, -52}, {26, -26}, {50, -24}, {50, -24}, {50, 30}, {50, 30}, {0, 30}}),
            Pinafore);
    });
    paintOutlined(sketch.painter(), heart({-1, -33}, 8), QColor(hue::Pink), 1.8);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {30, -56},
          .stretch = {0.9, 0.8},
          .radius = 9.5,
          .colour = Fur,
          .pawColour = Qt::white,
          .pawSize = 0.92});
}

HandLook hand()
{
    return {HandLook::Kind::RabbitPaw, Fur, 0x3f9a5e, InnerEar};
}

void trophy(const Sketch &sketch)
{
    for (const double degrees : {-36.0, 36.0, 0.0})
        sketch.placed({0, -84}, degrees, 1, [&] { sketch.shape(leaf(33, 8), degrees == 0 ? hue::Lime : hue::Green); });
    shaded(sketch, symmetric({{0, -90}, {24, -90}, {16, -56}, {4, -20}, {0, -20}}), hue::Amber);
    sketch.line({{-17, -74}, {-6, -73}}, 2.4, DeepGold);
    sketch.line({{14, -62}, {3, -61}}, 2.4, DeepGold);
    sketch.line({{-10, -49}, {-2, -48}}, 2.4, DeepGold);
    plinth(sketch, Pinafore);
    cloverLeaf(sketch, {22, -35}, 1);
    sparkle(sketch, {-28, -54}, 9);
}

} // namespace rabbit
} // namespace

/// Clover, whose ears give her away.
constexpr Design Rabbit{
    .body = rabbit::body,
    .head = rabbit::head,
    .limbs = rabbit::limbs,
    .headCentre = {0, -110},
    .portraitBox = {-79, -112, 158, 158},
    .hand = rabbit::hand,
    .trophy = rabbit::trophy,
};

} // namespace ratcade::rps::cast
