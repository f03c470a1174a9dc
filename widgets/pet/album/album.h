#pragma once

#include "widgets/controls/closable_card.h"

class QPushButton;
class QTabBar;

namespace ratcade {
class PictureList;
} // namespace ratcade

namespace ratcade::pet {

class Care;
class PetWorld;

/// The life story: diary, scrapbook, achievements, earlier rats and photos.
class Album : public ClosableCard
{
    Q_OBJECT

public:
    /// Takes ownership of \a achievementPage, and names its tab after its window title.
    Album(PetWorld &world, QWidget *achievementPage, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    PictureList *makeRatList();

    const Care &m_care;
    QTabBar *m_tabs;
    QPushButton *m_close;
    QWidget *m_achievementPage;
    PictureList *m_ratList;
};

} // namespace ratcade::pet
