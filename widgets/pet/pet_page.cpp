#include "widgets/pet/pet_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/pet/album/album.h"
#include "widgets/pet/course/course_page.h"
#include "widgets/pet/dashboard.h"
#include "widgets/pet/ending_panel.h"
#include "widgets/pet/pages/book_page.h"
#include "widgets/pet/pages/family_page.h"
#include "widgets/pet/pages/market_page.h"
#include "widgets/pet/pages/mate_page.h"
#include "widgets/pet/pages/shows_page.h"
#include "widgets/pet/pages/surprise_page.h"
#include "widgets/pet/store_panel.h"
#include "widgets/pet/stories/story_words.h"

namespace ratcade::pet {

PetPage::PetPage(PetWorld &world, MiniGames &games, PageMaker makeAchievementPage, const AnimationClock &clock,
                 Seed seed, QWidget *parent)
    : QWidget(parent)
    , m_world(world)
    , m_care(world.care())
    , m_session(m_care, games, &StoryWords::text)
    , m_makeAchievementPage(std::move(makeAchievementPage))
    , m_clock(clock)
    , m_seed(seed)
    , m_screens(new Switcher)
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(&m_care, &Care::adopted, this, &PetPage::showCurrentScreen);
    connect(&m_care, &Care::dayEnded, this, &PetPage::showCurrentScreen);
    showCurrentScreen();
}

/// The screens use m_session, which goes before the children would.
PetPage::~PetPage()
{
    delete m_screens;
}

void PetPage::showAlbum()
{
    if (!m_album) {
        m_album = new Album(m_world, m_makeAchievementPage());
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
        m_dashboard = new Dashboard(m_world, m_session, m_clock, m_seed);
        connect(m_dashboard, &Dashboard::albumRequested, this, &PetPage::showAlbum);
        connect(m_dashboard, &Dashboard::pageRequested, this, &PetPage::showPage);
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

template <typename Page, typename... Arguments>
Page *PetPage::built(Page *&page, Arguments &...arguments)
{
    if (!page) {
        page = new Page(m_world, arguments...);
        connect(page, &Page::closed, this, &PetPage::showCurrentScreen);
    }
    return page;
}

void PetPage::showPage(Pastime pastime)
{
    switch (pastime) {
    case Pastime::Surprise:
        built(m_surprise)->openNext();
        m_screens->switchTo(m_surprise);
        break;
    case Pastime::Family:
        connect(built(m_family, m_session), &FamilyPage::mateRequested, this, &PetPage::showMates,
                Qt::UniqueConnection);
        m_screens->switchTo(m_family);
        break;
    case Pastime::Market:
        m_screens->switchTo(built(m_market));
        break;
    case Pastime::Book:
        m_screens->switchTo(built(m_book));
        break;
    case Pastime::Course:
        m_screens->switchTo(built(m_course, m_clock));
        break;
    case Pastime::Shows:
        m_screens->switchTo(built(m_shows, m_clock));
        break;
    case Pastime::Photo:
    case Pastime::HandPlay:
    case Pastime::Arrange:
        break; // these happen on the dashboard
    }
}

void PetPage::showMates()
{
    built(m_mates, m_clock)->startOver();
    m_screens->switchTo(m_mates);
}

} // namespace ratcade::pet
