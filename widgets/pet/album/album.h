#pragma once

#include "widgets/common/view.h"

class QPushButton;
class QTabBar;

namespace ratcade {
class Achievements;
class PictureList;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// The life story: diary, scrapbook, achievements and earlier rats. Esc closes it.
class Album : public Card
{
    Q_OBJECT

public:
    Album(const Care &care, const Achievements &achievements, QWidget *parent = nullptr);

signals:
    void closed();

protected:
    void refresh() final;
    void keyPressEvent(QKeyEvent *event) override;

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
