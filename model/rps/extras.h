#pragma once

#include "model/rps/parlour.h"

namespace ratcade::rps {

/// The ways to play that a newcomer is shown one at a time. None is ever locked.
enum class Extra { Notebook, Practice, Tournament };

/// How many rungs of the ladder bring each into view.
inline constexpr EnumMap<Extra, int> RungsToUnfold{{Extra::Notebook, 1}, {Extra::Practice, 2}, {Extra::Tournament, 3}};

/// Whether \a extra has been earned, or has been found and holds something of the player's.
inline bool isUnfolded(const Parlour &parlour, Extra extra)
{
    const LadderState &ladder = parlour.ladder.state();
    return ladder.rungsWon >= RungsToUnfold[extra] || (extra == Extra::Notebook && !ladder.notebook.isEmpty()) ||
           (extra == Extra::Tournament && !parlour.tournament.state().entrants.isEmpty());
}

} // namespace ratcade::rps
