#pragma once

#include "model/levels/bricks.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

QColor colourOf(Brick brick);

/// Paints \a brick as it looks with \a hits left, filling \a cell. One that cannot be seen is painted as a dashed
/// ghost, for legends and thumbnails; the field leaves it out.
void paintArcadeBrick(QPainter &painter, const QRectF &cell, Brick brick, int hits);
Picture brickPicture(Brick brick);

/// A flame about two units tall, around the origin.
QPainterPath flameShape();

} // namespace ratcade::breakout
