#pragma once

#include "model/breakout/rules.h"

#include <QPainter>

/// The look of the playfield, in field units. It is a night sky in either theme.
namespace ratcade::breakout {

class BrickWall;
struct Ball;

inline constexpr QRectF FieldRect(0, 0, FieldWidth, FieldHeight);
inline constexpr double FrameWidth = 9;
inline constexpr QRectF FramedField = FieldRect.adjusted(-FrameWidth, -FrameWidth, FrameWidth, FrameWidth);
inline constexpr QRgb FrameColour = 0x6a55a8;
inline constexpr QRgb FieldInk = 0xfff6e8;
inline constexpr QRgb FieldShade = 0x120d26;

/// Leaves the field inside it as it is.
void paintFrame(QPainter &painter, const QColor &colour);
void paintSky(QPainter &painter);
/// These two require bricks from BrickOrder.
void paintClassicBrick(QPainter &painter, const QRectF &cell, Brick brick);
void paintWall(QPainter &painter, const BrickWall &wall);

void paintPaddle(QPainter &painter, const QRectF &box);
void paintBall(QPainter &painter, QPointF centre, double radius = BallRadius);
/// Dots along the way that \a ball is about to go.
void paintHeading(QPainter &painter, const Ball &ball);
inline constexpr double HeadingLength = 78;

/// All that paintBall() may touch.
QRectF ballExtent(QPointF centre, double radius = BallRadius);

/// The game in miniature, as a Picture.
void paintBreakoutSymbol(QPainter &painter, const QRectF &box);

} // namespace ratcade::breakout
