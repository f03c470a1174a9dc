#pragma once

#include "model/breakout/arcade/level_simulation.h"
#include "widgets/breakout/scene.h"

namespace ratcade::breakout {

/// The parts, the boss, its missiles and the marks of a bonus game. With \a isStill, no picture flickers.
std::vector<FieldFigure> figuresOf(const LevelSimulation &level, bool isStill);
/// The upgrades, in a row below the paddles. The one that is \a lit stands out.
std::vector<FieldFigure> figuresOf(const Loadout &loadout, std::optional<Upgrade> lit);
/// A line of \a text in \a box.
FieldFigure wordsFigure(const QString &text, const QRectF &box);

} // namespace ratcade::breakout
