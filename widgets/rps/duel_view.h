#pragma once

#include "widgets/controls/view.h"
#include "widgets/rps/hand_painter.h"

namespace ratcade {
class AnimationClock;
class Transition;
} // namespace ratcade

namespace ratcade::rps {

class Series;

/// The table: both throws of the last game, and the opponent's next one lying face down.
///
/// The reveal only decorates a game that the model has already decided, so a new throw simply restarts it.
class DuelView : public View
{
    Q_OBJECT

public:
    DuelView(const Series &series, const AnimationClock &clock, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintThrows(QPainter &painter, Round round, double progress) const;

    const Series &m_series;
    Transition *m_reveal;
};

} // namespace ratcade::rps
