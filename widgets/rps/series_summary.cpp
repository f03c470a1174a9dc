#include "widgets/rps/series_summary.h"

#include "model/common/enum_table.h"
#include "model/rps/series.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/rps/character_words.h"
#include "widgets/theme/format.h"

namespace ratcade::rps {

SeriesSummary::SeriesSummary(const Series &series, QWidget *parent)
    : Card(parent)
    , m_series(series)
    , m_verdict(named("seriesVerdict", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_winnings(named("seriesWinnings", new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
    , m_games(new Figure("summaryGames"))
    , m_computerWins(new Figure("summaryComputerWins"))
    , m_playerWins(new Figure("summaryPlayerWins"))
    , m_ties(new Figure("summaryTies"))
    , m_playAgain(makeButton("playAgain", ButtonRole::Primary))
    , m_reading(makeButton("showReading"))
{
    // The buttons stay below where the throws were, and do not take the focus, so that one throw too many does not
    // dismiss the summary.
    setLayout(column({m_verdict, m_winnings, Stretch(), row({m_games, m_playerWins, m_computerWins, m_ties}), Stretch(),
                      row({Stretch(), m_playAgain, m_reading, Stretch()})},
                     4));
    connect(m_playAgain, &QPushButton::clicked, this, &SeriesSummary::playAgainRequested);
    connect(m_reading, &QPushButton::clicked, this, &SeriesSummary::readingRequested);
    connect(&series, &Series::changed, this, &SeriesSummary::refresh);
    connect(&series, &Series::finished, this, [this] { announce(*this, {m_verdict, m_winnings}); });
    refresh();
}

void SeriesSummary::refresh()
{
    const Score score = m_series.score();
    const Character character = m_series.state().character;
    const EnumMap<Outcome, QString> verdicts{{Outcome::Win, tr("You take the series!")},
                                             {Outcome::Loss, CharacterWords::takesSeries(character)},
                                             {Outcome::Tie, tr("The series is a draw.")}};
    m_verdict->setText(verdicts[score.outcome()]);
    m_verdict->setTone(score.outcome() == Outcome::Win ? Tone::Good : Tone::Normal);
    const std::optional<ReducedPay> &reduced = m_series.state().reducedPay;
    QString news = Format::winnings(reduced ? reduced->paid : m_series.winnings());
    if (reduced)
        news += u' ' + Format::reason(reduced->cause);
    else if (m_series.skillPrize() > Money{})
        news += u' ' + tr("%1 of it is for skill.").arg(Format::money(m_series.skillPrize()));
    if (infoOf(character).hasHabit && score.outcome() == Outcome::Win)
        news += u'\n' + CharacterWords::style(character, m_series.rivalries());
    m_winnings->setText(news);
    m_games->setFigure(static_cast<int>(m_series.rounds().size()), tr("Games"));
    m_playerWins->setFigure(score.wins, tr("Your wins"));
    m_computerWins->setFigure(score.losses,
                              character == Character::Random ? tr("Computer’s wins") : tr("Opponent’s wins"));
    m_ties->setFigure(score.ties, tr("Ties"));
    m_playAgain->setText(tr("Play again"));
    m_reading->setText(tr("How it read you"));
}

} // namespace ratcade::rps
