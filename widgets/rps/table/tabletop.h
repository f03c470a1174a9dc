#pragma once

#include "widgets/rps/art/character_painter.h"

namespace ratcade::rps {

/// FigureBox, and the edge of the table below it.
inline constexpr QRectF SeatedBox = FigureBox.adjusted(-4, 0, 4, 16);

/// figureOf() behind the edge of a table.
Picture seatedFigureOf(Character character, Pose pose, std::optional<Throw> sign = {});

} // namespace ratcade::rps
