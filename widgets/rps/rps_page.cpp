#include "widgets/rps/rps_page.h"

#include "model/rps/series.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/reading_page.h"
#include "widgets/rps/series_screen.h"
#include "widgets/rps/series_setup.h"

namespace ratcade::rps {

RpsPage::RpsPage(Series &series, const AnimationClock &clock, std::function<QWidget *()> makeCompanion, QWidget *parent)
    : QWidget(parent)
    , m_series(series)
    , m_clock(clock)
    , m_makeCompanion(std::move(makeCompanion))
    , m_setup(new SeriesSetup(series))
    , m_screens(new Switcher({m_setup}))
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(&series, &Series::changed, this, &RpsPage::showPhase);
    showPhase();
}

void RpsPage::requestNewSeries()
{
    if (m_play)
        m_play->requestNewSeries();
}

void RpsPage::showPhase()
{
    if (m_series.phase() == Series::Phase::NotStarted) {
        m_screens->switchTo(m_setup);
        return;
    }
    m_setup->setChoices(m_series.state());
    if (!m_play) {
        m_play = new SeriesScreen(m_series, m_clock, m_makeCompanion());
        connect(m_play, &SeriesScreen::readingRequested, this, &RpsPage::showReading);
    }
    m_screens->switchTo(m_play);
}

void RpsPage::showReading()
{
    if (!m_reading) {
        m_reading = new ReadingPage;
        connect(m_reading, &ReadingPage::closed, this, &RpsPage::showPhase);
    }
    m_reading->setSeries(m_series.state());
    m_screens->switchTo(m_reading);
}

} // namespace ratcade::rps
