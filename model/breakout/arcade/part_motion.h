#pragma once

#include "model/levels/parts.h"

#include <QList>
#include <QRectF>

namespace ratcade::breakout {

/// Something that is drawn, and perhaps hit: a box with its edges moved out by a radius.
struct Piece
{
    QRectF box;
    double radius = 0;

    QRectF extent() const { return box.adjusted(-radius, -radius, radius, radius); }
};

/// The point on the unit circle after so many \a turns. It uses no library, so it is the same on every machine.
QPointF onCircle(double turns);

QPointF centreOf(QPoint cell, QSizeF cellSize);
QSizeF sizeOf(Boss boss);

/// Where the pieces of \a part are after so many \a seconds, in a grid whose cells have \a cellSize. Their number never
/// changes. A portal has two, and wind has its rectangle. A boss is shown going to and fro, though a fight moves it by
/// its own patterns.
QList<Piece> piecesOf(const Part &part, double seconds, QSizeF cellSize);

} // namespace ratcade::breakout
