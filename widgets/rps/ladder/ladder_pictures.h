#pragma once

#include "model/rps/opponent.h"
#include "widgets/art/painting.h"

namespace ratcade::rps {

/// For someone who has not been met yet.
Picture silhouetteOf(Character character);
/// The portrait of \a character, with the trophy that was won from it.
Picture beatenPortraitOf(Character character);
/// A few games that show the habit of \a character, as thrown by \a opponent.
Picture habitPicture(Character character, Character opponent);
/// Your throws above those of \a opponent. Requires at least one of the \a rounds.
Picture roundsPicture(const QList<Round> &rounds, Character opponent);

} // namespace ratcade::rps
