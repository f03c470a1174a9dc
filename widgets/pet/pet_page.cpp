#include "widgets/pet/pet_page.h"

#include "model/pet/care.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/switcher.h"
#include "widgets/pet/album/album.h"
#include "widgets/pet/dashboard.h"
#include "widgets/pet/ending_panel.h"
#include "widgets/pet/store_panel.h"

namespace ratcade::pet {

PetPage::PetPage(Care &care, MiniGames &games, const Achievements &achievements, const Motion &motion, Seed seed,
                 QWidget *parent)
    : QWidget(parent)
    , m_care(care)
    , m_achievements(achievements)
    , m_store(new StorePanel(care))
    , m_dashboard(new Dashboard(care, games, motion, seed))
    , m_ending(new EndingPanel(care))
    , m_screens(new Switcher({m_store, m_dashboard, m_ending}))
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);

    connect(m_ending, &EndingPanel::storeRequested, this, [this] { m_screens->switchTo(m_store); });
    connect(m_ending, &EndingPanel::albumRequested, this, &PetPage::showAlbum);
    connect(m_dashboard, &Dashboard::albumRequested, this, &PetPage::showAlbum);
    connect(m_dashboard, &Dashboard::playEnded, this, &PetPage::showStage);
    connect(&care, &Care::adopted, this, &PetPage::showStage);
    connect(&care, &Care::dayEnded, this, &PetPage::showStage);
    showStage();
}

void PetPage::showAlbum()
{
    if (!m_album) {
        m_album = new Album(m_care, m_achievements);
        m_screens->addPage(m_album);
        connect(m_album, &Album::closed, this, &PetPage::showStage);
    }
    m_screens->switchTo(m_album);
}

void PetPage::showStage()
{
    if (!m_care.rat())
        m_screens->switchTo(m_store);
    else if (m_care.hasLivingRat() || m_dashboard->isPlaying()) // a last game's result is shown before the ending
        m_screens->switchTo(m_dashboard);
    else
        m_screens->switchTo(m_ending);
}

} // namespace ratcade::pet
