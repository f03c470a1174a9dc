#pragma once

#include "widgets/breakout/canvas.h"
#include "widgets/breakout/stamps.h"

namespace ratcade::breakout {

class Game;

/// The field of the classic game. It is simple enough to paint straight from the model, where something has changed.
class ClassicCanvas : public Canvas
{
    Q_OBJECT

public:
    ClassicCanvas(Game &game, const AnimationClock &clock);

    QString banner() const final;

protected:
    void updateMovingParts() final;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintField(QPainter &painter, const QRectF &area);

    const Game &m_game;
    std::optional<std::chrono::milliseconds> m_brokeOutAt;
    Stamps m_bricks;
    QPointF m_shownBall;
    QRectF m_shownPaddle;
};

} // namespace ratcade::breakout
