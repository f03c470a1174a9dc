#include "model/breakout/brick_wall.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ratcade::breakout {

BrickWall::BrickWall(int rows, int columns, double top, double rowHeight)
    : m_rows(rows)
    , m_columns(columns)
    , m_top(top)
    , m_rowHeight(rowHeight)
    , m_cells(static_cast<std::size_t>(rows) * columns)
{
}

BrickWall::BrickWall(int rows, int columns)
    : BrickWall(rows, columns, WallTop, BrickHeight)
{
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            set({row, column}, BrickOrder.at(row / RowsPerColour));
    }
}

BrickWall BrickWall::empty(int rows, int columns, double rowHeight)
{
    return {rows, columns, 0, rowHeight};
}

QRectF BrickWall::boxOf(Cell cell) const
{
    return {cell.column * brickWidth(), m_top + cell.row * m_rowHeight, brickWidth(), m_rowHeight};
}

void BrickWall::set(Cell cell, std::optional<Brick> brick)
{
    m_bricksLeft += int{brick.has_value()} - int{std::exchange(m_cells[indexOf(cell)], brick).has_value()};
}

template <typename Visit>
void BrickWall::forEachBrickIn(const QRectF &area, Visit visit) const
{
    const auto rowAt = [this](double y) { return static_cast<int>(std::floor((y - m_top) / m_rowHeight)); };
    const auto columnAt = [this](double x) { return static_cast<int>(std::floor(x / brickWidth())); };
    const int lastRow = std::min(rowAt(area.bottom()), m_rows - 1);
    const int lastColumn = std::min(columnAt(area.right()), m_columns - 1);
    for (int row = std::max(rowAt(area.top()), 0); row <= lastRow; ++row) {
        for (int column = std::max(columnAt(area.left()), 0); column <= lastColumn; ++column) {
            if (brickAt({row, column}))
                visit(Cell{row, column});
        }
    }
}

std::optional<BrickWall::Hit> BrickWall::sweep(QPointF centre, double radius, QPointF motion) const
{
    std::optional<Hit> first;
    forEachBrickIn(QRectF(centre, centre + motion).normalized().adjusted(-radius, -radius, radius, radius),
                   [&](Cell cell) {
                       const auto contact = sweepCircle(centre, radius, motion, boxOf(cell));
                       if (contact && (!first || contact->fraction < first->contact.fraction))
                           first = Hit{*contact, cell};
                   });
    return first;
}

bool BrickWall::overlaps(QPointF centre, double radius) const
{
    bool isOverlapping = false;
    forEachBrickIn(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                   [&](Cell cell) { isOverlapping |= length(centre - nearestPoint(boxOf(cell), centre)) < radius; });
    return isOverlapping;
}

} // namespace ratcade::breakout
