#pragma once

#include "model/levels/conversion.h"

/// Where an export would leave its player stuck. The other games have no rat that gnaws through a seal.
namespace ratcade::editor {

enum class DeadEnd {
    Certain,        ///< No ball, blast or drop gets at the bricks that end the level.
    DependsOnADrop, ///< They are out of reach if one drop is missed, or if another is caught.
};

/// The levels of each kind, by their indices in the pack that was converted.
QMap<DeadEnd, QList<int>> deadEndsIn(const breakout::Conversion &conversion);

} // namespace ratcade::editor
