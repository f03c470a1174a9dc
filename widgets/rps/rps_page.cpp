#include "widgets/rps/rps_page.h"

#include "model/rps/series.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/question_panel.h"
#include "widgets/common/switcher.h"
#include "widgets/common/symbols.h"
#include "widgets/common/theme.h"
#include "widgets/rps/history_card.h"
#include "widgets/rps/reading_page.h"
#include "widgets/rps/series_setup.h"
#include "widgets/rps/series_summary.h"
#include "widgets/rps/series_table.h"
#include "widgets/rps/throw_panel.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

/// In a large window the extra height goes to the hands.
constexpr int TallestControlsInLines = 17;

} // namespace

RpsPage::RpsPage(Series &series, const Motion &motion, QWidget *companion, QWidget *parent)
    : View(parent)
    , m_series(series)
    , m_setup(new SeriesSetup(series))
    , m_throws(new ThrowPanel(u"throw"_s))
    , m_summary(new SeriesSummary(series))
    , m_giveUp(new QuestionPanel(u"giveUp"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_controls(new Switcher({m_throws, m_summary, m_giveUp}))
    , m_newSeries(makeButton("newSeries"))
    , m_match(new QWidget)
    , m_screens(new Switcher({m_setup, m_match}))
{
    auto *side = new QWidget;
    side->setFixedWidth(sidePanelWidth());
    side->setLayout(column({{new HistoryCard(series), 1}, companion, m_newSeries}));
    m_controls->setMaximumHeight(TallestControlsInLines * fontMetrics().height());
    m_match->setLayout(row({{column({{new SeriesTable(series, motion), 5}, {m_controls, 3}}), 1}, side}));
    setFirstFocus(m_match, m_controls);
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);

    connect(m_summary, &SeriesSummary::readingRequested, this, &RpsPage::showReading);
    connect(m_throws, &ThrowPanel::thrown, &series, &Series::play);
    connect(m_summary, &SeriesSummary::playAgainRequested, this,
            [this] { m_series.start(m_series.length(), m_series.state().goal, m_series.state().character); });
    connect(m_newSeries, &QPushButton::clicked, this, &RpsPage::requestNewSeries);
    connect(m_giveUp, &QuestionPanel::accepted, &series, &Series::clear);
    connect(m_giveUp, &QuestionPanel::declined, this, &RpsPage::showPhase);
    connect(&series, &Series::wasReset, m_throws, &ThrowPanel::clear);
    connect(&series, &Series::changed, this, &RpsPage::showPhase);
    showPhase();
    refresh();
}

void RpsPage::requestNewSeries()
{
    if (m_series.phase() == Series::Phase::Playing && !m_series.rounds().isEmpty())
        m_controls->switchTo(m_giveUp);
    else
        m_series.clear();
}

void RpsPage::refresh()
{
    m_newSeries->setText(tr("New series"));
    m_giveUp->setQuestion(tr("Give up this series?"), tr("A series pays only when it is played to its end."));
    m_giveUp->setAnswers(tr("Give up"), tr("Keep playing"));
}

void RpsPage::showReading()
{
    if (!m_reading) {
        m_reading = new ReadingPage;
        m_screens->addPage(m_reading);
        connect(m_reading, &ReadingPage::closed, this, &RpsPage::showPhase);
    }
    m_reading->setSeries(m_series.state());
    m_screens->switchTo(m_reading);
}

void RpsPage::showPhase()
{
    if (m_series.phase() == Series::Phase::NotStarted) {
        m_screens->switchTo(m_setup);
        return;
    }
    m_setup->setChoices(m_series.state());
    m_controls->switchTo(m_series.phase() == Series::Phase::Playing ? static_cast<QWidget *>(m_throws) : m_summary);
    m_screens->switchTo(m_match);
}

} // namespace ratcade::rps
