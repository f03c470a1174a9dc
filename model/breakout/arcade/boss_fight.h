#pragma once

#include "model/breakout/arcade/part_field.h"

namespace ratcade::breakout {

/// A boss's three phases. In each it moves in one way, stands still to warn, attacks in one way, and may have helpers.
class BossFight
{
public:
    static constexpr int Phases = 3;
    /// The Body::part of a boss.
    static constexpr int BodyId = -1;

    BossFight(const BossState &state, PartField &parts, const Arena &arena);

    static BossState fresh(const Part &part, QSizeF cellSize);
    static int fullHealthOf(Boss boss);

    const BossState &state() const { return m_state; }
    Piece piece() const { return pieceAt(m_state.position); }
    bool isAboutToAttack() const;
    /// For as long as a switch that it has put up stands.
    bool isShielded() const { return m_parts.hasSummonedSwitch(); }

    void step();
    /// Returns whether it was hurt, which it cannot be again at once.
    bool hit(int damage);

private:
    Piece pieceAt(QPointF centre) const;
    int stepsPerAttack() const;
    QPointF goal() const;
    void beginPhase(int phase);
    void move();
    void attack();

    BossState m_state;
    PartField &m_parts;
    const Arena &m_arena;
};

} // namespace ratcade::breakout
