#pragma once

#include "widgets/controls/view.h"
#include "widgets/rps/hand_painter.h"

#include <QVariantAnimation>

namespace ratcade {
class AnimationClock;
}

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

    bool isRevealing() const { return m_reveal.state() == QAbstractAnimation::Running; }

    QSize minimumSizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void reveal();
    void paintThrows(QPainter &painter, Round round, double progress) const;

    const Series &m_series;
    const AnimationClock &m_clock;
    QVariantAnimation m_reveal;
};

} // namespace ratcade::rps
