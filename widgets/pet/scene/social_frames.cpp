// What rats do with each other, and with a toy in the player's hand. The other rat or the toy is to the right.

#include "widgets/pet/scene/rat_frame.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {

RatFrame pouncing(double time)
{
    const double air = leap(time, 0.1, PounceSeconds);
    RatPose pose = blend(RatPose::lying(), RatPose::rearing(), plateau(time, 0.05, PounceSeconds, 0.22));
    pose.hop = 120 * air;
    pose.nearHand += QPointF(34, -80) * air;
    pose.farHand += QPointF(30, -92) * air;
    pose.tailTip.ry() += 30 * air;
    pose.delight = 1;
    pose.mouthOpen = air;
    return {pose};
}

RatFrame nudging(double time)
{
    const double push = leap(time, 0, 0.5);
    RatPose pose;
    pose.chest += QPointF(12, 4) * push;
    pose.head += QPointF(22, 16) * push;
    pose.nod = 18 - 40 * ramp(time, 0.2, 0.45);
    pose.turn = 0.8;
    pose.farHand += QPointF(26, -16) * push;
    pose.delight = 1;
    return {pose};
}

RatFrame nuzzling(double time)
{
    RatPose pose;
    pose.head += QPointF(3 + 3 * wave(time, 1.2), -4);
    pose.turn = 0.85;
    pose.nod = -10 + 6 * wave(time, 0.8);
    pose.sniff = bounce(time, 5);
    pose.farHand += QPointF(2, -18);
    pose.eyesOpen = 1 - plateau(time, 1.3, 3.2);
    pose.delight = 1;
    return {.pose = pose, .emote = time > 1.3 ? Emote::Hearts : Emote::None};
}

/// Two rats that are not sure of each other stand up and paddle with their paws.
RatFrame boxing(double time)
{
    const double jab = wave(time, 2.6);
    RatPose pose = RatPose::rearing();
    pose.head += QPointF(-16, 4);
    pose.nod = -22;
    pose.nearHand = {58 + 14 * jab, -112 - 8 * jab};
    pose.farHand = {62 - 14 * jab, -122 + 8 * jab};
    pose.worry = 0.6;
    pose.earDroop = 0.55;
    pose.mouthOpen = 0.4;
    pose.tailTip.ry() -= 30 + 24 * wave(time, 2);
    return {pose};
}

RatFrame protesting(double time)
{
    RatPose pose = RatPose::sitting();
    pose.turn = 0.2 + 0.25 * wave(time, 0.7);
    pose.nearHand = {-30, -104 + 6 * wave(time, 2)};
    pose.farHand = {62, -106 - 6 * wave(time, 2)};
    pose.hop = 22 * leap(time, 0.1, 0.5);
    pose.eyesBulge = 0.9;
    pose.mouthOpen = 0.8;
    pose.worry = 0.5;
    return {pose};
}

RatFrame groomingOther(double time)
{
    const double nibble = bounce(time, 4);
    RatPose pose = blend({}, RatPose::sitting(), 0.7);
    pose.head += QPointF(22 + 8 * wave(time, 0.4), -2 + 4 * nibble);
    pose.nod = 26;
    pose.turn = 0.7;
    pose.nearHand = {66, -84 + 5 * wave(time, 2)};
    pose.farHand = {88, -90 - 5 * wave(time, 2)};
    pose.eyesOpen = 0;
    pose.delight = 0.8;
    pose.mouthOpen = 0.35 * nibble;
    return {pose};
}

RatFrame pinning(double time)
{
    RatPose pose = blend({}, RatPose::rearing(), 0.55 + 0.1 * wave(time, 1.5));
    pose.head.rx() += 14;
    pose.nod = 18;
    pose.turn = 0.45;
    pose.nearHand = {60, -84 + 9 * wave(time, 3)};
    pose.farHand = {84, -88 - 9 * wave(time, 3)};
    pose.hop = 12 * bounce(time, 1.5);
    pose.tailTip += QPointF(20 * wave(time, 1.5), -50);
    pose.delight = 1;
    pose.mouthOpen = 0.8;
    return {pose};
}

/// On its back, laughing and kicking.
RatFrame wriggling(double time)
{
    RatPose pose;
    pose.facing = -1;
    pose.roll = 172 + 7 * wave(time, 1.5);
    pose.head.ry() += 14;
    pose.turn = 0.3;
    pose.nearHand += QPointF(10 * wave(time, 3), 12);
    pose.farHand += QPointF(-10 * wave(time, 3), 14);
    pose.nearFoot += QPointF(0, 10 + 8 * wave(time, 3));
    pose.farFoot += QPointF(0, 10 - 8 * wave(time, 3));
    pose.tailBend = {-120, -70};
    pose.tailCurl = {-170, -90};
    pose.tailTip = {-190, -40 + 20 * wave(time, 2)};
    pose.eyesOpen = 0;
    pose.delight = 1;
    pose.mouthOpen = 1;
    return {.pose = pose, .emote = Emote::Sparkles};
}

RatFrame sprawling(double /*time*/)
{
    RatPose pose = RatPose::lying();
    pose.head += QPointF(-8, -16);
    pose.turn = 0.25;
    pose.nod = 12;
    pose.eyesOpen = 0;
    pose.earDroop = 0.4;
    pose.mouthOpen = 0.3;
    return {pose};
}

RatFrame pilingOn(double time)
{
    RatFrame frame = sprawling(time);
    frame.pose.roll = -6;
    frame.pose.mouthOpen = 0;
    frame.pose.tailCurl = {-170, 10};
    frame.pose.tailTip = {-186, 52};
    frame.shift = {-20, -54};
    frame.emote = Emote::Snores;
    return frame;
}

} // namespace ratcade::pet
