#include "widgets/rps/series_table.h"

#include "model/rps/series.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure.h"
#include "widgets/rps/duel_view.h"
#include "widgets/rps/throw_words.h"

namespace ratcade::rps {

SeriesTable::SeriesTable(const Series &series, const Motion &motion, QWidget *parent)
    : Card(parent)
    , m_series(series)
    , m_playerScore(new Figure("playerScore"))
    , m_computerScore(new Figure("computerScore"))
    , m_progress(named("seriesProgress", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_ties(named("tieCount", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_verdict(named("verdict", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_reason(named("reason", new FittedLabel(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
{
    setLayout(column({row({{m_playerScore, 2}, {column({m_progress, m_ties}, 0), 3}, {m_computerScore, 2}}),
                      {new DuelView(series, motion), 1},
                      m_verdict,
                      m_reason},
                     0));
    connect(&series, &Series::changed, this, &SeriesTable::refresh);
    refresh();
}

void SeriesTable::refresh()
{
    const Score score = m_series.score();
    const auto played = static_cast<int>(m_series.rounds().size());
    m_playerScore->setFigure(score.wins, tr("You"));
    m_computerScore->setFigure(score.losses, tr("Computer"));
    m_progress->setText(played < m_series.length() ? tr("Game %L1 of %L2").arg(played + 1).arg(m_series.length())
                                                   : tr("Final score"));
    m_ties->setText(tr("%Ln tie(s)", nullptr, score.ties));

    if (played == 0) {
        m_verdict->setText(tr("Make your throw!"));
        m_verdict->setTone(Tone::Normal);
        m_reason->clear();
        return;
    }
    const Round round = m_series.rounds().last();
    const auto outcome = static_cast<std::size_t>(round.outcome());
    m_verdict->setText(std::array{tr("You win!"), tr("The computer wins."), tr("It’s a tie.")}[outcome]);
    m_verdict->setTone(std::array{Tone::Good, Tone::Bad, Tone::Normal}[outcome]);
    m_reason->setText(ThrowWords::reason(round));
}

} // namespace ratcade::rps
