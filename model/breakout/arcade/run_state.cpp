#include "model/breakout/arcade/run_state.h"

namespace ratcade::breakout {

QList<Standing> RunState::standings() const
{
    QList<Standing> all = finished;
    all.append({seat, level, score, false, loadout});
    for (const Seat &other : waiting)
        all.append({other.index, other.level, other.score, false, other.loadout});
    return ranked(all);
}

QList<Standing> ranked(QList<Standing> standings)
{
    std::ranges::stable_sort(standings, std::greater(), &Standing::score);
    return standings;
}

} // namespace ratcade::breakout
