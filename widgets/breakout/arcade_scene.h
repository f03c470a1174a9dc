#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "widgets/breakout/stamps.h"

namespace ratcade::breakout {

/// Paints the arcade game's field. The backdrop and the bricks are kept as one picture that is patched cell by cell, so
/// a frame costs the same however many bricks there are. Its painters must draw in device pixels.
class ArcadeScene
{
public:
    static constexpr QRectF EffectsStrip{0, 610, FieldWidth, 30};

    explicit ArcadeScene(const ArcadeGame &game);

    Stamps &stamps() { return m_stamps; }
    void forgetLevel() { m_still = {}; }
    void forgetCell(Cell cell) { m_staleCells.append(cell); }

    /// Paints the frame, the backdrop and the bricks. \a toPixels fits the field into \a size.
    void paintStill(QPainter &painter, QSize size, const QTransform &toPixels, const QColor &surround);
    /// Paints drops, shots, effects, the paddle and the balls.
    void paintMoving(QPainter &painter);
    /// Boxes around all that paintMoving() may touch.
    QList<QRectF> movingExtents() const;
    QList<QPointF> ballPositions() const;

private:
    void rebuild(QSize size, const QColor &surround);
    void patch(QPainter &still, Cell cell);
    void paintEffects(QPainter &painter);
    void paintPaddleAndShots(QPainter &painter);
    void paintBalls(QPainter &painter);

    const ArcadeGame &m_game;
    Stamps m_stamps;
    QPixmap m_backdrop;
    QPixmap m_still;
    QColor m_surround;
    QList<Cell> m_staleCells;
};

} // namespace ratcade::breakout
