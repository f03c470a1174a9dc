#include "widgets/pet/pet_page.h"

#include "model/pet/care.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/pet/album/album.h"
#include "widgets/pet/dashboard.h"
#include "widgets/pet/ending_panel.h"
#include "widgets/pet/store_panel.h"

namespace ratcade::pet {

PetPage::PetPage(Care &care, MiniGames &games, const Achievements &achievements, const AnimationClock &clock, Seed seed,
                 QWidget *parent)
    : QWidget(parent)
    , m_care(care)
    , m_achievements(achievements)
    , m_games(games)
    , m_clock(clock)
    , m_seed(seed)
    , m_screens(new Switcher)
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(&care, &Care::adopted, this, &PetPage::showStage);
    connect(&care, &Care::dayEnded, this, &PetPage::showStage);
    showStage();
}

void PetPage::showAlbum()
{
    if (!m_album) {
        m_album = new Album(m_care, m_achievements);
        connect(m_album, &Album::closed, this, &PetPage::showStage);
    }
    m_screens->switchTo(m_album);
}

void PetPage::showStage()
{
    const bool isPlaying = m_dashboard && m_dashboard->isPlaying(); // a last game's result is shown before the ending
    if (!m_care.rat())
        showStore();
    else if (m_care.hasLivingRat() || isPlaying)
        showDashboard();
    else
        showEnding();
}

void PetPage::showStore()
{
    if (!m_store)
        m_store = new StorePanel(m_care);
    m_screens->switchTo(m_store);
}

void PetPage::showDashboard()
{
    if (!m_dashboard) {
        m_dashboard = new Dashboard(m_care, m_games, m_clock, m_seed);
        connect(m_dashboard, &Dashboard::albumRequested, this, &PetPage::showAlbum);
        connect(m_dashboard, &Dashboard::playEnded, this, &PetPage::showStage);
    }
    m_screens->switchTo(m_dashboard);
}

void PetPage::showEnding()
{
    if (!m_ending) {
        m_ending = new EndingPanel(m_care);
        connect(m_ending, &EndingPanel::storeRequested, this, &PetPage::showStore);
        connect(m_ending, &EndingPanel::albumRequested, this, &PetPage::showAlbum);
    }
    m_screens->switchTo(m_ending);
}

} // namespace ratcade::pet
