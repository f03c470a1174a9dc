#include "widgets/rps/rps_page.h"

#include "model/rps/parlour.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/ladder/naming_page.h"
#include "widgets/rps/parlour_lobby.h"
#include "widgets/rps/reading_page.h"
#include "widgets/rps/series_screen.h"

namespace ratcade::rps {

RpsPage::RpsPage(Parlour &parlour, const AnimationClock &clock, std::function<QWidget *()> makeCompanion,
                 QWidget *parent)
    : QWidget(parent)
    , m_parlour(parlour)
    , m_clock(clock)
    , m_makeCompanion(std::move(makeCompanion))
    , m_lobby(new ParlourLobby(parlour, clock))
    , m_screens(new Switcher({m_lobby}))
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(&parlour.series, &Series::changed, this, &RpsPage::showPhase);
    showPhase();
}

void RpsPage::requestNewSeries()
{
    if (m_parlour.series.phase() == Series::Phase::NotStarted)
        m_lobby->requestNewMatch();
    else
        m_play->requestNewSeries();
}

void RpsPage::showPhase()
{
    if (m_parlour.series.phase() == Series::Phase::NotStarted) {
        m_screens->switchTo(m_lobby);
        return;
    }
    if (!m_play) {
        m_play = new SeriesScreen(m_parlour, m_clock, m_makeCompanion());
        connect(m_play, &SeriesScreen::readingRequested, this, &RpsPage::showReading);
        connect(m_play, &SeriesScreen::namingRequested, this, &RpsPage::showNaming);
    }
    m_screens->switchTo(m_play);
    m_lobby->offerAgain(m_parlour.series.state());
}

void RpsPage::showReading()
{
    if (!m_reading) {
        m_reading = new ReadingPage;
        connect(m_reading, &ReadingPage::closed, this, &RpsPage::showPhase);
    }
    m_reading->setSeries(m_parlour.series.state(), m_parlour.diary);
    m_screens->switchTo(m_reading);
}

void RpsPage::showNaming()
{
    if (!m_naming) {
        m_naming = new NamingPage(m_parlour.ladder);
        connect(m_naming, &NamingPage::closed, this, &RpsPage::showPhase);
    }
    m_naming->askAbout(m_parlour.series.state());
    m_screens->switchTo(m_naming);
}

} // namespace ratcade::rps
