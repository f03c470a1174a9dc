#pragma once

#include "widgets/controls/view.h"

namespace ratcade {

class Achievements;
class PictureList;

/// Every achievement, earned or not. Its window title tells how many are earned.
class AchievementPage : public View
{
    Q_OBJECT

public:
    explicit AchievementPage(const Achievements &achievements, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    const Achievements &m_achievements;
    PictureList *m_list;
};

} // namespace ratcade
