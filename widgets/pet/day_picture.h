#pragma once

#include "model/pet/rat.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// What the day was spent on.
Picture pictureOf(const DiaryEntry &day);

} // namespace ratcade::pet
