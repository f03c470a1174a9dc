#pragma once

#include "model/levels/bonus.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

// Each fills a square box, on a light card or a dark one.

void paintMapSymbol(QPainter &painter, const QRectF &box);
void paintMidnightSymbol(QPainter &painter, const QRectF &box);
void paintDailySymbol(QPainter &painter, const QRectF &box);
void paintEndlessSymbol(QPainter &painter, const QRectF &box);
void paintMixSymbol(QPainter &painter, const QRectF &box);
void paintSoloSymbol(QPainter &painter, const QRectF &box);
void paintTurnsSymbol(QPainter &painter, const QRectF &box);
void paintTogetherSymbol(QPainter &painter, const QRectF &box);
void paintControlsSymbol(QPainter &painter, const QRectF &box);
void paintPadlock(QPainter &painter, const QRectF &box);
void paintStopwatch(QPainter &painter, const QRectF &box);
Picture bonusPicture(Bonus bonus);

} // namespace ratcade::breakout
