#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"

// Things to nibble and to search through, and things found out of doors.

namespace ratcade::pet {
namespace {

void drawGrassBlade(const Sketch &sketch, QPointF root, QPointF tip, const QColor &colour)
{
    const QPointF bend(root.x(), std::lerp(root.y(), tip.y(), 0.7));
    const QPointF halfWidth(6, 0);
    QPainterPath blade = curve(root - halfWidth, bend - halfWidth, tip);
    blade.quadTo(bend + halfWidth, root + halfWidth);
    paintOutlined(sketch.painter(), blade, colour, 2.2);
}

/// \a motion is how far the nearest blades are pulled over, from 0 to 1.
void drawWheatgrass(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 72);
    for (int blade = 0; blade < 8; ++blade) {
        const double x = -49 + blade * 14;
        drawGrassBlade(sketch, {x, -38}, {x * 1.3 + 4 * wave(blade, 0.37), -106 + 7 * wave(blade, 0.41)}, hue::Green);
    }
    for (int blade = 8; blade >= 0; --blade) {
        const double x = -52 + blade * 13;
        const QPointF tip(x * 1.25 + 6 * wave(blade, 0.29), -88 + 8 * wave(blade, 0.43));
        drawGrassBlade(sketch, {x, -38}, kit::between(tip, {-66, -82}, blade < 4 ? motion : 0), hue::Lime);
    }
    constexpr QRgb Terracotta = 0xe2845a;
    sketch.poly({{-62, -34}, {62, -34}, {54, -1}, {-54, -1}}, Terracotta);
    sketch.box({-68, -44, 136, 14}, 5, kit::tinted(Terracotta, 0.2));
    for (const double x : {-36.0, -12.0, 12.0, 36.0})
        sketch.flatPoly({{x - 7, -16}, {x, -24}, {x + 7, -16}, {x, -8}}, hue::Cream);
}

/// Leans in for a mouthful, draws it back, and chews.
RatFrame grazing(double time)
{
    const double beat = std::fmod(time, 4);
    const double lean = plateau(beat, 0.5, 2.2, 0.6);
    const double pull = ramp(beat, 1.5, 2.2) - ramp(beat, 3, 3.2);
    const double chew = bounce(time, 4);
    RatPose pose = RatPose::sitting();
    pose.chest.rx() += 16 * lean;
    pose.head += QPointF(30 * lean, 2 * chew);
    pose.turn = 0.62;
    pose.nod = -4;
    pose.nearHand = {44, -66};
    pose.farHand = {58, -72};
    pose.mouthOpen = 0.5 * chew;
    pose.delight = 1;
    pose.eyesOpen = 1 - plateau(beat, 2, 3.8, 0.15);
    return {.pose = pose, .shift = {-106, 3}, .toyMotion = pull * (1 - 0.06 * chew)};
}

constexpr QRgb PottingSoil = 0x6a4632;

/// \a motion runs from 0 to 1 during a bout of digging.
void drawFlyingSoil(const Sketch &sketch, double motion)
{
    const double size = plateau(motion, 0, 1, 0.08);
    for (int clod = 0; clod < 10; ++clod) {
        const double flight = std::fmod(motion * 6 + clod * 0.37, 1);
        const double reach = clod % 3 == 1 ? -120 - clod * 3 : 30 + clod * 3;
        const QPointF place(44 + reach * flight, -52 - (14 + clod * 7 % 10 * 4) * leap(flight, 0, 1));
        sketch.flatShape(star(place, (4.5 + clod % 3) * size, 3, 0.8), clod % 3 == 1 ? hue::Wood : PottingSoil);
    }
}

void drawDigBox(const Sketch &sketch, Layer layer, double motion)
{
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 99);
        sketch.poly({{-92, -48}, {-80, -68}, {80, -68}, {92, -48}}, kit::shaded(hue::Wood));
        sketch.blob({{-88, -40}, {-76, -68}, {-46, -66}, {-16, -82}, {20, -66}, {66, -72}, {88, -40}}, PottingSoil);
        for (const QPointF crumb : {QPointF(-58, -60), QPointF(-22, -69), QPointF(-4, -63), QPointF(34, -62)})
            sketch.flatOval(crumb, 3.5, 2.2, hue::Wood);
        sketch.placed({-64, -54}, -22, 1, [&] {
            sketch.rod({0, -14}, {0, -33}, 3.5, hue::Red);
            sketch.blob({{-12, -18}, {-12, -18}, {12, -18}, {12, -18}, {12, 8}, {-12, 8}}, hue::Steel);
        });
        return;
    }
    if (motion > 0)
        drawFlyingSoil(sketch, motion);
    sketch.blob({{-88, -44}, {-60, -58}, {-30, -52}, {6, -60}, {36, -52}, {66, -60}, {88, -44}, {0, -36}}, PottingSoil);
    for (const double top : {-48.0, -24.5})
        sketch.box({-92, top, 184, 23.5}, 3, hue::Sand);
    sketch.line({{-62, -38}, {-30, -35}, {-6, -38}}, 2, hue::Wood);
    sketch.line({{6, -12}, {36, -15}, {60, -12}}, 2, hue::Wood);
    for (const double x : {-86.0, 86.0}) {
        sketch.box({x - 9, -52, 18, 51}, 3, hue::Wood);
        for (const double y : {-38.0, -14.0})
            sketch.flatDisc({x, y}, 2.2, hue::Ink);
    }
}

/// Digs, and then sits up with what it has found.
RatFrame diggingForTreats(double time)
{
    const double beat = std::fmod(time, 5);
    const double found = plateau(beat, 3.3, 5, 0.3);
    RatPose digging{.hip{-40, -64}, .chest{18, -40}, .head{56, -58}, .turn = 0.55, .nod = 20};
    digging.head.ry() += 2 * wave(time, 4);
    digging.nearHand += QPointF(16 * wave(time, 4), -14 * bounce(time, 4));
    digging.farHand += QPointF(-16 * wave(time, 4), -14 * bounce(time + 0.125, 4));
    const RatPose pose = kit::cheerful(blend(digging, RatPose::sitting(), found), found);
    return {.pose = kit::tailRaised(pose, 16 * wave(time, 2)),
            .shift = {-22, -46 + 10 * found},
            .size = 0.9,
            .toyMotion = kit::during(beat, 0.2, 3.4),
            .isInsideItem = true,
            .food = found};
}

/// \a motion is its swing in degrees.
void drawSkewer(const Sketch &sketch, double motion)
{
    const QPointF eyelet(0, -202);
    sketch.placed(eyelet, motion, 1, [&] {
        sketch.rod({0, 4}, {0, 162}, 1.6, hue::Steel);
        sketch.disc({0, 165}, 6, hue::Steel);

        sketch.blob({{-25, 128}, {25, 128}, {18, 148}, {0, 162}, {-18, 148}}, hue::Red); // a strawberry
        for (const QPointF pip :
             {QPointF(-11, 139), QPointF(0, 141), QPointF(11, 139), QPointF(-5, 150), QPointF(5, 150)})
            sketch.flatOval(pip, 1.4, 2, hue::Yellow);
        sketch.poly({{-17, 126}, {17, 126}, {8, 130}, {7, 135}, {0, 131}, {-7, 135}, {-8, 130}}, hue::Green);

        sketch.disc({0, 102}, 23, hue::Green); // cucumber
        sketch.flatDisc({0, 102}, 17.5, kit::tinted(hue::Lime, 0.55));
        for (int seed = 0; seed < 6; ++seed)
            sketch.flatDisc(QPointF(0, 102) + kit::turned({0, 9}, seed * 60), 2.2, hue::Lime);

        sketch.line({{24, 64}, {33, 56}}, 4, hue::Green); // a carrot
        sketch.line({{24, 65}, {35, 67}}, 4, hue::Green);
        sketch.joined({{{-30, 72}, 2.5, {16, 66}, 10}}, hue::Orange);
        for (const double x : {-12.0, 0.0, 12.0})
            sketch.line({{x, 68}, {x + 1, 73}}, 2, kit::shaded(hue::Orange, 0.3));

        sketch.poly({{-12, 36}, {12, 36}, {7, 54}, {-7, 54}}, hue::Lime); // broccoli
        sketch.joined({{{-16, 32}, 9, {-16, 32}, 9}, {{0, 26}, 12, {0, 28}, 12}, {{16, 32}, 9, {16, 32}, 9}},
                      hue::Green);
        for (const QPointF bud : {QPointF(-16, 30), QPointF(-3, 22), QPointF(4, 31), QPointF(17, 31)})
            sketch.flatDisc(bud, 2.2, hue::Lime);
    });
    kit::barClip(sketch, eyelet, hue::Red);
}

/// Works its way from the strawberry up to the cucumber, and down again.
RatFrame nibblingSkewer(double time)
{
    const double height = 0.5 - 0.5 * wave(time, 0.2, 0.25);
    const double bite = bounce(time, 5);
    RatPose pose = kit::blissful(blend(RatPose::sitting(), RatPose::rearing(), height));
    pose.turn = 0.66;
    pose.nod = 14 - 38 * height;
    pose.head.rx() += 3 * bite;
    pose.mouthOpen = 0.6 * bite;
    pose.nearHand = {58, -72 - 34 * height};
    pose.farHand = {68, -82 - 34 * height};
    return {.pose = pose, .shift = {-68, 2}, .toyMotion = -1.2 - 1.2 * bite};
}

/// The pea that the rat is after. \a motion runs from 0 to 1 as it is caught and eaten, and another bobs up.
QPointF caughtPea(double motion)
{
    return kit::between({26, -30}, {22, -62}, motion < 0.8 ? ramp(motion, 0.35, 0.52) : 0);
}

void drawPeaPool(const Sketch &sketch, Layer layer, double motion)
{
    const QRectF rim(-104, -57, 208, 42);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 108);
        sketch.oval(rim.center(), 104, 21, kit::tinted(hue::Rose, 0.3));
        sketch.oval({0, -35}, 92, 15, mix(hue::Sky, hue::Blue, 0.25));
        sketch.line({{-46, -42}, {-38, -45}, {-30, -41}, {-22, -43}}, 2.2, hue::White);
        sketch.line({{28, -43}, {36, -46}, {44, -42}, {52, -44}}, 2.2, hue::White);
        return;
    }
    for (const QPointF pea :
         {QPointF(-70, -36), QPointF(-40, -29), QPointF(-6, -28), QPointF(52, -32), QPointF(74, -38)})
        kit::shinyBall(sketch, pea + QPointF(0, 2 * wave(motion, 4) * wave(pea.x(), 0.11)), 6.5, hue::Lime);
    const double size = 1 - ramp(motion, 0.6, 0.8) + ramp(motion, 0.85, 1);
    if (size > 0.1)
        kit::shinyBall(sketch, caughtPea(motion), 7.5 * size, hue::Lime);
    sketch.shape(kit::tubWall(rim, 21), hue::Rose);
    for (int dot = 1; dot < 8; ++dot) {
        const QPointF outward = kit::turned({1, 0}, dot * 22.5);
        sketch.flatOval({outward.x() * 101, -25.5 + outward.y() * 21}, 2 + 4 * outward.y(), 5, hue::White);
    }
}

RatFrame fishingForPeas(double time)
{
    const double beat = std::fmod(time, 4.5);
    const double motion = kit::during(beat, 0.2, 4.4);
    const double caught = plateau(motion, 0.35, 0.95, 0.17);
    const double chew = plateau(motion, 0.55, 0.85, 0.05) * bounce(time, 4);
    const RatPose peering{.head{54, -62}, .turn = 0.5, .nod = 20, .gaze{0.5, 1}};
    RatPose pleased = kit::cheerful(blend({}, RatPose::sitting(), 0.45));
    pleased.head = {44, -94};
    pleased.turn = 0.42;
    RatFrame frame{.pose = kit::tailRaised(blend(peering, pleased, caught), 12 * wave(time, 2 / 4.5)),
                   .shift = {-26, -27},
                   .toyMotion = motion,
                   .isInsideItem = true};
    const QPointF paw = kit::reaching(frame, kit::between({20, -30}, {16, -58}, caught));
    frame.pose.nearHand = paw + QPointF(14 * wave(time, 2) * plateau(motion, 0, 0.35, 0.1) - 4, 0);
    frame.pose.farHand = kit::between(frame.pose.farHand, paw + QPointF(14, 2), caught);
    frame.pose.mouthOpen *= 1 - chew;
    return frame;
}

/// \a motion is how far the lid is pushed aside, from 0 to 1.
void drawPumpkin(const Sketch &sketch, Layer layer, double motion)
{
    const QColor rib = kit::shaded(hue::Orange, 0.1);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 82);
        sketch.oval({0, -100}, 46, 9, kit::shaded(hue::Orange, 0.6));
        return;
    }
    for (const double side : {-1.0, 1.0}) {
        sketch.oval({side * 46, -53}, 36, 49, rib);
        sketch.oval({side * 25, -50}, 33, 49, hue::Orange);
    }
    sketch.oval({0, -48}, 27, 48, kit::tinted(hue::Orange, 0.12));
    sketch.line({{-42, -76}, {-49, -64}, {-49, -50}}, 4.5, kit::tinted(hue::Orange));
    sketch.placed({58 * motion, -99 - 5 * motion - 3 * leap(motion, 0, 1)}, 48 * motion, 1, [&] {
        sketch.joined({{{0, -16}, 7, {6, -35}, 4.5}}, hue::Bark);
        sketch.blob({{-46, 0}, {-46, 0}, {-28, -19}, {28, -19}, {46, 0}, {46, 0}, {24, 8}, {-24, 8}}, hue::Orange);
        for (const double side : {-1.0, 1.0})
            sketch.line({{side * 7, -16}, {side * 18, -8}, {side * 19, 5}}, 2.2);
        sketch.blob({{-4, -18}, {-4, -18}, {-14, -40}, {-42, -30}, {-42, -30}, {-28, -10}}, hue::Green);
    });
}

RatFrame poppingOutOfPumpkin(double time)
{
    const double beat = std::fmod(time, 4);
    const double up = plateau(beat, 1.5, 3.6, 0.3);
    const double knock = 0.06 * bounce(beat, 4) * plateau(beat, 0.5, 1.25, 0.1);
    RatPose pose = kit::tailRaised(kit::cheerful(RatPose::sitting()));
    pose.facing = 0.45;
    pose.turn = 0.4 * wave(time, 1);
    pose.chest.ry() += 34 * (1 - up);
    pose.head.ry() += 62 * (1 - up);
    pose.nearHand = kit::between({0, -40}, {-84, -112}, up);
    pose.farHand = kit::between({30, -40}, {104, -112}, up);
    pose.hop = 16 * leap(beat, 1.6, 2.1);
    return {.pose = pose,
            .shift = {-6, -12 - 46 * up},
            .size = 0.92,
            .toyMotion = plateau(beat, 1.35, 3.85, 0.3) + knock,
            .isInsideItem = true};
}

/// \a motion is how far it has rolled, in degrees.
void drawPineCone(const Sketch &sketch, double motion)
{
    const double travel = motion / 9;
    kit::groundShadow(sketch, 40, travel);
    sketch.placed({travel, -45 + 8 * ramp(std::abs(motion), 10, 80)}, motion, 1, [&] {
        sketch.flatOval({0, 8}, 26, 33, hue::Hollow);
        // Each row of scales overlaps the one above it.
        double y = -38;
        for (const int scales : {1, 2, 3, 4, 4, 3, 2}) {
            for (int scale = 0; scale < scales; ++scale) {
                const double across = scale - (scales - 1) / 2.0;
                sketch.placed({across * 17, y - std::abs(across) * 2}, across * 24, 1.1, [&] {
                    sketch.blob({{-12, 6}, {-9, -6}, {0, -13}, {9, -6}, {12, 6}, {0, 10}}, hue::Wood);
                    sketch.flatOval({0, -5}, 4, 2.8, hue::Sand);
                });
            }
            y += 12;
        }
    });
}

/// Shoves it over with nose and paws, and hops back as it rolls home.
RatFrame rollingPineCone(double time)
{
    const double beat = std::fmod(time, 4);
    const double shove = plateau(beat, 1.2, 3.5, 0.8);
    const double wobble = -14 * leap(beat, 3.4, 3.95);
    RatPose pose = blend(trotting(time, 2.5, 12), RatPose::sitting(), 0.5 * shove);
    pose.nearHand = kit::between(pose.nearHand, {70, -52 + 7 * wave(time, 2.5)}, shove);
    pose.farHand = kit::between(pose.farHand, {78, -64 - 7 * wave(time, 2.5)}, shove);
    pose.sniff = bounce(time, 4) * (1 - shove);
    pose.hop = 22 * leap(beat, 3.3, 3.8);
    return {.pose = kit::cheerful(pose, shove), .shift = {-112 + 28 * shove, 3}, .toyMotion = 62 * shove + wobble};
}

/// \a motion runs from 0 to 1 while the sea can be heard.
void drawSeashell(const Sketch &sketch, double motion)
{
    constexpr QRgb Shell = 0xffdcb8;
    kit::groundShadow(sketch, 56);
    sketch.placed({0, -44}, -32, 1, [&] {
        sketch.joined({{{46, 0}, 9, {62, 0}, 1.5}}, Shell);
        sketch.oval({42, 0}, 9, 15, hue::Cream);
        sketch.oval({31, 0}, 11, 24, Shell);
        sketch.poly({{-8, -26}, {-2, -43}, {8, -30}, {20, -43}, {24, -22}, {24, 22}, {24, 41}, {8, 30}}, hue::Cream);
        sketch.blob({{-62, 8}, {-62, 8}, {-30, -22}, {8, -38}, {30, -20}, {30, 24}, {0, 38}, {-30, 24}}, Shell);
        for (const double x : {2.0, 14.0})
            sketch.line({{x - 6, -27}, {x + 10, -2}, {x + 2, 26}}, 4, kit::tinted(hue::Orange, 0.3));
        sketch.blob({{-60, 9}, {-60, 9}, {-38, -18}, {-8, -20}, {8, 8}, {-6, 38}, {-36, 26}}, hue::Pink);
        sketch.flatBlob({{-48, 9}, {-30, -9}, {-11, -10}, {-2, 8}, {-11, 26}, {-30, 18}}, hue::Rose);
        sketch.flatOval({-15, 6}, 8, 11, kit::shaded(hue::Rose, 0.45));
    });
    if (motion == 0)
        return;
    for (const double offset : {0.0, 0.5}) {
        const double rise = std::fmod(motion * 3 + offset, 1);
        sketch.placed({-14 + 10 * rise, -76 - 28 * rise}, 0, leap(rise, 0, 1) * plateau(motion, 0, 1, 0.1), [&] {
            sketch.cord({{-20, 2}, {-12, -8}, {-4, 6}, {4, -8}, {12, 6}, {20, -3}}, 3.5, hue::Sky);
        });
    }
}

RatFrame listeningToShell(double time)
{
    const double beat = std::fmod(time, 5);
    const RatPose curious{.turn = 0.6, .sniff = bounce(time, 4)};
    RatPose rapt = kit::blissful(RatPose::sitting());
    rapt.chest = {18, -68};
    rapt.head = {40, -84};
    rapt.nearHand = {36, -24};
    rapt.farHand = {66, -36};
    rapt.turn = -0.15;
    rapt.nod = 30 + 4 * wave(time, 0.6);
    rapt.tailTip.rx() += 16 * wave(time, 0.6);
    const double listening = plateau(beat, 0.6, 4.9, 0.5);
    return {.pose = blend(curious, rapt, listening),
            .shift = {-108 + 18 * listening, 3},
            .toyMotion = kit::during(beat, 1, 4.5)};
}

constexpr std::array Foraging{
    ItemArt{ItemKind::Wheatgrass, kit::behindRat<drawWheatgrass>, grazing},
    ItemArt{ItemKind::DigBox, drawDigBox, diggingForTreats},
    ItemArt{ItemKind::Skewer, kit::behindRat<drawSkewer>, nibblingSkewer},
    ItemArt{ItemKind::PeaPool, drawPeaPool, fishingForPeas},
    ItemArt{ItemKind::Pumpkin, drawPumpkin, poppingOutOfPumpkin},
    ItemArt{ItemKind::PineCone, kit::behindRat<drawPineCone>, rollingPineCone},
    ItemArt{ItemKind::Seashell, kit::behindRat<drawSeashell>, listeningToShell},
};

} // namespace

std::span<const ItemArt> foragingArt()
{
    return Foraging;
}

} // namespace ratcade::pet
