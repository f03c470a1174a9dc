// What a rat does with the hide and the furnishings. What hangs is above it and to its right.

#include "widgets/pet/items/item_art.h"
#include "widgets/pet/scene/rat_frame.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

RatFrame admiring(double time)
{
    RatPose pose = RatPose::sitting();
    pose.turn = 0.7;
    pose.nod = -30 + 5 * wave(time, 0.3);
    pose.nearHand = {44, -108};
    pose.farHand = {20, -70};
    return {.pose = pose, .emote = Emote::WantsFood};
}

RatFrame sniffingHerbs(double time)
{
    RatPose pose = RatPose::rearing();
    pose.hop = 6 * bounce(time, 0.8);
    pose.nod = -42;
    pose.sniff = bounce(time, 5);
    pose.eyesOpen = 0;
    pose.delight = 1;
    return {.pose = pose, .emote = Emote::Hearts};
}

RatFrame gazingAtLights(double time)
{
    RatPose pose = RatPose::lying();
    pose.head += QPointF(-6, -26);
    pose.nod = -34;
    pose.turn = 0.55 + 0.2 * wave(time, 0.25);
    pose.eyesBulge = 0.7;
    pose.mouthOpen = 0.4;
    return {.pose = pose, .emote = Emote::Sparkles};
}

RatFrame furnishingFrame(Furnishing furnishing, double time)
{
    switch (furnishing) {
    case Furnishing::Bunting:
        return pouncing(std::fmod(time, 2 * PounceSeconds + 0.5));
    case Furnishing::Painting:
        return admiring(time);
    case Furnishing::Herbs:
        return sniffingHerbs(time);
    case Furnishing::Rug: {
        RatFrame frame = wriggling(time / 2);
        frame.emote = Emote::Hearts;
        return frame;
    }
    case Furnishing::FairyLights:
        return gazingAtLights(time);
    case Furnishing::MirrorBall: {
        RatFrame frame = trickFrame(Trick::Dance, 1.4 * time);
        frame.shift.rx() = 30 * wave(time, 0.4);
        return frame;
    }
    }
    return {};
}

} // namespace

RatFrame itemFrame(ItemKind kind, double time)
{
    const ItemInfo &item = ItemKinds[kind];
    if (item.furnishing)
        return furnishingFrame(*item.furnishing, time);
    RatFrame frame{
        .pose = RatPose::curledUp(), .shift = {4, -4}, .size = 1.1, .isInsideItem = true, .emote = Emote::Snores};
    if (item.toy)
        frame = toyFrame(*item.toy, time);
    else if (const ItemArt *art = findArt(kind))
        frame = art->use(time);
    frame.fitToItem = 1;
    return frame;
}

} // namespace ratcade::pet
