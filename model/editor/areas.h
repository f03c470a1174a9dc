#pragma once

#include "model/breakout/brick_wall.h"
#include "model/levels/pack.h"

#include <functional>

/// Questions about the cells of a level.
namespace ratcade::editor {

breakout::Cell nearestCell(const breakout::Level &level, breakout::Cell cell);

/// The cells that can be reached from \a starts, side to side, through slots that are \a isOpen.
QList<breakout::Cell> areaAround(const breakout::Level &level, const QList<breakout::Cell> &starts,
                                 const std::function<bool(breakout::Slot)> &isOpen);

/// Whether \a slot is empty, or a plain ball can empty it.
bool letsABallThrough(breakout::Slot slot);

/// The bricks that must be broken, but that unbreakable ones shut off from below, and the first cell of each such
/// shuttle. A switch within reach opens what it points at, and a portal leads to its other mouth.
QList<breakout::Cell> sealedBricks(const breakout::Level &level);

} // namespace ratcade::editor
