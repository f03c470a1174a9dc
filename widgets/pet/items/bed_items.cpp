#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"

// Things to sleep in, and the tissues that a rat makes its nest of.

namespace ratcade::pet {
namespace {

RatFrame asleepAt(RatPose pose, QPointF shift, double size)
{
    pose.eyesOpen = 0;
    return {.pose = pose, .shift = shift, .size = size, .isInsideItem = true, .emote = Emote::Snores};
}

/// The corner by which the rat holds the tissue.
QPointF tissueCorner(double pull)
{
    return kit::between({-28, -98}, {-68, -94}, pull);
}

void drawTissue(const Sketch &sketch, double pull)
{
    const QPointF corner = tissueCorner(pull);
    const QPointF peak = kit::between({2, -126}, {-26, -136}, pull);
    const QPointF flap = kit::between({38, -102}, {20, -114}, pull);
    sketch.blob({{-20, -66},
                 {-20, -66},
                 {-18, -84},
                 corner,
                 corner,
                 (corner + peak) / 2 + QPointF(5, 5),
                 peak,
                 peak,
                 (peak + flap) / 2 + QPointF(-3, 7),
                 flap,
                 flap,
                 {22, -84},
                 {24, -66},
                 {24, -66}},
                hue::White);
    sketch.line({{-4, -72}, {-3, -84}, kit::between({-4, -72}, peak, 0.62)}, 2.2, hue::Steel);
    sketch.line({{10, -72}, {12, -84}, kit::between({10, -72}, flap, 0.7)}, 2.2, hue::Steel);
}

/// \a motion runs from 0 to 1 while one tissue comes out, floats away, and the next takes its place.
void drawTissueBox(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 68);
    const bool isLoose = motion > 0.5;
    if (isLoose) {
        const double fall = ramp(motion, 0.68, 1);
        const QPointF centre(-18 + 36 * ramp(motion, 0.5, 0.85), -102 + 66 * fall);
        sketch.placed(centre, 24 * wave(motion, 4), 1, [&] {
            sketch.blob({{-38, 6},
                         {-38, 6},
                         {-18, -8},
                         {-8, -28},
                         {-8, -28},
                         {12, -14},
                         {36, -10},
                         {36, -10},
                         {20, 6},
                         {12, 24},
                         {12, 24},
                         {-10, 10}},
                        hue::White);
        });
    }
    sketch.poly({{-62, -56}, {-48, -76}, {64, -76}, {52, -56}}, kit::tinted(hue::Violet));
    sketch.poly({{52, -56}, {64, -76}, {64, -18}, {52, -1}}, kit::shaded(hue::Violet));
    sketch.box({-62, -56, 114, 55}, 2, hue::Violet);
    sketch.oval({2, -66}, 32, 5, hue::Hollow);
    for (const QPointF flower : {QPointF(-40, -22), QPointF(-5, -35), QPointF(30, -22)}) {
        for (int petal = 0; petal < 5; ++petal)
            sketch.flatDisc(flower + kit::turned({0, -8}, petal * 72), 5.5, hue::White);
        sketch.flatDisc(flower, 4.5, hue::Amber);
    }
    const double size = isLoose ? 0.1 + 0.9 * ramp(motion, 0.5, 0.75) : 1;
    sketch.placed({0, -66 * (1 - size)}, 0, size, [&] { drawTissue(sketch, isLoose ? 0 : ramp(motion, 0, 0.45)); });
}

RatFrame pullingTissues(double time)
{
    const double beat = std::fmod(time, 4.4);
    const double pull = ramp(beat, 1.2, 2.55);
    const double hold = plateau(beat, 0.5, 3.1, 0.4);
    RatFrame frame{.pose = kit::cheerful(RatPose::rearing(), plateau(beat, 2.1, 4.3)),
                   .shift = {-88 + 20 * hold - 32 * pull * hold, 4},
                   .toyMotion = kit::during(beat, 1.2, 4.2)};
    RatPose &pose = frame.pose;
    pose.turn = 0.5;
    pose.nod = -16;
    pose.chest.rx() -= 10 * pull * hold;
    pose.head += QPointF(-26, -2) * pull * hold;
    const QPointF corner = kit::reaching(frame, tissueCorner(pull));
    pose.nearHand = kit::between(pose.nearHand, corner + QPointF(-2, 8), hold);
    pose.farHand = kit::between(pose.farHand, corner + QPointF(8, 0), hold);
    return frame;
}

void drawTeacup(const Sketch &sketch, Layer layer, double /*motion*/)
{
    const QRectF rim(-66, -93, 124, 24);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 88);
        sketch.oval({-2, -9}, 84, 13, hue::Pink);
        sketch.flatOval({-2, -10}, 58, 7, kit::shaded(hue::Pink, 0.14));
        sketch.cord({{52, -66}, {82, -82}, {82, -40}, {38, -32}}, 8, hue::Amber);
        sketch.oval(rim.center(), 62, 12, kit::shaded(hue::Cream, 0.16));
        return;
    }
    sketch.box({-30, -18, 52, 11}, 5, hue::Amber);
    QPainterPath cup({-66, -81});
    cup.arcTo(rim, 180, 180);
    cup.cubicTo({58, -30}, {34, -13}, {-4, -13});
    cup.cubicTo({-42, -13}, {-66, -30}, {-66, -81});
    sketch.shape(cup, hue::White);
    sketch.line({{-60, -68}, {-38, -61}, {30, -61}, {52, -68}}, 5, hue::Rose);
    sketch.flatShape(heart({-4, -37}, 16), hue::Rose);
    for (const QPointF dot : {QPointF(-46, -47), QPointF(-32, -32), QPointF(24, -32), QPointF(38, -47)})
        sketch.flatDisc(dot, 4.5, hue::Teal);
}

/// Sits in it as in a bath, with a cheek on the rim.
RatFrame dozingInTeacup(double time)
{
    RatPose pose = RatPose::sitting();
    pose.hip = {-12, -62};
    pose.chest = {10, -88};
    pose.head = {28, -126 + 1.5 * wave(time, 0.25)};
    pose.nearFoot = pose.farFoot = {-6, -28};
    pose.nearHand = {-10, -80};
    pose.farHand = {40, -70};
    pose.turn = 0.2;
    pose.nod = 16;
    pose.earDroop = 0.35;
    pose.tailBend = {-70, -160};
    pose.tailCurl = {-124, -110};
    pose.tailTip = {-108 + 4 * wave(time, 0.25), -30};
    return asleepAt(pose, {-6, -20}, 0.95);
}

void drawIgloo(const Sketch &sketch, Layer layer, double /*motion*/)
{
    const QPointF sill(24, -1);
    const QPainterPath door = kit::archway(sill, 48, 84);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 104);
        sketch.flatShape(door, kit::shaded(hue::Blue, 0.55));
        sketch.flatBox({-24, -15, 96, 14}, 6, hue::Sky);
        return;
    }
    QPainterPath dome({-100, -1});
    dome.cubicTo({-104, -168}, {104, -168}, {100, -1});
    dome.closeSubpath();
    dome.addPath(door);
    sketch.shape(dome, kit::tinted(hue::Sky, 0.55));
    const QColor seam = mix(hue::Sky, hue::Blue, 0.5);
    sketch.line({{-94, -36}, {-66, -30}, {-34, -30}}, 2.5, seam);
    sketch.line({{-82, -70}, {-58, -63}, {-28, -62}}, 2.5, seam);
    sketch.line({{-58, -101}, {0, -88}, {58, -101}}, 2.5, seam);
    for (const QLineF joint : {QLineF(-70, -31, -71, -4), QLineF(-53, -63, -57, -31), QLineF(-38, -96, -47, -81),
                               QLineF(-14, -122, -20, -96), QLineF(20, -121, 26, -97)})
        sketch.line({joint.p1(), joint.p2()}, 2.5, seam);
    QPainterPath porch = kit::archway(sill, 64, 100);
    porch.addPath(door);
    sketch.shape(porch, hue::White);
    for (int joint = 0; joint <= 5; ++joint) {
        const QPointF outward = kit::turned({-1, 0}, joint * 36);
        sketch.line({QPointF(24, -37) + outward * 50, QPointF(24, -37) + outward * 62}, 2.5, seam);
    }
}

/// Lies in the doorway with its chin on its paws.
RatFrame dozingInIgloo(double time)
{
    RatPose pose = RatPose::lying();
    pose.facing = 0.4;
    pose.turn = 0.25;
    pose.head = {60, -44 + wave(time, 0.25)};
    pose.nearHand = {0, -4};
    pose.farHand = {120, -4};
    pose.nod = -14;
    pose.earDroop = 0.45;
    return asleepAt(pose, {7, -5}, 1);
}

void drawPod(const Sketch &sketch, Layer layer, double /*motion*/)
{
    const QPointF middle(0, -82);
    if (layer == Layer::Back) {
        sketch.cord({{0, -200}, {0, -176}}, 4, hue::Cream);
        kit::barClip(sketch, {0, -202}, hue::Teal);
        sketch.flatOval(middle, 60, 48, kit::shaded(hue::Orange, 0.7));
        sketch.oval({0, -47}, 50, 15, hue::Yellow);
        return;
    }
    QPainterPath felt({0, -184});
    felt.cubicTo({26, -160}, {82, -138}, {82, -78});
    felt.cubicTo({82, 2}, {-82, 2}, {-82, -78});
    felt.cubicTo({-82, -138}, {-26, -160}, {0, -184});
    felt.addEllipse(middle, 58, 46);
    sketch.shape(felt, hue::Orange);
    QPainterPath fleece = oval(middle, 66, 54);
    fleece.addEllipse(middle, 56, 44);
    sketch.shape(fleece, hue::Cream);
    for (int stitch = 0; stitch < 16; ++stitch) {
        const QPointF outward = kit::turned({1, 0}, stitch * 22.5);
        sketch.flatDisc(middle + QPointF(outward.x() * 61, outward.y() * 49), 1.8, hue::Sand);
    }
    sketch.flatShape(star({0, -154}, 11), hue::Yellow);
    sketch.blob({{2, -183}, {2, -183}, {20, -202}, {44, -188}, {44, -188}, {24, -170}}, hue::Lime);
    for (const QPointF bobble : {QPointF(-32, -17), QPointF(0, -12), QPointF(32, -17)})
        sketch.disc(bobble, 6.5, hue::Teal);
}

RatFrame dozingInPod(double time)
{
    RatPose pose = RatPose::curledUp();
    pose.head += QPointF(-6, -6 + wave(time, 0.25));
    pose.turn = 0.28;
    pose.tailBend = {-104, 6};
    pose.tailTip = {70, -2};
    return asleepAt(pose, {-4, -50}, 0.9);
}

void drawSlipper(const Sketch &sketch, Layer layer, double /*motion*/)
{
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 104);
        sketch.blob({{-102, -8}, {-104, -48}, {-60, -46}, {40, -40}, {40, -8}}, hue::Cream);
        sketch.oval({2, -42}, 20, 30, kit::shaded(hue::Blue, 0.55));
        return;
    }
    sketch.blob({{-100, -10}, {-100, -10}, {-103, -36}, {-88, -30}, {-40, -24}, {20, -28}, {20, -10}, {20, -10}},
                hue::Blue);
    sketch.blob({{2, -10}, {2, -10}, {20, -40}, {4, -74}, {4, -74}, {60, -72}, {104, -42}, {100, -10}, {100, -10}},
                hue::Blue);
    const QColor check = kit::tinted(hue::Blue, 0.35);
    sketch.line({{36, -66}, {48, -42}, {40, -15}}, 4, check);
    sketch.line({{64, -59}, {76, -38}, {70, -15}}, 4, check);
    sketch.line({{22, -50}, {56, -52}, {86, -42}}, 4, check);
    sketch.line({{22, -29}, {60, -32}, {94, -26}}, 4, check);
    sketch.cord({{4, -70}, {22, -44}, {4, -16}}, 12, hue::White);
    sketch.box({-102, -13, 204, 12}, 6, hue::Sand);
    sketch.shape(star({58, -72}, 17, 12, 0.8), hue::Rose);
    sketch.flatDisc({54, -76}, 4.5, hue::Pink);
}

/// Lies on its back, tucked in up to its tummy.
RatFrame dozingInSlipper(double time)
{
    RatPose pose{.hip{30, -42},
                 .chest{-28, -44},
                 .head{-72, -62},
                 .nearHand{-14, -70},
                 .farHand{-4, -84},
                 .nearFoot{62, -30},
                 .farFoot{62, -36},
                 .tailBend{50, -14},
                 .tailCurl{80, -14},
                 .tailTip{110, -14},
                 .turn = 0.25,
                 .nod = -32,
                 .earDroop = 0.3};
    pose.mouthOpen = 0.35 + 0.2 * wave(time, 0.25);
    return asleepAt(pose, {-14, -10}, 0.95);
}

constexpr std::array Beds{
    ItemArt{ItemKind::TissueBox, kit::behindRat<drawTissueBox>, pullingTissues},
    ItemArt{ItemKind::Teacup, drawTeacup, dozingInTeacup},
    ItemArt{ItemKind::Igloo, drawIgloo, dozingInIgloo},
    ItemArt{ItemKind::Pod, drawPod, dozingInPod},
    ItemArt{ItemKind::Slipper, drawSlipper, dozingInSlipper},
};

} // namespace

std::span<const ItemArt> bedArt()
{
    return Beds;
}

} // namespace ratcade::pet
