#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet {

RatPose RatPose::sitting()
{
    return {.hip{-14, -47},
            .chest{4, -88},
            .head{16, -132},
            .nearHand{24, -74},
            .farHand{44, -78},
            .nearFoot{-12, -5},
            .farFoot{22, -7},
            .tailBend{-110, 16},
            .tailCurl{-180, 4},
            .tailTip{-150, -62},
            .turn = 0.42};
}

RatPose RatPose::rearing()
{
    return {.hip{-12, -56},
            .chest{6, -112},
            .head{18, -158},
            .nearHand{36, -100},
            .farHand{52, -108},
            .nearFoot{-14, -5},
            .farFoot{14, -7},
            .tailBend{-90, 14},
            .tailCurl{-150, 2},
            .tailTip{-196, -12},
            .turn = 0.68,
            .nod = -28};
}

RatPose RatPose::lying()
{
    return {.hip{-40, -44},
            .chest{18, -33},
            .head{60, -38},
            .nearHand{40, -3},
            .farHand{84, -5},
            .nearFoot{-30, -3},
            .farFoot{-16, -6},
            .tailBend{-130, 4},
            .tailCurl{-170, -14},
            .tailTip{-222, -3},
            .turn = 0.5};
}

RatPose RatPose::curledUp()
{
    return {.hip{-20, -47},
            .chest{16, -40},
            .head{40, -36},
            .nearHand{14, -4},
            .farHand{44, -8},
            .nearFoot{-28, -4},
            .farFoot{-10, -8},
            .tailBend{-118, 22},
            .tailCurl{-10, 22},
            .tailTip{84, 2},
            .turn = 0.36,
            .nod = 10,
            .eyesOpen = 0,
            .earDroop = 0.3};
}

RatPose RatPose::showing(Mood mood)
{
    RatPose pose;
    switch (mood) {
    case Mood::Ill:
        pose = lying();
        pose.eyesOpen = 0.45;
        pose.worry = 1;
        pose.earDroop = 1;
        break;
    case Mood::Hungry:
        pose = sitting();
        pose.nearHand = {30, -88};
        pose.farHand = {42, -90};
        pose.turn = 0.25;
        pose.nod = -8;
        pose.worry = 0.8;
        pose.eyesBulge = 0.35;
        pose.mouthOpen = 0.4;
        break;
    case Mood::Sad:
        pose = sitting();
        pose.chest = {12, -74};
        pose.head = {36, -100};
        pose.nearHand = {26, -40};
        pose.farHand = {44, -46};
        pose.tailCurl = {-150, -8};
        pose.tailTip = {-196, -2};
        pose.nod = 18;
        pose.eyesOpen = 0.7;
        pose.worry = 1;
        pose.earDroop = 0.85;
        break;
    case Mood::Content:
        break;
    case Mood::Joyful:
        pose = sitting();
        pose.nod = -8;
        pose.delight = 1;
        pose.mouthOpen = 0.7;
        break;
    }
    return pose;
}

RatPose blend(const RatPose &from, const RatPose &to, double share)
{
    RatPose pose;
    for (const auto point :
         {&RatPose::hip, &RatPose::chest, &RatPose::head, &RatPose::nearHand, &RatPose::farHand, &RatPose::nearFoot,
          &RatPose::farFoot, &RatPose::tailBend, &RatPose::tailCurl, &RatPose::tailTip, &RatPose::gaze})
        pose.*point = from.*point + (to.*point - from.*point) * share;
    for (const auto number : {&RatPose::facing, &RatPose::turn, &RatPose::nod, &RatPose::hop, &RatPose::roll,
                              &RatPose::breath, &RatPose::eyesOpen, &RatPose::eyesBulge, &RatPose::delight,
                              &RatPose::worry, &RatPose::earDroop, &RatPose::mouthOpen, &RatPose::sniff})
        pose.*number = from.*number + (to.*number - from.*number) * share;
    return pose;
}

} // namespace ratcade::pet
