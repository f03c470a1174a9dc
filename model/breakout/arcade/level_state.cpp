#include "model/breakout/arcade/level_state.h"

namespace ratcade::breakout {

LevelState LevelState::of(const Level &level, Random &random)
{
    LevelState state{.columns = level.columns};
    for (const Slot &slot : level.withDropsScattered(random).grid) {
        state.bricksAtStart += int{slot.mustBeBroken()};
        state.cells.append({slot.brick, slot.drop, slot.brick ? infoOf(*slot.brick).hits : 0});
    }
    state.cells.resize(state.cells.size() + level.columns);
    return state;
}

} // namespace ratcade::breakout
