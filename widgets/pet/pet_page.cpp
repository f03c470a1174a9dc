#include "widgets/pet/pet_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/pet/album/album.h"
#include "widgets/pet/dashboard.h"
#include "widgets/pet/ending_panel.h"
#include "widgets/pet/games/story_words.h"
#include "widgets/pet/store_panel.h"

namespace ratcade::pet {

PetPage::PetPage(Care &care, MiniGames &games, PageMaker makeAchievementPage, const AnimationClock &clock, Seed seed,
                 QWidget *parent)
    : QWidget(parent)
    , m_care(care)
    , m_session(care, games, &StoryWords::text)
    , m_makeAchievementPage(std::move(makeAchievementPage))
    , m_clock(clock)
    , m_seed(seed)
    , m_screens(new Switcher)
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(&care, &Care::adopted, this, &PetPage::showCurrentScreen);
    connect(&care, &Care::dayEnded, this, &PetPage::showCurrentScreen);
    showCurrentScreen();
}

void PetPage::showAlbum()
{
    if (!m_album) {
        m_album = new Album(m_care, m_makeAchievementPage());
        connect(m_album, &Album::closed, this, &PetPage::showCurrentScreen);
    }
    m_screens->switchTo(m_album);
}

std::optional<HintTargets> PetPage::hintTargets() const
{
    return m_dashboard ? std::optional(m_dashboard->hintTargets()) : std::nullopt;
}

void PetPage::showCurrentScreen()
{
    if (!m_care.rat())
        showStore();
    else if (m_care.hasLivingRat() || m_session.isPlaying()) // the last game's result is shown before the ending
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
        m_dashboard = new Dashboard(m_session, m_clock, m_seed);
        connect(m_dashboard, &Dashboard::albumRequested, this, &PetPage::showAlbum);
        emit hintTargetsChanged();
        // Connected after the dashboard, so that the tray has left the game before an ending takes the focus.
        connect(&m_session, &PlaySession::toyInPlayChanged, this, &PetPage::showCurrentScreen);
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
