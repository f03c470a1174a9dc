#pragma once

#include "widgets/art/sketch.h"
#include "widgets/breakout/art/boss_painter.h"

/// What all the bosses share, so that a player learns their signs once.
namespace ratcade::breakout::boss_art {

struct Temper
{
    BossPose pose = BossPose::Idle;
    int phase = 0;
    int frame = 0;

    bool warns() const { return pose == BossPose::Warning; }
    bool hurts() const { return pose == BossPose::Hurt; }
    /// -1 in one frame and 1 in the other.
    double sway() const { return frame % 2 == 0 ? -1 : 1; }
};

/// A pair, with brows. The left one mirrors the one at \a right.
void eyes(const Sketch &sketch, const Temper &temper, QPointF right, double radius);
void mouth(const Sketch &sketch, const Temper &temper, double y, double size);
/// More of it shows in each phase.
void damage(const Sketch &sketch, const Temper &temper, QPointF plaster, QPointF dent, QPointF crossedPlasters);
/// Behind a \a body: the flash of a warning.
void flash(const Sketch &sketch, const Temper &temper, QSizeF body);
/// In front of a \a body: steam, and the stars of a hit.
void fumes(const Sketch &sketch, const Temper &temper, QSizeF body);

} // namespace ratcade::breakout::boss_art
