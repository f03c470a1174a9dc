#include "model/editor/areas.h"

#include "model/editor/clips.h"

#include <QBitArray>

#include <algorithm>

namespace ratcade::editor {

using namespace breakout;

namespace {

/// The cells that a plain ball gets to from below.
class Reach
{
public:
    explicit Reach(const Level &level)
        : m_level(level)
        , m_isReached(level.grid.size())
    {
        for (int column = 0; column < level.columns; ++column)
            m_entrances.append({level.rows() - 1, column});
        // Each switch or portal may open the way to another.
        for (QList<Part> unused = level.parts;;) {
            for (const Cell cell : areaAround(m_level, m_entrances, letsABallThrough))
                m_isReached.setBit(cell.row * level.columns + cell.column);
            const auto next =
                std::ranges::find_if(std::as_const(unused), [this](const Part &part) { return canUse(part); });
            if (next == unused.cend())
                break;
            use(unused.takeAt(next - unused.cbegin()));
        }
    }

    /// Without the bricks that switches have removed.
    const Level &level() const { return m_level; }
    bool contains(QPoint cell) const { return m_isReached.testBit(cell.y() * m_level.columns + cell.x()); }
    bool touches(const QRect &area) const
    {
        for (int index = 0; index < area.width() * area.height(); ++index) {
            if (contains(area.topLeft() + QPoint(index % area.width(), index / area.width())))
                return true;
        }
        return false;
    }

private:
    bool canUse(const Part &part) const
    {
        if (part.kind == PartKind::Portal)
            return contains(part.from) || contains(part.to);
        return part.kind == PartKind::Switch && contains(part.from);
    }

    void use(const Part &part)
    {
        if (part.kind == PartKind::Portal) {
            m_entrances.append({cellOf(part.from), cellOf(part.to)});
        } else if (const auto gate = m_level.at(part.to.y(), part.to.x()).brick) {
            for (const Cell cell :
                 areaAround(m_level, {cellOf(part.to)}, [gate](Slot slot) { return slot.brick == gate; }))
                m_level.at(cell.row, cell.column) = {};
        }
    }

    Level m_level;
    QList<Cell> m_entrances;
    QBitArray m_isReached;
};

} // namespace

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
    const Reach reach(level);
    QList<Cell> sealed;
    for (int index = 0; index < level.grid.size(); ++index) {
        const Cell cell{index / level.columns, index % level.columns};
        if (reach.level().grid.at(index).mustBeBroken() && !reach.contains(pointOf(cell)))
            sealed.append(cell);
    }
    for (const Part &part : level.parts) {
        if (part.kind == PartKind::Shuttle && part.mustBeBroken() && !reach.touches(QRect::span(part.from, part.to)))
            sealed.append(cellOf(part.from));
    }
    return sealed;
}

} // namespace ratcade::editor
