#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"

// Things to climb, swing and bounce on.

namespace ratcade::pet {
namespace {

void drawRope(const Sketch &sketch, double /*motion*/)
{
    for (const double x : {-15.0, 15.0, -7.0, 7.0, 0.0})
        sketch.cord({{0, -36}, {x * 0.8, -24}, {x, -10}}, 5, hue::Cream);
    constexpr std::array Strands{hue::Cream, hue::Teal, hue::Cream, hue::Rose};
    for (int twist = 0; twist < 15; ++twist) {
        const double y = -192 + twist * 11;
        sketch.rod({-4, y + 3}, {4, y - 3}, 5.5, Strands[twist % Strands.size()]);
    }
    for (const double y : {-148.0, -92.0, -36.0}) {
        sketch.oval({0, y}, 17, 12, hue::Amber);
        for (const double x : {-6.0, 5.0})
            sketch.line({{x + 4, y - 10}, {x + 3, y + 2}, {x - 4, y + 10}}, 2);
    }
    kit::barClip(sketch, {0, -206}, hue::Green);
}

/// Climbs paw over paw, looks round from the top, and slides down.
RatFrame climbingRope(double time)
{
    const double beat = std::fmod(time, 4.5);
    const double height = ramp(beat, 0.1, 2.3) - ramp(beat, 3.4, 4.3);
    const double step = wave(time, 2) * plateau(beat, 0, 2.4);
    const double aloft = ramp(height, 0, 0.4);
    const double view = plateau(beat, 2.1, 4.4);
    RatPose pose = kit::tailDangling(kit::cheerful(RatPose::rearing(), view), aloft, 14 * wave(time, 3 / 4.5));
    pose.hip = {-6, -56};
    pose.head = {2, -158};
    pose.turn = 0.6 - 0.4 * view;
    pose.nod = -36 + 26 * view;
    pose.nearHand = {44, -104 + 12 * step};
    pose.farHand = {50, -126 - 12 * step};
    pose.nearFoot = kit::between(pose.nearFoot, {32, -22 - 10 * step}, aloft);
    pose.farFoot = kit::between(pose.farFoot, {38, -42 + 10 * step}, aloft);
    return {.pose = pose, .shift = {-33, -74 * height}, .size = 0.95};
}

/// The middle of the seat when it has swung \a reach to the side.
QPointF swingSeat(double reach)
{
    return {reach, -42 - reach * reach / 130};
}

void drawSwing(const Sketch &sketch, double motion)
{
    const QPointF seat = swingSeat(motion);
    for (const double side : {-1.0, 1.0}) {
        const QPointF eyelet(side * 48, -202);
        const QPointF knot = seat + QPointF(side * 48, 16);
        sketch.cord({eyelet, knot}, 3.5, hue::Cream);
        sketch.disc(knot, 5, hue::Cream);
        kit::shinyBall(sketch, kit::between(eyelet, knot, 0.14), 7, hue::Amber);
        kit::shinyBall(sketch, kit::between(eyelet, knot, 0.23), 7, hue::Teal);
        kit::barClip(sketch, eyelet, hue::Red);
    }
    sketch.box({seat - QPointF(64, 2), QSizeF(128, 15)}, 7, hue::Red);
    for (const double x : {-28.0, 0.0, 28.0})
        sketch.flatShape(heart(seat + QPointF(x, 6), 5), hue::Cream);
}

RatFrame ridingSwing(double time)
{
    const double swing = wave(time, 0.5);
    const double reach = 30 * swing;
    RatFrame frame{.pose = kit::tailDangling(kit::cheerful(RatPose::sitting()), 0.8, -40 * swing),
                   .shift = swingSeat(reach) + QPointF(2, 2),
                   .toyMotion = reach};
    RatPose &pose = frame.pose;
    pose.facing = 0.58;
    pose.chest.rx() -= 12 * swing;
    pose.head.rx() -= 24 * swing + 8;
    pose.nod = -18 * swing;
    pose.nearFoot += QPointF(24 + 16 * swing, 4 - 6 * swing);
    pose.farFoot += QPointF(14 + 16 * swing, 2 - 8 * swing);
    pose.nearHand = kit::reaching(frame, {reach * 0.64 - 37, -100});
    pose.farHand = kit::reaching(frame, {reach * 0.64 + 37, -100});
    return frame;
}

constexpr QPointF SeesawPivot(0, -40);
constexpr double SeesawTilt = 14;

/// \a motion is how far it has tipped, in degrees, from resting on its left end.
void drawSeesaw(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 112);
    sketch.placed(SeesawPivot, motion - SeesawTilt, 1, [&] {
        for (const double side : {-1.0, 1.0}) {
            sketch.rod({side * 76, -4}, {side * 76, -26}, 2.2, hue::Steel);
            kit::shinyBall(sketch, {side * 76, -28}, 6, hue::Red);
            sketch.box({side * 99 - 15, -13, 30, 10}, 4, hue::Red);
        }
        sketch.box({-116, -6, 232, 13}, 6, hue::Amber);
        for (const double x : {-92.0, -64.0, -36.0, 26.0, 54.0, 82.0})
            sketch.flatPoly({{x + 4, -4.5}, {x + 14, -4.5}, {x + 8, 5.5}, {x - 2, 5.5}}, hue::Orange);
    });
    sketch.blob({{-34, -1}, {-34, -1}, {-12, -50}, {12, -50}, {34, -1}, {34, -1}}, hue::Teal);
    sketch.disc(SeesawPivot + QPointF(0, 2), 5, hue::Steel);
    sketch.flatShape(star({0, -16}, 9), hue::Cream);
}

/// Walks up the plank until it tips, turns round, and tips it back.
RatFrame tippingSeesaw(double time)
{
    const double beat = std::fmod(time, 6);
    const double along = 62 * (2 * plateau(beat, 0.2, 5.2, 2) - 1);
    const double tipped = 2 * SeesawTilt * (ramp(beat, 1.5, 2.1) - ramp(beat, 4.5, 5.1));
    const double half = std::fmod(beat, 3);
    RatPose pose = blend({.turn = 0.35}, trotting(time, 3, 13), plateau(half, 0.1, 2.2));
    pose = kit::tailRaised(kit::cheerful(pose, plateau(half, 1.5, 3)), 14 * wave(time, 1));
    pose.facing = 1 - 2 * plateau(beat, 2.7, 6, 0.3);
    pose.roll = (tipped - SeesawTilt) * pose.facing;
    pose.hop = 18 * leap(half, 2.05, 2.45);
    return kit::rolledAboutFeet({.pose = pose,
                                 .shift = SeesawPivot + kit::turned({along, -6}, tipped - SeesawTilt),
                                 .size = 0.85,
                                 .toyMotion = tipped});
}

/// Draws \a count balls side by side. \a jostle throws some of them up.
void drawBallRow(const Sketch &sketch, int count, double y, double jostle)
{
    constexpr std::array Colours{hue::Red, hue::Amber, hue::Green, hue::Violet, hue::Orange, hue::Sky, hue::Rose};
    for (int ball = 0; ball < count; ++ball) {
        const QPointF place((ball - (count - 1) / 2.0) * 25, y + 3 * wave(ball + count, 0.4));
        const double thrown = jostle * std::abs(place.x()) / 75 * (ball % 2 == 0 ? 1 : 0.4);
        kit::shinyBall(sketch, place - QPointF(0, thrown), 12.5, Colours[(ball + 3 * count) % Colours.size()]);
    }
}

/// \a motion is how high the balls are thrown, from 0 to 1.
void drawBallPit(const Sketch &sketch, Layer layer, double motion)
{
    const QRectF rim(-100, -70, 200, 28);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 102);
        sketch.oval(rim.center(), 100, 14, kit::shaded(hue::Blue, 0.35));
        drawBallRow(sketch, 5, -82, 18 * motion);
        drawBallRow(sketch, 6, -68, 32 * motion);
        return;
    }
    drawBallRow(sketch, 7, -55, 38 * motion);
    sketch.shape(kit::tubWall(rim, 46, 5), hue::Blue);
    sketch.shape(kit::tubWall(rim.adjusted(-2, 0, 2, 0), 10), hue::White);
    for (const QPointF place :
         {QPointF(-72, -21), QPointF(-37, -16), QPointF(0, -14), QPointF(37, -16), QPointF(72, -21)})
        sketch.flatShape(star(place, 10), hue::Yellow);
}

/// Dives in head first, wriggles, and bursts up again.
RatFrame divingInBalls(double time)
{
    const double beat = std::fmod(time, 4);
    const double under = plateau(beat, 0.5, 2.4, 0.4);
    const double cheer = plateau(beat, 2.1, 3.6);
    RatPose pose = kit::tailRaised(kit::cheerful(RatPose::sitting()), 20 * wave(time, 2));
    pose.turn = 0.25;
    pose.roll = 150 * under + 8 * wave(time, 3) * under;
    pose.tailCurl = kit::between(pose.tailCurl, {-60, 50}, under);
    pose.tailTip = kit::between(pose.tailTip, {-70 + 30 * wave(time, 2), 84}, under);
    pose.nearFoot += QPointF(12 * wave(time, 4), 8) * under;
    pose.farFoot += QPointF(-12 * wave(time, 4), 8) * under;
    pose.nearHand = kit::between(pose.nearHand, {-34, -112}, cheer);
    pose.farHand = kit::between(pose.farHand, {66, -112}, cheer);
    pose.hop = 70 * leap(beat, 0.25, 0.95) + 36 * leap(beat, 2, 3);
    return {.pose = pose,
            .shift = {0, -28 - 14 * under},
            .size = 0.88,
            .toyMotion = 0.7 * leap(beat, 0.8, 1.4) + leap(beat, 2.1, 2.9),
            .isInsideItem = true};
}

/// The top of the chute, \a share of the way down.
QPointF onChute(double share)
{
    return {std::lerp(-48, 110, share), std::lerp(-112, -18, ramp(share, 0, 1))};
}

void drawSlide(const Sketch &sketch, double /*motion*/)
{
    kit::groundShadow(sketch, 118);
    for (int rung = 1; rung <= 4; ++rung)
        sketch.rod({-112 + rung * 4.4, rung * -22.0}, {-84 + rung * 4.4, rung * -22.0}, 3, hue::Amber);
    sketch.rod({-112, -5}, {-90, -110}, 4, hue::Teal);
    sketch.rod({-84, -5}, {-62, -110}, 4, hue::Teal);
    sketch.rod({-40, -104}, {-32, -5}, 4, hue::Teal);
    sketch.rod({84, -16}, {84, -5}, 4, hue::Teal);
    sketch.cord({{-88, -112}, {-88, -150}, {-46, -150}, {-46, -112}}, 6, hue::Amber);
    QPainterPath chute({-90, -105});
    for (int piece = 0; piece <= 24; ++piece)
        chute.lineTo(onChute(piece / 24.0) + QPointF(-2, 7));
    sketch.painter().strokePath(chute, roundPen(QColor(hue::Ink), 22));
    sketch.painter().strokePath(chute, roundPen(QColor(hue::Red), 16));
    sketch.painter().strokePath(chute.translated(1, -3), roundPen(kit::tinted(hue::Red), 4));
}

/// Climbs the ladder, whizzes down, and runs back for another go.
RatFrame sliding(double time)
{
    const double beat = std::fmod(time, 5);
    const double climbed = ramp(beat, 0.1, 1.5);
    const double down = ramp(beat, 1.9, 3.1);
    const double back = ramp(beat, 3.4, 4.8);
    const double seated = plateau(beat, 1.4, 3.4);

    RatPose whizzing = kit::tailRaised(kit::cheerful(RatPose::sitting()));
    whizzing.chest.rx() -= 18;
    whizzing.head.rx() -= 32;
    whizzing.nearHand = {-52, -116};
    whizzing.farHand = {44, -118};
    whizzing.nearFoot = {26, -10};
    whizzing.farFoot = {42, -16};
    whizzing.earDroop = 0.4 * leap(down, 0, 1);
    RatPose pose = blend(kit::tailRaised(trotting(time, 4, 15)), whizzing, seated);
    pose.facing = 1 - 2 * plateau(beat, 3.2, 5, 0.3);
    pose.roll = -72 * plateau(beat, 0, 1.6, 0.35) + 28 * leap(down, 0, 1);

    const QPointF ladderFoot(-108, 0);
    QPointF shift = kit::between(ladderFoot, {-88, -104}, climbed);
    shift = kit::between(shift, onChute(down), ramp(beat, 1.3, 1.8));
    shift = kit::between(shift, {100, 6}, ramp(beat, 3.1, 3.4));
    shift = kit::between(shift, ladderFoot, back);
    shift.ry() -= 24 * plateau(beat, 0, 1.2, 0.35);
    return kit::rolledAboutFeet({.pose = pose, .shift = shift, .size = 0.8});
}

/// \a motion runs from 0 to 1 as the ball is picked up, dunked, and bounces home.
QPointF basketballAt(double motion)
{
    const double fall = std::clamp((motion - 0.5) / 0.16, 0.0, 1.0);
    const double height = 34 * ramp(motion, 0.05, 0.2) + 122 * ramp(motion, 0.3, 0.46) - 156 * fall * fall +
                          44 * leap(motion, 0.66, 0.82) + 14 * leap(motion, 0.82, 0.92);
    return {-42 + 42 * (ramp(motion, 0.34, 0.52) - ramp(motion, 0.66, 1)), -17 - height};
}

void drawHoop(const Sketch &sketch, Layer layer, double motion)
{
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 62);
        sketch.rod({0, -140}, {0, -12}, 4.5, hue::Slate);
        sketch.blob({{-30, -1}, {-30, -1}, {-24, -20}, {24, -20}, {30, -1}, {30, -1}}, hue::Blue);
        sketch.box({-56, -213, 112, 80}, 12, hue::Blue);
        sketch.flatBox({-49, -206, 98, 66}, 7, hue::White);
        sketch.painter().strokePath(roundedBox({-22, -184, 44, 36}, 2), roundPen(QColor(hue::Red), 4));
        return;
    }
    sketch.placed(basketballAt(motion), 360 * ramp(motion, 0.5, 1), 1, [&] {
        sketch.disc({}, 16, hue::Orange);
        sketch.line({{-16, 0}, {16, 0}}, 1.8);
        sketch.line({{0, -16}, {0, 16}}, 1.8);
        for (const double side : {-1.0, 1.0})
            sketch.line({{side * 11, -11}, {side * 4, 0}, {side * 11, 11}}, 1.8);
    });
    QPainterPath net;
    const double hem = -106 + 9 * leap(motion, 0.54, 0.66);
    for (const QLineF strand : {QLineF(25, 0, 16, 0), QLineF(25, 0, 0, 0), QLineF(9, 0, 16, 0), QLineF(9, 0, -14, 0)}) {
        for (const double side : {-1.0, 1.0}) {
            net.moveTo(side * strand.x1(), -142);
            net.lineTo(side * strand.x2(), hem);
        }
    }
    sketch.painter().strokePath(net, roundPen(QColor(hue::Ink), 4.6));
    sketch.painter().strokePath(net, roundPen(QColor(hue::White), 2.2));
    sketch.rod({-27, -144}, {27, -144}, 3, hue::Red);
}

RatFrame dunking(double time)
{
    const double motion = kit::during(std::fmod(time, 4.6), 0.7, 4.5);
    const double air = leap(motion, 0.3, 0.66);
    const double hold = plateau(motion, 0, 0.56, 0.06);
    RatPose pose = blend(RatPose::sitting(), RatPose::rearing(), plateau(motion, 0.24, 0.95, 0.1));
    pose = kit::tailDangling(kit::cheerful(pose, plateau(motion, 0.3, 1, 0.1)), 0.7 * air);
    const double stoop = plateau(motion, 0, 0.18, 0.06);
    pose.chest += QPointF(16, 22) * stoop;
    pose.head += QPointF(4, 26) * stoop - QPointF(22, 0) * air;
    pose.turn = 0.4;
    pose.hop = 14 * leap(motion, 0.74, 0.84);
    RatFrame frame{.pose = pose, .shift = {-88 + 26 * air, 2 - 76 * air}, .toyMotion = motion, .isInsideItem = true};
    const QPointF ball = kit::reaching(frame, basketballAt(std::min(motion, 0.5)));
    frame.pose.nearHand = kit::between(pose.nearHand, ball + QPointF(-26, 14), hold);
    frame.pose.farHand = kit::between(pose.farHand, ball + QPointF(-14, 20), hold);
    return frame;
}

/// \a motion is how far the mat is pressed down.
void drawTrampoline(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 92);
    for (const QPointF foot : {QPointF(-80, -7), QPointF(80, -7), QPointF(-40, 1), QPointF(40, 1)}) {
        sketch.rod({foot.x() * 0.94, -32}, foot, 3, hue::Steel);
        sketch.oval(foot, 8, 4, hue::Slate);
    }
    if (motion > 0)
        sketch.oval({0, -26}, 50, 6 + motion, hue::Night);
    sketch.shape(kit::tubWall({-91, -58, 182, 36}, 7), kit::shaded(hue::Green));
    sketch.oval({0, -40}, 91, 18, hue::Lime);
    for (int pad = 0; pad < 10; ++pad) {
        const QPointF outward = kit::turned({1, 0}, pad * 36 + 18);
        sketch.line({{0, -40}, {outward.x() * 86, outward.y() * 15.5 - 40}}, 3, hue::White);
    }
    sketch.oval({0, -40}, 70, 11.5, mix(hue::Night, hue::Blue, 0.3));
    sketch.flatOval({0, -40 + motion / 3}, 26, 5, hue::Yellow);
    sketch.flatOval({0, -40 + motion / 3}, 17, 2.8, mix(hue::Night, hue::Blue, 0.3));
}

/// A small bounce, a somersault and a star jump.
RatFrame trampolining(double time)
{
    const double beat = std::fmod(time, 3);
    const double height = bounce(time, 1);
    const double spread = leap(beat, 2, 3);
    const double squash = std::max(1 - 4 * height, 0.0);
    RatPose pose = kit::tailRaised(kit::cheerful(RatPose::sitting()), 20 * wave(time, 1));
    pose.turn = 0.2;
    pose.chest.ry() += 10 * squash;
    pose.head.ry() += 16 * squash;
    pose.nearHand = kit::between(pose.nearHand, {-44, -114}, spread);
    pose.farHand = kit::between(pose.farHand, {70, -114}, spread);
    pose.nearFoot += QPointF(-30, 4) * spread;
    pose.farFoot += QPointF(18, -10) * spread;
    pose.earDroop = 0.5 * (1 - height);
    pose.roll = std::remainder(-360 * ramp(beat, 1.1, 1.9), 360);
    pose.hop = (beat < 1 ? 50 : 86) * height;
    return {.pose = pose, .shift = {2, -39 + 6 * squash}, .size = 0.9, .toyMotion = 12 * squash};
}

constexpr std::array Playground{
    ItemArt{ItemKind::Rope, kit::behindRat<drawRope>, climbingRope},
    ItemArt{ItemKind::Swing, kit::behindRat<drawSwing>, ridingSwing},
    ItemArt{ItemKind::Seesaw, kit::behindRat<drawSeesaw>, tippingSeesaw},
    ItemArt{ItemKind::BallPit, drawBallPit, divingInBalls},
    ItemArt{ItemKind::Slide, kit::behindRat<drawSlide>, sliding},
    ItemArt{ItemKind::Hoop, drawHoop, dunking},
    ItemArt{ItemKind::Trampoline, kit::behindRat<drawTrampoline>, trampolining},
};

} // namespace

std::span<const ItemArt> playgroundArt()
{
    return Playground;
}

} // namespace ratcade::pet
