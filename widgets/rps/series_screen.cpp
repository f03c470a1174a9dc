#include "widgets/rps/series_screen.h"

#include "model/rps/parlour.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/series_summary.h"
#include "widgets/rps/table/history_card.h"
#include "widgets/rps/table/match_table.h"
#include "widgets/rps/throw_panel.h"
#include "widgets/theme/animation_clock.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

/// In a large window the extra height goes to the hands.
constexpr int TallestControlsInLines = 17;

} // namespace

SeriesScreen::SeriesScreen(Parlour &parlour, const AnimationClock &clock, QWidget *companion)
    : m_series(parlour.series)
    , m_table(new MatchTable(clock))
    , m_history(new HistoryCard)
    , m_throws(new ThrowPanel(u"throw"_s))
    , m_summary(new SeriesSummary(parlour))
    , m_giveUp(new QuestionPanel(u"giveUp"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_controls(new Switcher({m_throws, m_summary, m_giveUp}))
    , m_newSeries(makeButton("newSeries"))
{
    followScale(this, [this] {
        m_controls->setMaximumHeight(heightOfLines(fontFor(TextStyle::Body), 1) * TallestControlsInLines);
    });
    setLayout(withSidePanel(column({{m_table, 5}, {m_controls, 3}}), column({{m_history, 1}, companion, m_newSeries})));
    setFirstFocus(this, m_controls);

    connect(m_summary, &SeriesSummary::readingRequested, this, &SeriesScreen::readingRequested);
    connect(m_summary, &SeriesSummary::namingRequested, this, &SeriesScreen::namingRequested);
    connect(m_throws, &ThrowPanel::thrown, &m_series, &Series::play);
    connect(m_newSeries, &QPushButton::clicked, this, &SeriesScreen::requestNewSeries);
    connect(m_giveUp, &QuestionPanel::accepted, &m_series, &Series::clear);
    connect(m_giveUp, &QuestionPanel::declined, this, &SeriesScreen::showPhase);
    connect(&m_series, &Series::wasReset, m_throws, &ThrowPanel::clear);
    connect(&m_series, &Series::aboutToPlay, m_table, &MatchTable::reveal);
    clock.suspense().relay(&m_series, &Series::changed, this, [this] {
        refresh();
        showPhase();
    });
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
    const TableScene now = scene();
    m_table->setScene(now);
    m_history->setScene(now);
    m_newSeries->setText(m_series.state().isOnLadder ? tr("Back to the ladder") : tr("New series"));
    m_giveUp->setQuestion(tr("Give up this series?"), tr("A series pays only when it is played to its end."));
    m_giveUp->setAnswers(tr("Give up"), tr("Keep playing"));
}

void SeriesScreen::showPhase()
{
    m_controls->switchTo(m_series.phase() == Series::Phase::Playing ? static_cast<QWidget *>(m_throws) : m_summary);
}

TableScene SeriesScreen::scene() const
{
    const SeriesState &series = m_series.state();
    const Score score = m_series.score();
    const qsizetype played = series.rounds.size();
    TableScene scene{.seats = {{Seat(), Seat::of(series.character)}},
                     .rounds = series.rounds,
                     .sign = m_series.sign(),
                     .lastSign = series.signIn(played - 1)};
    if (series.goal == Goal::Wins) {
        scene.progress = tr("First to %L1").arg(series.length);
        scene.isMatchPoint = std::max(score.wins, score.losses) == series.length - 1;
    } else {
        scene.progress = tr("Game %L1 of %L2").arg(played + 1).arg(series.length);
        scene.isMatchPoint = played == series.length - 1 && std::abs(score.wins - score.losses) <= 1;
    }
    if (m_series.phase() == Series::Phase::Finished)
        scene.result = score.outcome();
    return scene;
}

} // namespace ratcade::rps
