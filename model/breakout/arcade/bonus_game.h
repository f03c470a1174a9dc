#pragma once

#include "model/breakout/arcade/arena.h"

namespace ratcade::breakout {

/// One of LBreakoutHD's six bonus games. It goes on in rounds, each harder and worth more, until the player fails.
class BonusGame
{
public:
    static constexpr QSize Grid{14, 18};
    static constexpr int LastRound = 999;

    /// In Bonus::Hunter, a brick that moves the hunter.
    struct Arrow
    {
        Cell cell;
        QPoint way;
    };
    static constexpr std::array<Arrow, 4> Arrows{
        {{{11, 1}, {-1, 0}}, {{11, 5}, {0, -1}}, {{11, 8}, {0, 1}}, {{11, 12}, {1, 0}}}};

    /// Requires bricks on the Grid, with the usual spare row.
    BonusGame(const BonusState &state, const Arena &arena);

    /// An empty level for \a kind.
    static Level levelFor(Bonus kind);

    const BonusState &state() const { return m_state; }
    /// Empty unless the round is against the clock.
    std::optional<int> secondsLeft() const;

    /// Returns whether the brick in \a cell stays whole.
    bool meetBrick(Cell cell);
    /// Returns the points for a brick that has just been broken.
    int countBrokenBrick();
    /// Call it after the balls have moved.
    void step();

private:
    int stepsFor(double seconds, double shareEachRound) const;
    void beginRound();
    void winRound(int points);
    void addBrick(int lastRow, Brick brick);
    /// Returns whether all bricks are still on the grid.
    bool shiftDown();
    void lightADuck();
    void buildBarrier();
    void buildHunt();
    void stepOutbreak(bool isDue);
    void stepBarrier(bool isDue);
    void stepDucks(Cell hit);
    void stepHunter(Cell hit);
    void stepDefender(bool isDue);

    BonusState m_state;
    const Arena &m_arena;
    // Only ever within a step.
    std::optional<Cell> m_hit;
    bool m_hasBroken = false;
};

} // namespace ratcade::breakout
