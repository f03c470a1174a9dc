#include "widgets/pet/art/rat_look.h"

#include "widgets/theme/colours.h"

namespace ratcade::pet {

RatLook RatLook::of(const RatProfile &rat)
{
    constexpr QRgb Silver = 0xe6e2e0;
    const coat::Recipe &recipe = rat.variety ? coat::recipeOf(*rat.variety) : coat::recipeOf(rat.breed);
    const double frost = rat.stage == LifeStage::Elder ? 0.2 : 0;
    return {.fur = mix(recipe.fur, Silver, frost),
            .belly = mix(recipe.belly, Qt::white, 3 * frost),
            .outline = recipe.outline,
            .stage = rat.stage,
            .outfit = rat.outfit,
            .markings = mix(recipe.markings, Silver, frost),
            .style = recipe.style};
}

} // namespace ratcade::pet
