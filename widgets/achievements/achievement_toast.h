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
    /// It belongs in a row, where it should get the spare room. It uses as much of that as it needs, from the far end.
    AchievementToast(const Achievements &achievements, const AnimationClock &clock);

    /// Empty while there is nothing to show.
    QString text() const;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    Ticker *m_ticker;
    QList<Achievement> m_waiting;
    double m_shownSeconds = 0;
};

} // namespace ratcade
