#pragma once

#include "model/breakout/brick_wall.h"
#include "model/levels/pack.h"

#include <QRect>

/// Rectangles of a level. A clip is a small level of its own, with bricks, drops and parts but nothing else.
namespace ratcade::editor {

/// Why something was not put into a level.
enum class Refusal {
    TooManyParts,
    SecondBoss,
    SameCell, ///< A portal or a switch needs two cells.
    LargerThanGrid,
};

/// Parts and rectangles count in points, with the column first.
constexpr QPoint pointOf(breakout::Cell cell)
{
    return {cell.column, cell.row};
}

constexpr breakout::Cell cellOf(QPoint point)
{
    return {point.y(), point.x()};
}

/// The limit that \a level would break with these \a parts added.
std::optional<Refusal> refusalOf(const breakout::Level &level, const QList<breakout::Part> &parts);

/// What lies in \a area, with the parts that have both ends there. Here and below, it must lie within the grid.
breakout::Level clipOf(const breakout::Level &level, const QRect &area);
/// Without what clipOf() takes.
breakout::Level withoutClip(breakout::Level level, const QRect &area);
/// With \a clip laid on top, from \a corner on. The level shows through its empty cells.
breakout::Level withClip(breakout::Level level, const breakout::Level &clip, QPoint corner);

/// Qt::Horizontal swaps left and right in a grid of \a size, and Qt::Vertical top and bottom.
breakout::Part mirrored(breakout::Part part, QSize size, Qt::Orientation orientation);
breakout::Level mirrored(const breakout::Level &level, Qt::Orientation orientation);

} // namespace ratcade::editor
