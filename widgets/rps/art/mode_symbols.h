#pragma once

#include "widgets/art/painting.h"

/// The pictures for the ways to play. Each is a Picture.
namespace ratcade::rps {

void paintSeriesSymbol(QPainter &painter, const QRectF &box);
void paintLadderSymbol(QPainter &painter, const QRectF &box);
void paintNotebookSymbol(QPainter &painter, const QRectF &box);
void paintTwoPlayersSymbol(QPainter &painter, const QRectF &box);
void paintKnockoutSymbol(QPainter &painter, const QRectF &box);
void paintPracticeSymbol(QPainter &painter, const QRectF &box);

} // namespace ratcade::rps
