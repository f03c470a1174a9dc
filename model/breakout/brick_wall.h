#pragma once

#include "model/breakout/geometry.h"
#include "model/breakout/rules.h"

#include <vector>

namespace ratcade::breakout {

struct Cell
{
    int row = 0;
    int column = 0;

    friend bool operator==(Cell, Cell) = default;
};

/// The grid of bricks. Cells abut and span the field, so there is no gap for the ball to catch in.
class BrickWall
{
public:
    struct Hit
    {
        Contact contact;
        Cell cell;
    };

    /// A full classic wall. Requires at least one row and column, and at most RowsPerColour rows for each colour.
    BrickWall(int rows, int columns);
    /// A grid without bricks that begins at the top of the field.
    static BrickWall empty(int rows, int columns, double rowHeight);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    int bricksLeft() const { return m_bricksLeft; }
    int bricksBroken() const { return m_rows * m_columns - m_bricksLeft; }

    /// These require a cell within the grid.
    std::optional<Brick> brickAt(Cell cell) const { return m_cells[indexOf(cell)]; }
    QRectF boxOf(Cell cell) const;
    void set(Cell cell, std::optional<Brick> brick);

    /// The first brick that a moving circle touches. Looks only at the cells along its way.
    std::optional<Hit> sweep(QPointF centre, double radius, QPointF motion) const;
    bool overlaps(QPointF centre, double radius) const;

private:
    BrickWall(int rows, int columns, double top, double rowHeight);
    template <typename Visit>
    void forEachBrickIn(const QRectF &area, Visit visit) const;

    int indexOf(Cell cell) const { return cell.row * m_columns + cell.column; }
    double brickWidth() const { return FieldWidth / m_columns; }

    int m_rows;
    int m_columns;
    double m_top;
    double m_rowHeight;
    int m_bricksLeft = 0;
    std::vector<std::optional<Brick>> m_cells;
};

} // namespace ratcade::breakout
