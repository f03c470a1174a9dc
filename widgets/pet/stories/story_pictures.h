#pragma once

#include "model/pet/story.h"
#include "widgets/pet/pictures/vignette.h"

namespace ratcade::pet {

/// A vignette of \a plot, with \a hero in the leading part.
Picture storyPicture(Plot plot, const RatLook &hero);

} // namespace ratcade::pet
