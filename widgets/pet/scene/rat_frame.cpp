#include "widgets/pet/scene/rat_frame.h"

#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

RatFrame stand(double time)
{
    RatPose pose;
    pose.turn += 0.12 * wave(time, 0.17);
    return {.pose = pose, .attention = 1};
}

RatFrame sit(double time)
{
    RatPose pose = RatPose::sitting();
    pose.turn += 0.2 * wave(time, 0.15);
    pose.nod = 5 * wave(time, 0.23);
    return {.pose = pose, .attention = 1};
}

RatFrame sniff(double time)
{
    RatPose pose;
    const double down = 0.5 + 0.5 * wave(time, 0.4);
    pose.head += QPointF(10, 18) * down;
    pose.chest += QPointF(4, 5) * down;
    pose.turn = 0.72;
    pose.nod = -16 + 30 * down;
    pose.sniff = bounce(time, 5);
    pose.nearHand += QPointF(4, -16) * (1 - down);
    return {.pose = pose, .attention = 0.4};
}

RatFrame run(double time)
{
    RatPose pose = trotting(time, 4, 24);
    const double reach = wave(time, 4);
    pose.hip.rx() -= 5 * reach;
    pose.chest.rx() += 6 * reach;
    pose.head += QPointF(8 + 5 * reach, 5);
    pose.hop = 9 * bounce(time, 4);
    pose.earDroop = 0.3;
    pose.tailCurl = {-170, -36};
    pose.tailTip = {-218, -34 + 12 * reach};
    return {pose};
}

RatFrame rear(double time)
{
    RatPose pose = RatPose::rearing();
    pose.head.rx() += 5 * wave(time, 0.5);
    pose.turn += 0.18 * wave(time, 0.5);
    pose.sniff = bounce(time, 4);
    return {.pose = pose, .attention = 0.5};
}

RatFrame groom(double time)
{
    RatPose pose = RatPose::sitting();
    const QPointF wipe(9 * wave(time, 2.2), 13 * wave(time, 2.2, 0.25));
    pose.head = {20, -120 + 2.5 * wave(time, 2.2)};
    pose.turn = 0.3;
    pose.nod = 14;
    pose.nearHand = QPointF(16, -112) + wipe;
    pose.farHand = QPointF(54, -108) + QPointF(-wipe.x(), wipe.y());
    pose.eyesOpen = 0;
    pose.delight = 0.8;
    pose.earDroop = 0.25 * bounce(time, 2.2);
    return {pose};
}

RatFrame dig(double time)
{
    RatPose pose;
    pose.hip.ry() -= 9;
    pose.chest += QPointF(0, 9);
    pose.head += QPointF(4, 20);
    pose.nod = 16;
    pose.nearHand += QPointF(14 * wave(time, 4), -10 * bounce(time, 4));
    pose.farHand += QPointF(-14 * wave(time, 4), -10 * bounce(time + 0.125, 4));
    pose.tailCurl = {-170, -60};
    pose.tailTip = {-150 + 16 * wave(time, 2), -120};
    return {pose};
}

RatFrame stretch(double time)
{
    const double amount = plateau(time, 0.1, 2.2, 0.6);
    RatPose pose;
    pose.hip += QPointF(-8, -10) * amount;
    pose.chest += QPointF(8, 9) * amount;
    pose.head += QPointF(10, 8) * amount;
    pose.nearHand.rx() += 36 * amount;
    pose.farHand.rx() += 38 * amount;
    pose.nod = -26 * amount;
    pose.mouthOpen = amount;
    pose.eyesOpen = 1 - amount;
    pose.earDroop = 0.5 * amount;
    return {pose};
}

RatFrame eat(double time, double seconds)
{
    RatPose pose = RatPose::sitting();
    const double chew = bounce(time, 5);
    pose.head = {18, -126 + 2 * chew};
    pose.turn = 0.32;
    pose.nod = 6;
    pose.nearHand = {26, -80 - 2 * chew};
    pose.farHand = {56, -84 - 2 * chew};
    pose.mouthOpen = 0.35 * chew;
    pose.sniff = 0.5 * chew;
    pose.delight = 1;
    pose.eyesOpen = 1 - plateau(time, 1.1, 2.2, 0.15);
    return {.pose = pose, .food = 1 - 0.7 * ramp(time, 0.4, seconds)};
}

RatFrame drink(double time)
{
    RatPose pose = RatPose::sitting();
    pose.turn = 0.85;
    pose.nod = -26;
    pose.head.rx() += 1.5 * bounce(time, 5);
    pose.nearHand = {40, -88};
    pose.farHand = {52, -94};
    pose.mouthOpen = 0.2 + 0.4 * bounce(time, 5);
    pose.eyesOpen = 0;
    pose.delight = 0.9;
    return {pose};
}

RatFrame popcorn(double time)
{
    constexpr double JumpsPerSecond = 1.7;
    const double height = bounce(time, JumpsPerSecond);
    RatPose pose;
    pose.hop = 62 * height;
    pose.roll = 20 * wave(time, JumpsPerSecond / 2);
    pose.nearHand += QPointF(16, -8) * height;
    pose.farHand += QPointF(18, -10) * height;
    pose.nearFoot += QPointF(-20, 0) * height;
    pose.tailTip.ry() -= 40 * height;
    pose.turn = 0.4;
    pose.eyesOpen = 0;
    pose.delight = 1;
    pose.mouthOpen = 0.9;
    return {.pose = pose, .emote = Emote::Sparkles};
}

/// A blissful rat grinds its teeth so hard that its eyes jiggle.
RatFrame boggle(double time)
{
    RatPose pose = RatPose::lying();
    pose.head.ry() -= 10;
    pose.turn = 0.25;
    pose.eyesBulge = bounce(time, 5);
    pose.mouthOpen = 0.2 * bounce(time, 5);
    pose.delight = 1;
    return {.pose = pose, .emote = Emote::Hearts};
}

RatFrame beg(double time)
{
    RatPose pose = RatPose::showing(Mood::Hungry);
    const QPointF plea(0, 6 * wave(time, 1.8));
    pose.nearHand += plea + QPointF(0, 8);
    pose.farHand += plea + QPointF(0, 8);
    pose.nod += 5 * wave(time, 0.5);
    return {.pose = pose, .attention = 0.6, .emote = Emote::WantsFood};
}

RatFrame sulk(double time)
{
    RatPose pose = RatPose::showing(Mood::Sad);
    const double sigh = 0.5 + 0.5 * wave(time, 0.25);
    pose.head.ry() += 6 * sigh;
    pose.eyesOpen -= 0.2 * sigh;
    return {.pose = pose, .emote = Emote::WantsPlay};
}

RatFrame ail(double time)
{
    RatPose pose = RatPose::showing(Mood::Ill);
    const double shiver = 1.4 * wave(time, 3.7) * plateau(std::fmod(time, 3), 0.5, 1.8);
    return {.pose = pose, .shift = {shiver, 0}, .emote = Emote::Fever};
}

RatFrame snuggle(double time)
{
    RatPose pose = blend({}, RatPose::lying(), 0.55);
    pose.head += QPointF(3 * wave(time, 0.9), -12);
    pose.turn = 0.32;
    pose.nod = -14 + 7 * wave(time, 0.9);
    pose.eyesOpen = 0;
    pose.delight = 1;
    pose.earDroop = 0.45;
    pose.mouthOpen = 0.35;
    pose.tailTip += QPointF(0, -24 + 22 * wave(time, 1.4));
    return {.pose = pose, .emote = Emote::Hearts};
}

RatFrame refuse(double time)
{
    RatPose pose = RatPose::sitting();
    pose.turn = 0.1 + 0.4 * wave(time, 2);
    pose.eyesOpen = 0;
    pose.nearHand = {14, -52};
    pose.farHand = {38, -56};
    return {pose};
}

RatFrame wince(double time)
{
    RatPose pose = RatPose::sitting();
    pose.head.ry() += 10;
    pose.turn = 0.1;
    pose.nearHand = {2, -118};
    pose.farHand = {40, -118 + 22 * ramp(time, 0.9, 1.2)}; // and then it peeks
    pose.worry = 1;
    pose.earDroop = 0.8;
    return {pose};
}

RatFrame throwPaw(double time, const std::optional<rps::Round> &round)
{
    RatPose pose = RatPose::sitting();
    pose.turn = 0.4;
    if (!round) {
        pose.farHand = {64, -76 - 12 * bounce(time, 2)};
        return {pose};
    }
    pose.farHand = {72, -78};
    const double reaction = ramp(time, 0.3, 0.6);
    if (round->outcome() == rps::Outcome::Loss) { // the player's loss
        pose.delight = pose.mouthOpen = reaction;
        pose.eyesOpen = 1 - reaction;
        pose.hop = 16 * leap(time, 0.4, 0.8);
    } else if (round->outcome() == rps::Outcome::Win) {
        pose.worry = pose.earDroop = 0.8 * reaction;
    } else {
        pose.eyesBulge = 0.6 * reaction;
        pose.nod = -12 * reaction;
    }
    return {pose};
}

RatFrame plainFrame(const PlanStep &step, double time)
{
    switch (step.behaviour) {
    case Behaviour::Stand:
        return stand(time);
    case Behaviour::Sit:
        return sit(time);
    case Behaviour::Sniff:
        return sniff(time);
    case Behaviour::Walk:
        return {trotting(time, step.mood == Mood::Ill ? 1.4 : 2.6, 15)};
    case Behaviour::Run:
        return run(time);
    case Behaviour::Rear:
        return rear(time);
    case Behaviour::Groom:
        return groom(time);
    case Behaviour::Dig:
        return dig(time);
    case Behaviour::Stretch:
        return stretch(time);
    case Behaviour::Eat:
        return eat(time, step.seconds);
    case Behaviour::Drink:
        return drink(time);
    case Behaviour::Sleep:
        return step.item ? itemFrame(step.item->kind, time)
                         : RatFrame{.pose = RatPose::curledUp(), .emote = Emote::Snores};
    case Behaviour::Popcorn:
        return popcorn(time);
    case Behaviour::Boggle:
        return boggle(time);
    case Behaviour::Beg:
        return beg(time);
    case Behaviour::Sulk:
        return sulk(time);
    case Behaviour::Ail:
        return ail(time);
    case Behaviour::Snuggle:
        return snuggle(time);
    case Behaviour::Refuse:
        return refuse(time);
    case Behaviour::Wince:
        return wince(time);
    case Behaviour::UseItem:
        return itemFrame(step.item->kind, time);
    case Behaviour::PerformTrick:
        return trickFrame(step.trick, time);
    case Behaviour::ThrowPaw:
        return throwPaw(time, step.round);
    case Behaviour::Pounce:
        return pouncing(time);
    case Behaviour::Nudge:
        return nudging(time);
    case Behaviour::Nuzzle:
        return nuzzling(time);
    case Behaviour::Box:
        return boxing(time);
    case Behaviour::Protest:
        return protesting(time);
    case Behaviour::GroomOther:
        return groomingOther(time);
    case Behaviour::Pin:
        return pinning(time);
    case Behaviour::Wriggle:
        return wriggling(time);
    case Behaviour::Sprawl:
        return sprawling(time);
    case Behaviour::PileOn:
        return pilingOn(time);
    }
    return {};
}

} // namespace

RatPose trotting(double time, double hertz, double stride)
{
    const auto step = [&](double phase) {
        return QPointF(stride * wave(time, hertz, phase),
                       -0.55 * stride * std::max(wave(time, hertz, phase + 0.25), 0.0));
    };
    RatPose pose;
    pose.nearHand += step(0);
    pose.farHand += step(0.5) - QPointF(10, 0);
    pose.nearFoot += step(0.5);
    pose.farFoot += step(0) - QPointF(14, 0);
    pose.hip.ry() -= 2.5 * bounce(time, 2 * hertz);
    pose.head += QPointF(6, 2 * wave(time, 2 * hertz));
    pose.turn = 0.72;
    pose.tailBend.ry() -= 14 + 10 * wave(time, hertz / 2);
    pose.tailTip += QPointF(-16, 18 + 14 * wave(time, hertz / 2));
    return pose;
}

RatFrame frameOf(const PlanStep &step, double time)
{
    RatFrame frame = plainFrame(step, time);
    RatPose &pose = frame.pose;
    // A rat that is not well looks it, whatever it is doing, unless something delights it.
    if (step.mood < Mood::Content && pose.delight == 0) {
        pose.worry = std::max(pose.worry, 0.8);
        pose.earDroop = std::max(pose.earDroop, step.mood == Mood::Hungry ? 0.2 : 0.7);
    } else if (step.mood == Mood::Joyful && pose.worry == 0 && pose.eyesOpen == 1) {
        pose.delight = 1;
        pose.mouthOpen = std::max(pose.mouthOpen, 0.45);
    }
    return frame;
}

double framesPerSecondFor(Behaviour behaviour)
{
    switch (behaviour) {
    case Behaviour::Sleep:
    case Behaviour::Sprawl:
    case Behaviour::PileOn:
    case Behaviour::Sulk:
    case Behaviour::Ail:
        return 10;
    case Behaviour::Stand:
    case Behaviour::Sit:
    case Behaviour::Beg:
    case Behaviour::Snuggle:
        return 12;
    case Behaviour::Walk:
    case Behaviour::Run:
    case Behaviour::Popcorn:
    case Behaviour::Pounce:
    case Behaviour::PerformTrick:
    case Behaviour::ThrowPaw:
        return 22;
    default:
        return 15;
    }
}

} // namespace ratcade::pet
