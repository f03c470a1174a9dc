#include "model/editor/areas.h"

#include <QBitArray>

#include <algorithm>

namespace ratcade::editor {

using namespace breakout;

Cell nearestCell(const Level &level, Cell cell)
{
    return {std::clamp(cell.row, 0, level.rows() - 1), std::clamp(cell.column, 0, level.columns - 1)};
}

QList<Cell> areaAround(const Level &level, const QList<Cell> &starts, const std::function<bool(Slot)> &isOpen)
{
    QList<Cell> area;
    QBitArray isSeen(level.grid.size());
    for (QList<Cell> frontier = starts; !frontier.isEmpty();) {
        const auto [row, column] = nearestCell(level, frontier.takeLast());
        if (!isSeen.testBit(row * level.columns + column) && isOpen(level.at(row, column))) {
            isSeen.setBit(row * level.columns + column);
            area.append({row, column});
            frontier.append({{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
        }
    }
    return area;
}

bool letsABallThrough(Slot slot)
{
    return !slot.brick || infoOf(*slot.brick).hits > 0;
}

QList<Cell> sealedBricks(const Level &level)
{
    QList<Cell> bottomRow;
    for (int column = 0; column < level.columns; ++column)
        bottomRow.append({level.rows() - 1, column});
    Level unreached = level;
    for (const Cell cell : areaAround(level, bottomRow, letsABallThrough))
        unreached.at(cell.row, cell.column) = {};

    QList<Cell> sealed;
    for (int index = 0; index < level.grid.size(); ++index) {
        if (unreached.grid.at(index).mustBeBroken())
            sealed.append({index / level.columns, index % level.columns});
    }
    return sealed;
}

} // namespace ratcade::editor
