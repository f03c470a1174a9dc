#pragma once

#include "model/achievements/achievements.h"
#include "widgets/controls/view.h"

namespace ratcade {

class AnimationClock;
class Ticker;

/// Shows each new achievement for a few seconds, in room of its own, so that it never covers play.
class AchievementToast : public View
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    /// It floats beside its sibling \a neighbour, over whatever is there, and so always has room.
    AchievementToast(const Achievements &achievements, const AnimationClock &clock, QWidget &neighbour);

    /// Empty while there is nothing to show.
    QString text() const;

protected:
    void refresh() final;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    const QWidget &m_neighbour;
    Ticker *m_ticker;
    QList<Achievement> m_waiting;
    double m_shownSeconds = 0;
};

} // namespace ratcade
