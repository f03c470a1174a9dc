#include "model/breakout/arcade/stage_state.h"

namespace ratcade::breakout {

StageState StageState::of(const Level &level, Random &random)
{
    StageState state{.columns = level.columns};
    QList<qsizetype> giftless;
    for (const Slot &slot : level.grid) {
        const int hits = slot.brick ? infoOf(*slot.brick).hits : 0;
        if (slot.brick && !slot.drop && slot.brick != Brick::Wall)
            giftless.append(state.cells.size());
        state.bricksAtStart += slot.brick && isRequired(*slot.brick, hits) ? 1 : 0;
        state.cells.append({slot.brick, slot.drop, hits});
    }
    state.cells.resize(state.cells.size() + level.columns);

    for (const Scatter &scatter : level.scattered) {
        for (int copy = 0; copy < scatter.count && !giftless.isEmpty(); ++copy)
            state.cells[giftless.takeAt(random.between(0, static_cast<int>(giftless.size()) - 1))].drop = scatter.drop;
    }
    return state;
}

} // namespace ratcade::breakout
