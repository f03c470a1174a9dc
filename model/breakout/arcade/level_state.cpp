#include "model/breakout/arcade/level_state.h"
#include "model/breakout/arcade/boss_fight.h"

namespace ratcade::breakout {

BrickTimer BrickTimer::lit(Kind kind, Cell cell)
{
    constexpr int BlastSteps = StepsPerSecond * 150 / 1000;
    constexpr int FireSteps = StepsPerSecond * 100 / 1000;
    return {kind, cell, kind == Kind::Fire ? FireSteps : BlastSteps};
}

LevelState LevelState::of(const Level &level, Random &random, int paddleCount)
{
    LevelState state{.columns = level.columns, .paddles = {}};
    for (const Slot &slot : level.withDropsScattered(random).grid) {
        state.progress.bricksAtStart += int{slot.mustBeBroken()};
        state.cells.append({slot.brick, slot.drop, slot.brick ? infoOf(*slot.brick).hits : 0});
    }
    state.cells.resize(state.cells.size() + level.columns);
    state.seed = random.fork();
    const QSizeF cellSize = BrickField::wallFor(state).boxOf({}).size();
    for (const Part &part : level.parts) {
        if (part.kind == PartKind::Boss) {
            state.boss = BossFight::fresh(part, cellSize);
        } else {
            const PartState &added = state.parts.emplace_back(PartField::fresh(part, cellSize));
            state.progress.bricksAtStart += part.mustBeBroken() ? static_cast<int>(added.hits.size()) : 0;
        }
    }
    if (level.bonus)
        state.bonus = BonusState{*level.bonus};
    for (int paddle = 1; paddle <= paddleCount; ++paddle)
        state.paddles.append(Paddle::State{.x = FieldWidth * paddle / (paddleCount + 1)});
    return state;
}

} // namespace ratcade::breakout
