#include "model/pet/life/plans.h"

#include "model/pet/habitat/route.h"
#include "model/pet/life/rat_profile.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr EnumMap<Mood, Behaviour> MoodBehaviours{
    {Mood::Ill, Ail}, {Mood::Hungry, Beg}, {Mood::Sad, Sulk}, {Mood::Content, Stand}, {Mood::Joyful, Sit},
};

constexpr EnumMap<Trick, double> TrickSeconds{
    {Trick::Spin, 2.2},   {Trick::HighFive, 2}, {Trick::Dance, 3.6},
    {Trick::RollOver, 3}, {Trick::Fetch, 4.2},  {Trick::Somersault, 2.8},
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
    return {.behaviour = PerformTrick, .seconds = TrickSeconds[trick], .trick = trick};
}

Plan eatFrom(const Habitat &habitat, const Item &bowl)
{
    const double side = roomierSide(habitat, bowl);
    return {goTo(beside(habitat, bowl, {140 * side, -12}), Run),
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

Plan napIn(const Habitat &habitat, const Item &hide)
{
    const double side = roomierSide(habitat, hide);
    return {goTo(beside(habitat, hide, {130 * side, 30})),
            goTo(beside(habitat, hide, {0, 10})),
            {.behaviour = Sleep, .seconds = 10, .facing = 1, .item = hide},
            goTo(beside(habitat, hide, {200 * side, 62})),
            StretchStep};
}

Plan playWith(const Item &toy, double seconds, Behaviour gait)
{
    return {goTo(toy.spot, gait), {.behaviour = UseToy, .seconds = seconds, .facing = 1, .item = toy}};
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
