#include "model/editor/dead_ends.h"

#include "model/editor/areas.h"

#include <algorithm>

namespace ratcade::editor {

using namespace breakout;

namespace {

/// Breaks all that plain balls, and the blasts that they set off, can get at.
class Demolition
{
public:
    Demolition(const Level &level, ForeignFormat format)
        : m_before(level)
        // KBreakout's grid reaches down to the paddle. LBreakout's ends well above it.
        , m_left(level.resized(gridOf(format) + QSize(0, format == ForeignFormat::KBreakout ? 0 : RowsOfBallAndPaddle)))
    {
        QList<Cell> ballsRow;
        for (int column = 0; column < m_left.columns; ++column)
            ballsRow.append({m_left.rows() - RowsOfBallAndPaddle, column});
        // Fire may open a way to more.
        for (int standing = -1; standing != m_left.brickCount();) {
            standing = m_left.brickCount();
            destroy(areaAround(m_left, ballsRow, letsABallThrough));
        }
    }

    const Level &left() const { return m_left; }
    bool brokeAnything() const { return m_left.brickCount() < m_before.brickCount(); }
    bool mayDrop(PowerUp drop) const
    {
        return m_drops.contains(drop) || (brokeAnything() && m_before.scatterCount(drop) > 0);
    }

private:
    static constexpr int RowsOfBallAndPaddle = 2;

    void destroy(QList<Cell> cells)
    {
        while (!cells.isEmpty()) {
            const Cell cell = cells.takeLast();
            const Slot slot = std::exchange(m_left.at(cell.row, cell.column), {});
            if (slot.drop && (slot.brick || m_canGrow))
                m_drops.append(*slot.drop);
            if (slot.brick == Brick::Bomb || slot.brick == Brick::Fire)
                cells += caughtInBlast(cell, *slot.brick);
        }
    }

    /// Fire takes whatever is at its sides. A bomb takes its corners too, but only what can be broken.
    QList<Cell> caughtInBlast(Cell centre, Brick brick) const
    {
        QList<Cell> caught;
        for (const int down : {-1, 0, 1}) {
            for (const int across : {-1, 0, 1}) {
                const Cell cell = nearestCell(m_left, {centre.row + down, centre.column + across});
                const Slot slot = m_left.at(cell.row, cell.column);
                if (slot.brick && (brick == Brick::Fire ? down == 0 || across == 0 : letsABallThrough(slot)))
                    caught.append(cell);
            }
        }
        return caught;
    }

    Level m_before;
    Level m_left;
    bool m_canGrow = m_before.has(Brick::Seed);
    QList<PowerUp> m_drops;
};

std::optional<DeadEnd> deadEndIn(const Level &level, ForeignFormat format)
{
    using enum PowerUp;
    const Demolition demolition(level, format);
    const Level &left = demolition.left();
    // KBreakout ends a level only as a brick breaks, even if all of them are hidden.
    if (!left.isPlayable() && (demolition.brokeAnything() || format == ForeignFormat::LBreakout)) {
        const bool eyeMayTrap = left.has(Brick::Hidden) && demolition.mayDrop(MagicEye);
        return eyeMayTrap ? std::optional(DeadEnd::DependsOnADrop) : std::nullopt;
    }
    constexpr std::array Openers{Energy, Explosive, Mystery, Unstoppable, Burning, MagicWand, NextLevel};
    const bool mayOpen = std::ranges::any_of(Openers, [&](PowerUp drop) { return demolition.mayDrop(drop); }) ||
                         (demolition.mayDrop(Wildfire) && level.has(Brick::Fire));
    return mayOpen ? DeadEnd::DependsOnADrop : DeadEnd::Certain;
}

} // namespace

QMap<DeadEnd, QList<int>> deadEndsIn(const Conversion &conversion)
{
    QMap<DeadEnd, QList<int>> deadEnds;
    for (qsizetype index = 0; index < conversion.levels.size(); ++index) {
        if (const auto deadEnd = deadEndIn(conversion.levels[index], conversion.format))
            deadEnds[*deadEnd].append(conversion.sources[index]);
    }
    return deadEnds;
}

} // namespace ratcade::editor
