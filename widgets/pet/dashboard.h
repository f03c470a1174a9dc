#pragma once

#include "model/pet/life/cage_life.h"
#include "widgets/controls/view.h"
#include "widgets/pet/hint_targets.h"
#include "widgets/pet/pastime_rail.h"

class QPushButton;

namespace ratcade {
class AnimationClock;
class Bubble;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

class ActivityTray;
class ArrangePanel;
class CageView;
class HandPlayPanel;
class LessonList;
class LessonPanel;
class MomentCard;

/// Life with the rats: the cage, the tray of things to do, the other pastimes, and how the chosen rat is.
class Dashboard : public View
{
    Q_OBJECT

public:
    Dashboard(PetWorld &world, PlaySession &session, const AnimationClock &clock, Seed seed, QWidget *parent = nullptr);
    ~Dashboard() override;

    HintTargets hintTargets() const;

signals:
    void albumRequested();
    /// For a pastime that has a page of its own.
    void pageRequested(ratcade::pet::Pastime pastime);

protected:
    void refresh() final;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void begin(Pastime pastime);
    void showArranging();
    void showHandPlay();
    void showLessons();
    void startLesson(Trick trick);
    void takePhoto();
    void followTray();
    void showTip();

    PetWorld &m_world;
    const PlaySession &m_session;
    const AnimationClock &m_clock;
    CageLife m_life;
    CageView *m_cage;
    ActivityTray *m_tray;
    PastimeRail *m_rail;
    QPushButton *m_album;
    Bubble *m_tip;
    QWidget *m_illustration; ///< Of a finished story.
    MomentCard *m_moments;
    Ticker *m_photoNoteTimer;
    // Each is built when it is first shown.
    ArrangePanel *m_arranging = nullptr;
    HandPlayPanel *m_handPlay = nullptr;
    LessonList *m_lessons = nullptr;
    LessonPanel *m_lesson = nullptr;
};

} // namespace ratcade::pet
