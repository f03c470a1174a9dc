#pragma once

#include "widgets/controls/closable_card.h"

class QPushButton;
class QTabBar;

namespace ratcade {
class Achievements;
class PictureList;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// The life story: diary, scrapbook, achievements and earlier rats.
class Album : public ClosableCard
{
    Q_OBJECT

public:
    Album(const Care &care, const Achievements &achievements, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    PictureList *makeAchievementList();
    PictureList *makeRatList();

    const Care &m_care;
    const Achievements &m_achievements;
    QTabBar *m_tabs;
    QPushButton *m_close;
    PictureList *m_achievementList;
    PictureList *m_ratList;
};

} // namespace ratcade::pet
