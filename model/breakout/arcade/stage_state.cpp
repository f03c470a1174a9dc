#include "model/breakout/arcade/stage_state.h"

namespace ratcade::breakout {

StageState StageState::of(const Level &level, Random &random)
{
    StageState state{.columns = level.columns};
    for (const Slot &slot : level.withDropsScattered(random).grid) {
        state.bricksAtStart += int{slot.mustBeBroken()};
        state.cells.append({slot.brick, slot.drop, slot.brick ? infoOf(*slot.brick).hits : 0});
    }
    state.cells.resize(state.cells.size() + level.columns);
    return state;
}

} // namespace ratcade::breakout
