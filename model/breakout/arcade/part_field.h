#pragma once

#include "model/breakout/arcade/arena.h"
#include "model/breakout/arcade/part_motion.h"

namespace ratcade::breakout {

/// What parts do: move, take hits, carry balls and blow them about. A piece never moves into a ball, but waits for it
/// to pass, so balls only ever meet things that stand still.
class PartField
{
public:
    PartField(const QList<PartState> &parts, const Arena &arena);

    /// \a part as it begins.
    static PartState fresh(const Part &part, QSizeF cellSize);
    /// Whether \a next would close in on a ball, coming from \a now.
    static bool isBlocked(const World &world, const Piece &next, const std::optional<Piece> &now);

    const QList<PartState> &parts() const { return m_parts; }
    int requiredLeft() const;
    /// Whether one of \a kind is still there.
    bool has(PartKind kind) const;
    bool hasSummonedSwitch() const;
    /// The sideways push at \a point: -1, 0 or 1.
    int windAt(QPointF point) const;

    void addBodies(std::vector<Body> &bodies) const;
    /// Moves the parts. Call it before the balls move.
    void move();
    /// Applies portals, wind and cheese. Call it after the balls have moved.
    void touchBalls();
    /// Returns whether the piece can be broken at all.
    bool hit(const Body &body, int damage);
    /// Presses a switch, or else takes a piece that must be broken. Returns whether there was either.
    bool gnaw();
    /// Replaces those that were summoned before.
    void summon(const QList<Part> &parts);

private:
    bool isInTheWay(qsizetype index, const QList<Piece> &next) const;
    void remove(qsizetype index, qsizetype piece, LevelEvent::Kind kind);
    void open(QPoint target);
    void carry(Ball &ball, const QList<Piece> &mouths);

    const Arena &m_arena;
    QList<PartState> m_parts;
    QList<QList<Piece>> m_pieces; ///< Of each part, at its clock.
};

} // namespace ratcade::breakout
