#pragma once

#include "model/pet/life/plan.h"

/// The pieces from which plans are put together: where a rat goes to use an item, and what it does there.
namespace ratcade::pet {

inline constexpr PlanStep StretchStep{Behaviour::Stretch, 2.4};

PlanStep goTo(const Spot &goal, Behaviour gait = Behaviour::Walk);
/// The behaviour from which \a mood is best read.
PlanStep showMood(Mood mood);
PlanStep perform(Trick trick);
PlanStep waitForOthers(double facing);

// Each requires an item of \a habitat that has that use.
/// Each rat at one meal takes another \a seat, from 0.
Plan eatFrom(const Habitat &habitat, const Item &bowl, qsizetype seat = 0);
Plan drinkFrom(const Habitat &habitat, const Item &bottle, LifeStage stage);
Plan napIn(const Habitat &habitat, const Item &bed);
/// For a toy too.
Plan enjoy(const Habitat &habitat, const Item &item, double seconds, Behaviour gait = Behaviour::Walk);

/// \a plan with every goal broken up into the stretches of its route, or nothing if a goal cannot be reached.
std::optional<Plan> withRoutes(const Plan &plan, const Habitat &habitat, Spot from);
/// Of \a items, the one with that \a use that is nearest to \a from.
std::optional<Item> nearestItem(const QList<Item> &items, ItemUse use, const Spot &from);

} // namespace ratcade::pet
