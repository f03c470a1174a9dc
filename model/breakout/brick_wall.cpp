#include "model/breakout/brick_wall.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ratcade::breakout {

BrickWall::BrickWall(int rows, int columns)
    : m_rows(rows)
    , m_columns(columns)
    , m_bricksLeft(rows * columns)
{
    for (int row = 0; row < rows; ++row)
        m_cells.insert(m_cells.end(), columns, BrickOrder.at(row / RowsPerColour));
}

QRectF BrickWall::boxOf(Cell cell) const
{
    return {cell.column * brickWidth(), WallTop + cell.row * BrickHeight, brickWidth(), BrickHeight};
}

void BrickWall::remove(Cell cell)
{
    if (std::exchange(m_cells[indexOf(cell)], std::nullopt))
        --m_bricksLeft;
}

std::optional<BrickWall::Hit> BrickWall::sweep(QPointF centre, double radius, QPointF motion) const
{
    const QRectF reach = QRectF(centre, centre + motion).normalized().adjusted(-radius, -radius, radius, radius);
    const auto rowAt = [](double y) { return static_cast<int>(std::floor((y - WallTop) / BrickHeight)); };
    const auto columnAt = [this](double x) { return static_cast<int>(std::floor(x / brickWidth())); };
    const int lastRow = std::min(rowAt(reach.bottom()), m_rows - 1);
    const int lastColumn = std::min(columnAt(reach.right()), m_columns - 1);

    std::optional<Hit> first;
    for (int row = std::max(rowAt(reach.top()), 0); row <= lastRow; ++row) {
        for (int column = std::max(columnAt(reach.left()), 0); column <= lastColumn; ++column) {
            const Cell cell{row, column};
            if (!brickAt(cell))
                continue;
            const auto contact = sweepCircle(centre, radius, motion, boxOf(cell));
            if (contact && (!first || contact->fraction < first->contact.fraction))
                first = Hit{*contact, cell};
        }
    }
    return first;
}

} // namespace ratcade::breakout
