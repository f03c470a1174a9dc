#include "model/pet/life/plans.h"

#include "model/pet/habitat/route.h"
#include "model/pet/life/rat_profile.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr EnumMap<Mood, Behaviour> MoodBehaviours{
    {Mood::Ill, Ail}, {Mood::Hungry, Beg}, {Mood::Sad, Sulk}, {Mood::Content, Stand}, {Mood::Joyful, Sit},
};

// Where a drinking rat's mouth is, from its feet.
constexpr double AdultMouthHeight = 136;
constexpr double AdultMouthReach = 78;

/// 1 if there is more room to the right of \a item than to its left, otherwise -1.
double roomierSide(const Habitat &habitat, const Item &item)
{
    return item.spot.ground.x() < habitat.platform(item.spot.surface).area.center().x() ? 1 : -1;
}

Spot beside(const Habitat &habitat, const Item &item, QPointF offset)
{
    return habitat.platform(item.spot.surface).spotAt(item.spot.ground + offset);
}

} // namespace

PlanStep goTo(const Spot &goal, Behaviour gait)
{
    return {.behaviour = gait, .goal = goal};
}

PlanStep showMood(Mood mood)
{
    return {MoodBehaviours[mood], 4};
}

PlanStep perform(Trick trick)
{
    return {.behaviour = PerformTrick, .seconds = Tricks[trick].seconds, .trick = trick};
}

PlanStep waitForOthers(double facing)
{
    constexpr double Patience = 30;
    return {.behaviour = Stand, .seconds = Patience, .facing = facing, .waitsForOthers = true};
}

Plan eatFrom(const Habitat &habitat, const Item &bowl, qsizetype seat)
{
    constexpr std::array<QPointF, Household::MaxRats> Seats{{{140, -12}, {270, -50}, {400, -6}, {520, -44}}};
    const double side = roomierSide(habitat, bowl);
    const QPointF offset = Seats.at(seat);
    return {goTo(beside(habitat, bowl, {offset.x() * side, offset.y()}), Run),
            {.behaviour = Sniff, .seconds = 0.7, .facing = -side, .item = bowl},
            {.behaviour = Eat, .seconds = 3.4, .item = bowl}};
}

/// A rat looks taller toward the front, so it stands at the depth at which its mouth is level with the spout.
Plan drinkFrom(const Habitat &habitat, const Item &bottle, LifeStage stage)
{
    const Platform &platform = habitat.platform(bottle.spot.surface);
    const double mouthHeight = AdultMouthHeight * bodySizeAt(stage);
    const double spoutHeight = bottle.spot.height - platform.height;
    const double forward = (mouthHeight * BackRowScale - spoutHeight) / (1 - mouthHeight * ScalePerDepth);
    const double depth = platform.spotAt({0, BackRow + forward}).depth();
    const double reach = AdultMouthReach * bodySizeAt(stage) * scaleAtDepth(depth);
    return {goTo(platform.spotAt({bottle.spot.ground.x() - reach, depth})),
            {.behaviour = Drink, .facing = 1, .item = bottle}};
}

Plan napIn(const Habitat &habitat, const Item &bed)
{
    const double side = roomierSide(habitat, bed);
    return {goTo(beside(habitat, bed, {130 * side, 30})),
            goTo(beside(habitat, bed, {})),
            {.behaviour = Sleep, .seconds = 12, .facing = 1, .item = bed},
            goTo(beside(habitat, bed, {200 * side, 62})),
            StretchStep};
}

/// A rat keeps a little to the side of what hangs above it.
Plan enjoy(const Habitat &habitat, const Item &item, double seconds, Behaviour gait)
{
    const bool hangs = item.info().mounting == Mounting::Hangs;
    const double side = hangs ? roomierSide(habitat, item) : -1;
    return {goTo(beside(habitat, item, hangs ? QPointF(110 * side, 60) : QPointF()), gait),
            {.behaviour = UseItem, .seconds = seconds, .facing = -side, .item = item}};
}

std::optional<Plan> withRoutes(const Plan &plan, const Habitat &habitat, Spot from)
{
    Plan routed;
    for (PlanStep step : plan) {
        if (!step.goal) {
            routed.append(step);
            continue;
        }
        const auto route = findRoute(habitat, from, *step.goal);
        if (!route)
            return std::nullopt;
        for (const Spot &spot : *route) {
            step.goal = from = spot;
            routed.append(step);
        }
    }
    return routed;
}

std::optional<Item> nearestItem(const QList<Item> &items, ItemUse use, const Spot &from)
{
    std::optional<Item> nearest;
    for (const Item &item : items) {
        if (item.info().use == use && (!nearest || from.distanceTo(item.spot) < from.distanceTo(nearest->spot)))
            nearest = item;
    }
    return nearest;
}

} // namespace ratcade::pet
