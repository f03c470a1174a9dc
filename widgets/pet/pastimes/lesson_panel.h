#pragma once

#include "model/pet/play/lesson.h"
#include "widgets/pet/activity_panel.h"

namespace ratcade {
class AnimationClock;
class PictureView;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

/// A lesson: a bar that shows the best moment coming, and the button that gives the reward.
class LessonPanel : public ActivityPanel
{
    Q_OBJECT

public:
    LessonPanel(Lesson &lesson, const AnimationClock &clock);

protected:
    void refresh() final;

private:
    void press();
    QString headline() const;
    void paintTiming(QPainter &painter, const QRectF &box) const;
    void paintVerdicts(QPainter &painter, const QRectF &box) const;

    Lesson &m_lesson;
    Ticker *m_ticker;
    PictureView *m_timing;
    PictureView *m_verdicts;
    QPushButton *m_reward;
};

} // namespace ratcade::pet
