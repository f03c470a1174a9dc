#include "widgets/rps/art/acting.h"

namespace ratcade::rps::cast {
namespace {

constexpr EnumMap<Pose, Expression> Expressions{
    {Pose::Ready, {}},
    {Pose::Pleased, {.eyes = EyeShape::Happy, .mouth = MouthShape::Grin, .worry = 6, .browLift = 0.1, .blush = 0.6}},
    {Pose::Glum, {.mouth = MouthShape::Frown, .lid = 0.34, .worry = 20, .gaze = {-0.1, 0.28}, .blush = 0}},
    {Pose::Smug,
     {.mouth = MouthShape::Smirk, .lid = 0.5, .worry = -5, .browLift = -0.1, .quirk = 0.5, .gaze = {-0.3, 0.15}}},
    {Pose::Rattled, {.mouth = MouthShape::Wobble, .worry = 24, .browLift = 0.2, .pupil = 0.3, .gaze = {}, .blush = 0}},
    {Pose::Fooled,
     {.mouth = MouthShape::Gasp,
      .worry = 8,
      .browLift = 0.35,
      .quirk = -0.4,
      .pupil = 0.4,
      .gaze = {-0.4, 0},
      .blush = 0.95}},
    {Pose::Tense,
     {.mouth = MouthShape::Gritted,
      .lid = 0.32,
      .worry = -22,
      .browLift = -0.2,
      .pupil = 0.5,
      .gaze = {-0.25, 0.15},
      .blush = 0}},
    {Pose::Triumphant,
     {.eyes = EyeShape::Starry, .mouth = MouthShape::Laugh, .worry = 6, .browLift = 0.3, .blush = 0.7}},
    {Pose::Beaten, {.eyes = EyeShape::Weeping, .mouth = MouthShape::Wail, .worry = 24, .browLift = -0.25, .blush = 0}},
};

constexpr Reach FistReady{{62, -32}, {72, -66}};
constexpr Reach OnTable{{58, -24}, {28, -15}};
constexpr Reach Waving{{68, -62}, {78, -100}, true};
constexpr Reach OnChest{{62, -32}, {28, -42}};
constexpr Reach UnderCheek{{60, -26}, {48, -76}};
constexpr Reach FoldedUnder{{54, -36}, {-18, -46}};
constexpr Reach FoldedOver{{54, -28}, {-18, -30}};
constexpr Reach ClutchingHead{{80, -82}, {63, -120}, true};
constexpr Reach FlungOut{{60, -42}, {82, -68}, true};
constexpr Reach Recoiling{{52, -30}, {66, -64}, true};
constexpr Reach Clenched{{54, -22}, {24, -48}};
constexpr Reach Cheering{{72, -92}, {82, -138}, true};
constexpr Reach Limp{{58, -36}, {72, -31}, true};
constexpr Reach Surrendering{{66, -38}, {76, -68}};

constexpr EnumMap<Pose, Stance> Stances{
    {Pose::Ready, {.left = FistReady, .right = OnTable}},
    {Pose::Pleased, {.lean = -2, .sink = -2, .tilt = -6, .droop = -0.15, .left = Waving, .right = OnChest}},
    {Pose::Glum, {.sink = 5, .tilt = 9, .nod = {2, 8}, .droop = 0.6, .left = OnTable, .right = UnderCheek}},
    {Pose::Smug, {.lean = 4, .tilt = 5, .nod = {0, -2}, .left = FoldedUnder, .right = FoldedOver}},
    {Pose::Rattled,
     {.sink = 3, .tilt = -3, .nod = {0, 3}, .droop = 0.35, .left = ClutchingHead, .right = ClutchingHead}},
    {Pose::Fooled, {.lean = 7, .tilt = 2, .nod = {0, -3}, .droop = -0.3, .left = FlungOut, .right = Recoiling}},
    {Pose::Tense,
     {.lean = -4, .sink = 4, .tilt = 2, .nod = {-2, 8}, .droop = 0.2, .left = Clenched, .right = Clenched}},
    {Pose::Triumphant, {.sink = -4, .tilt = 3, .nod = {0, -1}, .droop = -0.25, .left = Cheering, .right = Cheering}},
    {Pose::Beaten, {.sink = 18, .tilt = -11, .nod = {-5, 16}, .droop = 1, .left = Limp, .right = Surrendering}},
};

} // namespace

Act actOf(Pose pose, std::optional<Throw> sign)
{
    return {pose, Expressions[pose], Stances[pose], sign};
}

} // namespace ratcade::rps::cast
