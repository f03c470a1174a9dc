#pragma once

#include "model/breakout/match.h"
#include "widgets/breakout/field_renderer.h"
#include "widgets/breakout/match_driver.h"
#include "widgets/controls/view.h"
#include "widgets/theme/animation_clock.h"

namespace ratcade::breakout {

/// A playfield. It paints a Match and words its phases, while a MatchDriver plays it. It is never mirrored.
class Canvas : public View
{
    Q_OBJECT

public:
    /// The left button serves or resumes, and the right one pauses or resumes.
    void click(Qt::MouseButton button);
    /// \a controls must outlive this object.
    void setControls(const ControlChoices &controls);
    bool hasPointerCaptured() const;
    /// Writes the score and the turns on the field, for when nothing else is on show.
    void setShowsScore(bool showsScore);
    void togglePause();
    /// Pauses a game that is underway. One that has not begun goes on waiting for its first serve.
    void interrupt();

    /// From field units to this widget's pixels.
    QTransform fieldTransform() const;
    /// The large words on the field, if there are any.
    virtual QString banner() const;
    /// Keeps the words off the field while a card lies on it.
    void setCovered(bool isCovered);

    /// Brings the picture up to date with the match. The driver calls for this once a frame.
    void showFrame();
    Sparks &sparks() { return m_renderer.sparks(); }

    QSize minimumSizeHint() const override;

protected:
    Canvas(Match &match, const AnimationClock &clock);

    virtual Scene scene() const = 0;
    virtual int score() const = 0;
    virtual QString hint() const;
    /// Paints in field units, over all else.
    virtual void paintNotes(QPainter & /*painter*/) const {}

    /// The game's clock, which also runs through the moment after a cleared level.
    double now() const;
    bool isStill() const { return m_clock.isReduced(); }
    void addBrickSparks(QPointF position, Brick brick, int points, int chain);

    void refresh() final;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void advanceSparks();
    void showPhase(Match::Phase phase);
    /// Dims a field that is not in play, and writes the banner on it. \a painter and \a area are in field units.
    void paintWords(QPainter &painter, const QRectF &area) const;

    Match &m_match;
    const AnimationClock &m_clock;
    MatchDriver m_driver;
    FieldRenderer m_renderer;
    bool m_isCovered = false;
    bool m_showsScore = false;
    QString m_shownBanner;
};

} // namespace ratcade::breakout
