#pragma once

#include "model/rps/opponent.h"
#include "widgets/art/painting.h"

namespace ratcade::rps {

/// For someone who has not been met yet.
Picture silhouetteOf(Character character);
/// The portrait of \a character, with the trophy that was won from it.
Picture beatenPortraitOf(Character character);
/// A few games that show the habit of \a character, as thrown by \a opponent. Your throws are above its throws.
Picture habitPicture(Character character, Character opponent);

} // namespace ratcade::rps
