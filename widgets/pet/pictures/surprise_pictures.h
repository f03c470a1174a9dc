#pragma once

#include "model/pet/events/surprise_kinds.h"
#include "widgets/pet/pictures/vignette.h"

namespace ratcade::pet {

/// A vignette of \a surprise as it comes to \a rat. \a other is its mate or the old friend, where one takes part.
Picture surprisePicture(Surprise surprise, const RatLook &rat, const RatLook &other);

} // namespace ratcade::pet
