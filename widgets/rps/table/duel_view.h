#pragma once

#include "widgets/controls/view.h"
#include "widgets/rps/table/table_scene.h"

namespace ratcade {
class AnimationClock;
class Suspense;
class Transition;
} // namespace ratcade

namespace ratcade::rps {

/// The cards on the table: both throws of the last game, and the next ones lying face down.
class DuelView : public View
{
    Q_OBJECT

public:
    explicit DuelView(const AnimationClock &clock, QWidget *parent = nullptr);
    ~DuelView() override;

    void setScene(const TableScene &scene);
    /// Shakes the fists and opens them, and keeps up the clock's Suspense until then. A \a round that comes before
    /// the last one is open is shown at once, so that a quick player never waits.
    void reveal(Round round);

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintWaiting(QPainter &painter) const;
    void paintThrows(QPainter &painter, Round round, double progress) const;
    void paintOutcome(QPainter &painter, Round round) const;
    void paintFaceDown(QPainter &painter, Side side, QPointF centre, double scale) const;
    void paintLastGame(QPainter &painter) const;

    Suspense &m_suspense;
    TableScene m_scene;
    Round m_revealed;
    Transition *m_reveal;
    Transition *m_flourish;
};

} // namespace ratcade::rps
