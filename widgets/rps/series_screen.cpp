#include "widgets/rps/series_screen.h"

#include "model/rps/series.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/history_card.h"
#include "widgets/rps/series_summary.h"
#include "widgets/rps/series_table.h"
#include "widgets/rps/throw_panel.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

/// In a large window the extra height goes to the hands.
constexpr int TallestControlsInLines = 17;

} // namespace

SeriesScreen::SeriesScreen(Series &series, const AnimationClock &clock, QWidget *companion)
    : m_series(series)
    , m_throws(new ThrowPanel(u"throw"_s))
    , m_summary(new SeriesSummary(series))
    , m_giveUp(new QuestionPanel(u"giveUp"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_controls(new Switcher({m_throws, m_summary, m_giveUp}))
    , m_newSeries(makeButton("newSeries"))
{
    followScale(this, [this] {
        m_controls->setMaximumHeight(heightOfLines(fontFor(TextStyle::Body), 1) * TallestControlsInLines);
    });
    setLayout(withSidePanel(column({{new SeriesTable(series, clock), 5}, {m_controls, 3}}),
                            column({{new HistoryCard(series), 1}, companion, m_newSeries})));
    setFirstFocus(this, m_controls);

    connect(m_summary, &SeriesSummary::readingRequested, this, &SeriesScreen::readingRequested);
    connect(m_throws, &ThrowPanel::thrown, &series, &Series::play);
    connect(m_summary, &SeriesSummary::playAgainRequested, this,
            [this] { m_series.start(m_series.length(), m_series.state().goal, m_series.state().character); });
    connect(m_newSeries, &QPushButton::clicked, this, &SeriesScreen::requestNewSeries);
    connect(m_giveUp, &QuestionPanel::accepted, &series, &Series::clear);
    connect(m_giveUp, &QuestionPanel::declined, this, &SeriesScreen::showPhase);
    connect(&series, &Series::wasReset, m_throws, &ThrowPanel::clear);
    connect(&series, &Series::changed, this, &SeriesScreen::showPhase);
    showPhase();
    refresh();
}

void SeriesScreen::requestNewSeries()
{
    if (m_series.phase() == Series::Phase::Playing && !m_series.rounds().isEmpty())
        m_controls->switchTo(m_giveUp);
    else
        m_series.clear();
}

void SeriesScreen::refresh()
{
    m_newSeries->setText(tr("New series"));
    m_giveUp->setQuestion(tr("Give up this series?"), tr("A series pays only when it is played to its end."));
    m_giveUp->setAnswers(tr("Give up"), tr("Keep playing"));
}

void SeriesScreen::showPhase()
{
    m_controls->switchTo(m_series.phase() == Series::Phase::Playing ? static_cast<QWidget *>(m_throws) : m_summary);
}

} // namespace ratcade::rps
