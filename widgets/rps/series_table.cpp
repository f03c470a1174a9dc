#include "widgets/rps/series_table.h"

#include "model/common/enum_table.h"
#include "model/rps/series.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/duel_view.h"
#include "widgets/rps/portrait_painter.h"
#include "widgets/rps/throw_words.h"

namespace ratcade::rps {

SeriesTable::SeriesTable(const Series &series, const AnimationClock &clock, QWidget *parent)
    : Card(parent)
    , m_series(series)
    , m_playerScore(new Figure("playerScore"))
    , m_computerScore(new Figure("computerScore"))
    , m_portrait(new PictureView)
    , m_progress(named("seriesProgress", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_ties(named("tieCount", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_verdict(named("verdict", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_reason(named("reason", new FittedLabel(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
{
    setArtSize(m_portrait, {54, 54});
    setLayout(column(
        {row({{m_playerScore, 2}, {column({m_progress, m_ties}, 0), 3}, {row({{m_computerScore, 1}, m_portrait}), 2}}),
         {new DuelView(series, clock), 1},
         m_verdict,
         m_reason},
        0));
    connect(&series, &Series::changed, this, &SeriesTable::refresh);
    connect(&series, &Series::roundPlayed, this, [this] { announce(*this, {m_verdict, m_reason}); });
    refresh();
}

void SeriesTable::refresh()
{
    const Score score = m_series.score();
    const Character character = m_series.state().character;
    const auto played = static_cast<int>(m_series.rounds().size());
    m_playerScore->setFigure(score.wins, tr("You"));
    m_computerScore->setFigure(score.losses, CharacterWords::name(character));
    m_portrait->setPicture(portraitOf(character));
    const QString progress = m_series.state().goal == Goal::Wins
                                 ? tr("First to %L1").arg(m_series.length())
                                 : tr("Game %L1 of %L2").arg(played + 1).arg(m_series.length());
    m_progress->setText(m_series.phase() == Series::Phase::Playing ? progress : tr("Final score"));
    m_ties->setText(tr("%Ln tie(s)", nullptr, score.ties));

    if (played == 0) {
        m_verdict->setText(tr("Make your throw!"));
        m_verdict->setTone(Tone::Normal);
        m_reason->clear();
        return;
    }
    const Round round = m_series.rounds().last();
    const auto outcome = round.outcome();
    m_verdict->setText(EnumMap<Outcome, QString>{{Outcome::Win, tr("You win!")},
                                                 {Outcome::Loss, CharacterWords::winsGame(character)},
                                                 {Outcome::Tie, tr("It’s a tie.")}}[outcome]);
    m_verdict->setTone(EnumMap<Outcome, Tone>{
        {Outcome::Win, Tone::Good}, {Outcome::Loss, Tone::Bad}, {Outcome::Tie, Tone::Normal}}[outcome]);
    m_reason->setText(ThrowWords::reason(round));
}

} // namespace ratcade::rps
