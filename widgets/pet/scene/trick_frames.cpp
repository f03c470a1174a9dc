#include "widgets/pet/scene/rat_frame.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

RatFrame spin(double time)
{
    const double turns = 2 * ramp(time, 0.1, 2.1);
    RatPose pose = trotting(time, 4, 14);
    pose.facing = wave(turns, 1, 0.25);
    return {.pose = pose, .shift = QPointF(30, 0) * wave(turns, 1)};
}

RatFrame highFive(double time)
{
    const double reach = plateau(time, 0.2, 1.7, 0.35);
    RatPose pose = blend(RatPose::sitting(), RatPose::rearing(), 0.7 * reach);
    pose.turn = 0.2;
    pose.nod = -6;
    pose.farHand += QPointF(30, -60) * reach;
    pose.hop = 26 * leap(time, 0.55, 1.05);
    return {.pose = pose, .emote = time > 0.7 ? Emote::Sparkles : Emote::None};
}

RatFrame dance(double time)
{
    const double sway = wave(time, 1.1);
    RatPose pose = RatPose::rearing();
    pose.turn = 0.25 * sway;
    pose.nod = 10 * sway;
    pose.roll = 9 * sway;
    pose.hop = 9 * bounce(time, 2.2);
    pose.nearHand = {-36, -116 - 26 * sway};
    pose.farHand = {58, -116 + 26 * sway};
    pose.nearFoot.ry() -= 12 * std::max(sway, 0.0);
    pose.farFoot.ry() -= 12 * std::max(-sway, 0.0);
    pose.tailTip.ry() -= 30 + 30 * sway;
    pose.eyesOpen = 0;
    return {.pose = pose, .emote = Emote::Notes};
}

RatPose tucked()
{
    RatPose pose = RatPose::curledUp();
    pose.tailBend = {-104, -20};
    pose.tailCurl = {-80, -112};
    pose.tailTip = {-10, -104};
    return pose;
}

/// Rolls on to its back, waves its paws in the air, and rolls on.
RatFrame rollOver(double time)
{
    const double onBack = plateau(time, 0.7, 2.2);
    RatPose pose = blend({}, tucked(), plateau(time, 0, 2.9) * (1 - 0.6 * onBack));
    pose.roll = 180 * (ramp(time, 0.2, 0.9) + ramp(time, 2, 2.7));
    pose.hop = 10 * plateau(time, 0.2, 2.7, 0.3);
    pose.tailTip = blend(pose, tucked(), onBack).tailTip;
    pose.nearHand += QPointF(8 * wave(time, 3), 12) * onBack;
    pose.farHand += QPointF(-8 * wave(time, 3), 12) * onBack;
    pose.nearFoot += QPointF(0, 8 + 6 * wave(time, 3)) * onBack;
    return {.pose = pose, .shift = {-45 + pose.roll / 4, 0}};
}

/// The ball bounces away; the rat runs after it, brings it back and sits up with it.
RatFrame fetch(double time)
{
    constexpr double Distance = 190;
    const double out = ramp(time, 0.5, 1.5) - ramp(time, 1.9, 2.9);
    const double sits = ramp(time, 2.8, 3.2);
    RatPose pose = blend(trotting(time, 4, 20), RatPose::sitting(), sits);
    pose.facing = 1 - 2 * plateau(time, 1.6, 3.3);
    const QPointF held(pose.facing * (pose.head.x() + 50 - 26 * sits), pose.head.y() + 40 + 14 * sits);
    const double rolled = 1 - std::pow(1 - std::min(time / 1.2, 1.0), 2);
    const QPointF loose(110 + Distance * (rolled - out), -16 - 70 * bounce(time, 2.5) * (1 - rolled));
    return {.pose = pose, .shift = {Distance * (out - 0.3), 0}, .ball = loose + (held - loose) * ramp(time, 1.4, 1.6)};
}

RatFrame somersault(double time)
{
    const double air = leap(time, 0.5, 1.5);
    RatPose pose = blend(blend(RatPose::sitting(), RatPose::lying(), plateau(time, 0, 0.7)), tucked(),
                         plateau(time, 0.6, 1.5, 0.2));
    pose.hop = 150 * air;
    pose.roll = -360 * ramp(time, 0.5, 1.5);
    const double flourish = ramp(time, 1.5, 1.8);
    pose.nearHand += QPointF(-58, -34) * flourish;
    pose.farHand += QPointF(24, -36) * flourish;
    return {.pose = pose, .emote = time > 1.5 ? Emote::Sparkles : Emote::None};
}

constexpr EnumMap<Trick, RatFrame (*)(double)> TrickAnimations{
    {Trick::Spin, spin},         {Trick::HighFive, highFive}, {Trick::Dance, dance},
    {Trick::RollOver, rollOver}, {Trick::Fetch, fetch},       {Trick::Somersault, somersault},
};

} // namespace

RatFrame trickFrame(Trick trick, double time)
{
    RatFrame frame = TrickAnimations[trick](time);
    frame.pose.delight = 1;
    frame.pose.mouthOpen = 0.7;
    return frame;
}

} // namespace ratcade::pet
