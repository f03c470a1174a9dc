#pragma once

#include "model/breakout/arcade/part_motion.h"
#include "widgets/breakout/scene.h"

namespace ratcade::breakout {

/// How one part stands at a moment.
struct ShownPart
{
    Part part;
    double seconds = 0;
    int pair = 0;         ///< How many portals come before it.
    QList<int> hits;      ///< That each piece has left, or -1 if it is gone. Empty if all are whole.
    bool isStill = false; ///< It goes its way, but its picture does not change.
};

/// Adds all but a boss to \a figures.
void addFigures(std::vector<FieldFigure> &figures, const ShownPart &shown, QSizeF cellSize);
/// All the parts of \a level after so many \a seconds of being left alone, in field units.
void paintParts(QPainter &painter, const Level &level, double seconds);

} // namespace ratcade::breakout
