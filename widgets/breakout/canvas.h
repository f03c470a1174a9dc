#pragma once

#include "model/breakout/match.h"
#include "widgets/breakout/field_renderer.h"
#include "widgets/controls/view.h"
#include "widgets/theme/animation_clock.h"

namespace ratcade::breakout {

class PointerTracker;

/// A playfield. It passes the mouse and the keys on to a Match, paints it and words its phases. It is never mirrored.
class Canvas : public View
{
    Q_OBJECT

public:
    /// The left button serves or resumes, and the right one pauses or resumes.
    void click(Qt::MouseButton button);
    void togglePause();
    /// Pauses a game that is underway. One that has not begun goes on waiting for its first serve.
    void interrupt();

    /// From field units to this widget's pixels.
    QTransform fieldTransform() const;
    /// The large words on the field, if there are any.
    virtual QString banner() const;
    /// Keeps the words off the field while a card lies on it.
    void setCovered(bool isCovered);

    /// Brings the picture up to date with the match. Its own timer calls this once a frame.
    void showFrame();
    Sparks &sparks() { return m_renderer.sparks(); }

    QSize minimumSizeHint() const override;

protected:
    Canvas(Match &match, const AnimationClock &clock);

    virtual Scene scene() const = 0;
    /// Runs before each frame.
    virtual void advanceSparks() {}

    void refresh() final;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    /// Brings the match up to this moment. Each input needs that first, so that the frame rate cannot change the game.
    void catchUp();
    void advance(double seconds);
    /// Runs frames while the match is in motion, or else shows it as it stands.
    void followMatch();
    void give(PaddleInput input);
    void proceed();
    void holdKey(Steering steering);
    void steerByKeys();
    QString hint() const;
    /// Dims a field that is not in play, and writes the banner on it. \a painter and \a area are in field units.
    void paintWords(QPainter &painter, const QRectF &area) const;

    Match &m_match;
    Ticker *m_ticker;
    PointerTracker *m_pointer;
    FieldRenderer m_renderer;
    QList<Steering> m_heldKeys; ///< In the order pressed; the last one steers.
    bool m_isCovered = false;
    QString m_shownBanner;
};

} // namespace ratcade::breakout
