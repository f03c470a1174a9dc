#pragma once

#include "model/pet/day.h"
#include "model/pet/household.h"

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
    std::optional<Variety> variety;
    Outfit outfit{};

    static RatProfile of(const Rat &rat)
    {
        return {rat.breed, rat.stage(), rat.personality, moodOf(rat.stats), rat.variety, rat.outfit};
    }
    static RatProfile of(const EarlierRat &rat)
    {
        return {.breed = rat.breed, .stage = stageAt(rat.age), .variety = rat.variety, .outfit = rat.outfit};
    }
    static RatProfile of(Variety variety) { return {.breed = Varieties[variety].breed, .variety = variety}; }

    friend bool operator==(const RatProfile &, const RatProfile &) = default;
};

} // namespace ratcade::pet
