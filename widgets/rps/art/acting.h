#pragma once

#include "widgets/rps/art/character_painter.h"

/// What each pose asks of a face and a body, whoever's they are.
namespace ratcade::rps::cast {

enum class EyeShape { Open, Happy, Starry, Weeping };
enum class MouthShape { Smile, Grin, Frown, Smirk, Wobble, Gasp, Gritted, Laugh, Wail };

struct Expression
{
    EyeShape eyes = EyeShape::Open;
    MouthShape mouth = MouthShape::Smile;
    double lid = 0;           ///< The share of the eye that is covered.
    double worry = 0;         ///< Degrees by which the inner ends of brows and lids rise. A scowl is negative.
    double browLift = 0;      ///< In eye radii.
    double quirk = 0;         ///< How much higher the right brow is than the left, in eye radii.
    double pupil = 0.66;      ///< In eye radii.
    QPointF gaze{-0.2, 0.05}; ///< In eye radii.
    double blush = 0.35;
};

/// Where an arm goes on a figure of middling build. For either arm, x grows outward.
struct Reach
{
    QPointF elbow;
    QPointF paw;
    bool isOpen = false;
};

struct Stance
{
    double lean = 0;  ///< Of the whole figure, in degrees clockwise.
    double sink = 0;  ///< How far it slides down behind the table.
    double tilt = 0;  ///< Of the head, in degrees clockwise.
    QPointF nod;      ///< How far the head moves on the shoulders.
    double droop = 0; ///< Of ears, tails and crests: 1 is limp, and below 0 is perked up.
    Reach left;       ///< As the viewer sees it.
    Reach right;
};

struct Act
{
    Pose pose = Pose::Ready;
    Expression face;
    Stance stance;
    std::optional<Throw> sign;
};

Act actOf(Pose pose, std::optional<Throw> sign = {});

} // namespace ratcade::rps::cast
