#pragma once

#include "model/pet/day.h"

namespace ratcade::pet {

/// How large a rat is beside an adult.
constexpr double bodySizeAt(LifeStage stage)
{
    return stage == LifeStage::Kitten ? 0.76 : 1;
}

/// All about a rat that shows in the cage.
struct RatProfile
{
    Breed breed = Breed::Brown;
    LifeStage stage = LifeStage::Adult;
    Personality personality = Personality::Curious;
    Mood mood = Mood::Content;

    static RatProfile of(const Rat &rat) { return {rat.breed, rat.stage(), rat.personality, moodOf(rat.stats)}; }
};

} // namespace ratcade::pet
