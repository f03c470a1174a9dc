#pragma once

#include "model/breakout/arcade/level_state.h"

#include <queue>

namespace ratcade::breakout {

/// What bricks do: take hits, heal, explode, burn and grow. It keeps the world's wall in step with its own cells.
/// A step looks only at the cells whose timers are due.
class BrickField
{
public:
    /// What can destroy a brick outright.
    enum class Force {
        Blast,    ///< Spares what a plain ball cannot break.
        Piercing, ///< Spares only walls.
        Teeth,    ///< The rat's, which spare nothing.
    };

    class Listener
    {
    public:
        virtual void cellChanged(Cell cell) = 0;
        virtual void brickHit(Cell cell, Brick brick) = 0;
        virtual void brickBroken(Cell cell, Brick brick, std::optional<PowerUp> drop) = 0;
        virtual void exploded(Cell cell, Brick brick) = 0;

    protected:
        ~Listener() = default;
    };

    static double rowHeightFor(int rows, int columns);
    /// The empty wall that fits the grid of \a state into the field.
    static BrickWall wallFor(const LevelState &state);

    /// Requires that \a world has wallFor(state). The references must outlive this object.
    BrickField(const LevelState &state, World &world, Random &random, Listener &listener, int healSteps);

    const CellState &at(Cell cell) const { return m_cells[indexOf(cell)]; }
    const QList<CellState> &cells() const { return m_cells; }
    /// In the order in which they will run.
    QList<BrickTimer> timers() const;
    int requiredLeft() const { return m_requiredLeft; }

    bool contains(Cell cell) const;

    /// Replaces what is in \a cell, with all its hits unless \a hits says otherwise. Returns false, and changes
    /// nothing, if a ball is in the way of a new brick.
    bool put(Cell cell, std::optional<Brick> brick, std::optional<int> hits = {});
    void clear();
    /// Destroys any brick in \a cell, and all of its kind that adjoin it.
    void destroyAlike(Cell cell);

    /// These require a brick in \a cell.
    void hit(Cell cell);
    /// Returns whether the brick is gone.
    bool destroy(Cell cell, Force force);
    /// Sets off a blast or a fire.
    void light(BrickTimer::Kind kind, Cell cell) { schedule(BrickTimer::lit(kind, cell)); }

    void reveal(Family family);
    /// Turns stones and crates into plain bricks.
    void soften();
    /// Turns the neighbours of each fire brick into fire.
    void spreadFire();

    void step();

    /// The cells of all bricks that must still be broken.
    QList<Cell> requiredCells() const;
    /// If every one of them is sealed off from below, the fewest bricks to take away to reach one.
    QList<Cell> sealToBreach() const;

private:
    struct Due
    {
        qint64 step;
        qint64 order; ///< Settles ties alike on every standard library.
        BrickTimer::Kind kind;
        Cell cell;

        bool operator<(const Due &other) const { return std::pair(step, order) > std::pair(other.step, other.order); }
    };

    int indexOf(Cell cell) const { return cell.row * m_world.wall().columns() + cell.column; }
    Cell cellAt(int index) const { return {index / m_world.wall().columns(), index % m_world.wall().columns()}; }
    QList<Cell> neighboursOf(Cell cell, bool withDiagonals) const;
    void set(Cell cell, std::optional<Brick> brick, int hits);
    void schedule(BrickTimer timer);
    /// A healing is called off by any change to its brick.
    bool isCalledOff(const Due &due) const;
    void startHealing(Cell cell);
    void explode(const Due &due);
    void growAround(Cell cell);
    bool holdsBall(Cell cell) const;

    World &m_world;
    Random &m_random;
    Listener &m_listener;
    int m_healSteps;
    QList<CellState> m_cells;
    QList<qint64> m_healsAt; ///< For each cell, the step at which it regains a hit, or 0.
    std::priority_queue<Due> m_timers;
    qint64 m_now = 0;
    qint64 m_nextOrder = 0;
    int m_requiredLeft = 0;
};

} // namespace ratcade::breakout
