#include "widgets/pet/scene/rat_frame.h"
#include "widgets/theme/easing.h"

// How the rat plays with each toy. It faces right, and its shift is from the middle of the toy's foot.

namespace ratcade::pet {
namespace {

RatPose withTailUp(RatPose pose)
{
    pose.tailBend = {-74, -20};
    pose.tailCurl = {-70, -70};
    pose.tailTip = {-46, -92};
    return pose;
}

RatPose beaming(RatPose pose)
{
    pose.delight = 1;
    pose.mouthOpen = 0.7;
    return pose;
}

/// Scurries in at one end, peeks out of the other, and backs in again.
RatFrame throughTube(double time)
{
    const double peek = plateau(std::fmod(time, 4), 1, 3.4, 0.5);
    RatPose pose = blend(trotting(time, 4, 14), beaming({.turn = 0.3}), peek);
    pose.head.ry() += 10;
    return {.pose = pose,
            .shift = {-84 + 56 * ramp(time, 0, 0.7) + 84 * peek, -5},
            .size = 0.92,
            .toyMotion = 2 * wave(time, 4) * (1 - peek),
            .isInsideItem = true};
}

RatFrame swinging(double time)
{
    const double swing = wave(time, 0.5);
    RatPose pose = beaming(RatPose::lying());
    pose.head.ry() -= 22;
    pose.turn = 0.25;
    pose.eyesOpen = 0;
    pose.roll = -5 * swing;
    pose.tailBend = {-110, -40};
    pose.tailCurl = {-120, 10};
    pose.tailTip = {-108 - 14 * swing, 56};
    return {.pose = pose, .shift = {-4 + 12 * swing, -70}, .size = 0.9, .toyMotion = 16 * swing, .isInsideItem = true};
}

RatFrame peekaboo(double time)
{
    const double up = plateau(std::fmod(time, 2.8), 0.7, 2.5, 0.25);
    RatPose pose = withTailUp(beaming(RatPose::sitting()));
    pose.turn = 0.35 * wave(time, 0.7);
    return {.pose = pose,
            .shift = {-8, -8 - 54 * up},
            .size = 0.92,
            .toyMotion = 3 * wave(time, 4) * (1 - up),
            .isInsideItem = true};
}

RatFrame batting(double time)
{
    const double swipe = std::max(wave(time, 1.1), 0.0);
    RatPose pose = beaming(blend({}, RatPose::sitting(), 0.45));
    pose.nearHand = QPointF(44, -36) + QPointF(36, -22) * swipe;
    pose.farHand = {46, -8};
    pose.chest.rx() += 8 * swipe;
    pose.head.rx() += 8 * swipe;
    return {.pose = pose, .shift = {-62, 4}, .toyMotion = 12 + 12 * wave(time, 1.1, -0.2)};
}

RatFrame gnawing(double time)
{
    const double bite = bounce(time, 4.5);
    RatPose pose = RatPose::sitting();
    pose.head = {24, -112 + 5 * bite};
    pose.nod = 18;
    pose.turn = 0.25;
    pose.mouthOpen = 0.6 * bite;
    pose.eyesOpen = 0;
    pose.delight = 1;
    pose.nearHand = {-4, -66};
    pose.farHand = {62, -70};
    return {.pose = pose, .shift = {-14, -12}, .toyMotion = 2.5 * wave(time, 4.5), .isInsideItem = true};
}

RatFrame bouncing(double time)
{
    const double height = bounce(time, 1.3);
    RatPose pose = beaming(RatPose::sitting());
    pose.turn = 0.2;
    pose.nearHand += QPointF(-40, -20) * height;
    pose.farHand += QPointF(20, -34) * height;
    pose.hop = 70 * height;
    pose.earDroop = 0.5 * (1 - height);
    return {.pose = pose, .shift = {8, -28}, .toyMotion = 12 * std::max(1 - 3 * height, 0.0), .isInsideItem = true};
}

RatFrame wheeling(double time)
{
    RatPose pose = beaming(trotting(time, 4, 22));
    pose.roll = -7;
    pose.hop = 5 * bounce(time, 4);
    pose.tailBend = {-118, -50};
    pose.tailCurl = {-112, -130};
    pose.tailTip = {-56, -142 + 6 * wave(time, 2)};
    return {.pose = pose, .shift = {-10, -30}, .size = 1.1, .toyMotion = 170 * time, .isInsideItem = true};
}

/// Hangs on to a leaf and tugs.
RatFrame tugging(double time)
{
    const double tug = 0.5 + 0.5 * wave(time, 1.4);
    RatPose pose = RatPose::rearing();
    pose.chest.rx() -= 9 * tug;
    pose.head += QPointF(-14, 3) * tug;
    pose.nod = -8;
    pose.nearHand = {52 - 10 * tug, -128};
    pose.farHand = {62 - 10 * tug, -136};
    pose.eyesOpen = 1 - tug;
    pose.mouthOpen = 0.3;
    return {.pose = pose, .shift = {-46, -12}, .toyMotion = -3.5 * tug};
}

/// Runs on top of the roll like a lumberjack on a log.
RatFrame logRolling(double time)
{
    RatPose pose = beaming(trotting(time, 3.5, 14));
    pose.roll = 7 * wave(time, 0.9);
    pose.nearFoot.rx() += 14;
    pose.nearHand.rx() -= 8;
    pose.tailTip.ry() -= 36 * wave(time, 0.9);
    return {.pose = pose, .shift = {58, -97}, .size = 0.92, .toyMotion = 7 + 7 * wave(time, 1.8)};
}

RatFrame pushing(double time)
{
    const double push = 14 * wave(time, 0.55);
    const RatPose legs = trotting(time, 2.6, 11);
    RatPose pose = beaming(blend({}, RatPose::rearing(), 0.6));
    pose.nearFoot = legs.nearFoot + QPointF(8, 0);
    pose.farFoot = legs.farFoot + QPointF(8, 0);
    pose.nearHand = {62, -76 + 6 * wave(time, 2.6)};
    pose.farHand = {70, -88 - 6 * wave(time, 2.6)};
    pose.nod = 0;
    return {.pose = pose, .shift = {-124 + push, 2}, .toyMotion = push};
}

RatFrame wavingFromWindow(double time)
{
    RatPose pose = withTailUp(beaming(RatPose::sitting()));
    pose.turn = 0.1;
    pose.head = {10, -124};
    pose.nod = 7 * wave(time, 0.6);
    pose.farHand = {58 + 8 * wave(time, 2.2), -108};
    return {.pose = pose, .shift = {20, -6}, .size = 0.9, .toyMotion = 1, .isInsideItem = true};
}

/// Looks out of one door and then of the other.
RatFrame exploring(double time)
{
    const double across = plateau(std::fmod(time, 4.4), 1.6, 4.4, 0.6);
    RatPose pose = beaming({.facing = 0.12, .turn = 1});
    pose.head.ry() += 16;
    pose.nod = 60 * wave(time, 0.7);
    pose.sniff = bounce(time, 4);
    pose.hop = 4 * bounce(time, 5) * leap(across, 0, 1);
    return {.pose = pose, .shift = {-58 + 112 * across, -4}, .size = 0.86, .isInsideItem = true};
}

constexpr EnumMap<Toy, RatFrame (*)(double)> ToyAnimations{
    {Toy::CardboardTube, throughTube},
    {Toy::Hammock, swinging},
    {Toy::PaperBag, peekaboo},
    {Toy::String, batting},
    {Toy::Rawhide, gnawing},
    {Toy::BeanBag, bouncing},
    {Toy::ExerciseWheel, wheeling},
    {Toy::AppleStick, tugging},
    {Toy::ToiletPaper, logRolling},
    {Toy::Bottle, pushing},
    {Toy::Dollhouse, wavingFromWindow},
    {Toy::BoxMaze, exploring},
};

} // namespace

RatFrame toyFrame(Toy toy, double time)
{
    return ToyAnimations[toy](time);
}

} // namespace ratcade::pet
