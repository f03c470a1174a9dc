#pragma once

#include "model/breakout/game.h"
#include "widgets/breakout/game_driver.h"
#include "widgets/common/view.h"

namespace ratcade::breakout {

class PointerTracker;

/// The playfield. It shows a Game and passes the mouse and the keys on to it. It is never mirrored.
class Canvas : public View
{
    Q_OBJECT

public:
    Canvas(Game &game, Clock clock, QWidget *parent = nullptr);

    void startGame(const Setup &setup);
    void togglePause();
    /// Pauses a game that is underway. One that has not begun goes on waiting for its first serve.
    void interrupt();

    /// From field units to this widget's pixels.
    QTransform fieldTransform() const;
    /// The large words on the field, if there are any.
    QString banner() const;
    /// Keeps the words off the field while a card lies on it.
    void setCovered(bool isCovered);

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void proceed();
    void steerByKeys();
    void showFrame();
    void updateField(const QRectF &area);
    QString hint() const;
    void paintField(QPainter &painter, const QRectF &area) const;
    void paintWords(QPainter &painter) const;

    const Game &m_game;
    GameDriver m_driver;
    PointerTracker *m_pointer;
    QList<Steering> m_heldKeys; ///< In the order pressed; the last one steers.
    std::optional<std::chrono::milliseconds> m_brokeOutAt;
    bool m_isCovered = false;

    // What the last frame showed, so that only what has changed is painted again.
    QPointF m_shownBall;
    QRectF m_shownPaddle;
    QString m_shownBanner;
};

} // namespace ratcade::breakout
