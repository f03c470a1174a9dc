#pragma once

#include "model/rps/opponent.h"

#include <span>

namespace ratcade::rps {

struct SeriesState;

/// What its habit makes \a character throw after \a rounds, while it shows \a sign. Empty where the habit is silent.
std::optional<Throw> habitualThrow(Character character, std::span<const Round> rounds, std::optional<Throw> sign);

/// Whether the player's throws at the end of \a series answer the opponent's habit too well for luck, which does as
/// well in fewer than one series out of three thousand. What counts is the answer, and not whether the opponent kept to
/// its habit.
bool showsUseOfHabit(const SeriesState &series);

} // namespace ratcade::rps
