#pragma once

#include "widgets/art/sketch.h"

/// Things that several of the arcade's pictures show. A size of 1 reaches about 30 units from the centre.
namespace ratcade::breakout::props {

using Drawing = void (*)(const Sketch &);

/// Calls \a draw with SymbolBox fitted to \a box.
void paintSquare(QPainter &painter, const QRectF &box, const std::function<void(const Sketch &)> &draw);
/// Calls \a draw as it is, and mirrored left to right.
void bothSides(const Sketch &sketch, const std::function<void()> &draw);
/// Calls \a draw so many \a times, turned evenly about the origin.
void allRound(const Sketch &sketch, int times, const std::function<void()> &draw);
/// Fills \a shape, lets \a decorate paint inside it only, and outlines it.
void patterned(const Sketch &sketch, const QPainterPath &shape, const QColor &fill,
               const std::function<void()> &decorate);

void ball(const Sketch &sketch, QPointF centre, double radius, const QColor &colour = hue::White);
void paddle(const Sketch &sketch, QPointF centre, double width, const QColor &colour = hue::Sky);
void brick(const Sketch &sketch, QPointF centre, double width, const QColor &colour);
/// Along Sketch::line(), with the head beyond the last point.
void arrow(const Sketch &sketch, Sketch::Points points, const QColor &colour, double width = 5);
void burst(const Sketch &sketch, QPointF centre, double radius);
void twinkle(const Sketch &sketch, QPointF centre, double radius, const QColor &colour = hue::White);
void glow(const Sketch &sketch, double radius, const QColor &colour);
void coin(const Sketch &sketch, QPointF centre, double radius);
void cog(const Sketch &sketch, QPointF centre, double radius, const QColor &colour);
void web(const Sketch &sketch, double radius);
void flame(const Sketch &sketch, QPointF centre, double size, double degrees = 0);
void bolt(const Sketch &sketch, QPointF centre, double size, const QColor &colour = hue::Yellow);
void cheese(const Sketch &sketch, QPointF centre, double size);
void ratFace(const Sketch &sketch, QPointF centre, double size, const QColor &fur);

} // namespace ratcade::breakout::props
