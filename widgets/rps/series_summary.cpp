#include "widgets/rps/series_summary.h"

#include "model/rps/parlour.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/rps/character_words.h"
#include "widgets/theme/format.h"

namespace ratcade::rps {

SeriesSummary::SeriesSummary(Parlour &parlour, QWidget *parent)
    : Card(parent)
    , m_series(parlour.series)
    , m_ladder(parlour.ladder)
    , m_trophy(named("wonTrophy", new PictureView))
    , m_verdict(named("seriesVerdict", new FittedLabel(TextStyle::Display, Tone::Normal, Label::Align::Centre)))
    , m_winnings(named("seriesWinnings", new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
    , m_games(new Figure("summaryGames", TextStyle::Heading))
    , m_computerWins(new Figure("summaryComputerWins", TextStyle::Heading))
    , m_playerWins(new Figure("summaryPlayerWins", TextStyle::Heading))
    , m_ties(new Figure("summaryTies", TextStyle::Heading))
    , m_playAgain(makeButton("playAgain"))
    , m_naming(makeButton("nameHabit", ButtonRole::Primary))
    , m_reading(makeButton("showReading"))
{
    setArtSize(m_trophy, {64, 84});
    // The buttons stay below where the throws were, and do not take the focus, so that one throw too many does not
    // dismiss the summary.
    setLayout(column({row({m_trophy, {column({m_verdict, m_winnings}, 0), 1}}), Stretch(),
                      row({m_games, m_playerWins, m_computerWins, m_ties}), Stretch(),
                      row({Stretch(), m_naming, m_playAgain, m_reading, Stretch()}, Gap / 2)},
                     2));
    connect(m_playAgain, &QPushButton::clicked, this, &SeriesSummary::playOn);
    connect(m_naming, &QPushButton::clicked, this, &SeriesSummary::namingRequested);
    connect(m_reading, &QPushButton::clicked, this, &SeriesSummary::readingRequested);
    connect(&m_ladder, &Ladder::beaten, this, [this] { m_hasWonTrophy = true; });
    connect(&m_series, &Series::wasReset, this, [this] { m_hasWonTrophy = false; });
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
    setAccessibleName(m_verdict->text());
    m_winnings->setText(news());
    m_trophy->setVisible(m_hasWonTrophy);
    m_trophy->setPicture(m_hasWonTrophy ? trophyOf(character) : Picture());
    m_games->setFigure(static_cast<int>(m_series.rounds().size()), tr("Games"));
    m_playerWins->setFigure(score.wins, tr("Your wins"));
    m_computerWins->setFigure(score.losses,
                              character == Character::Random ? tr("Computer’s wins") : tr("Opponent’s wins"));
    m_ties->setFigure(score.ties, tr("Ties"));
    m_naming->setText(tr("Name the habit"));
    m_naming->setVisible(m_ladder.canNameHabit());
    m_playAgain->setText(climbs() ? tr("Next opponent") : tr("Play again"));
    setButtonRole(m_playAgain, m_ladder.canNameHabit() ? ButtonRole::Plain : ButtonRole::Primary);
    m_reading->setText(tr("How it read you"));
}

void SeriesSummary::showEvent(QShowEvent * /*event*/)
{
    refresh();
    announce(*this, {m_verdict, m_winnings});
}

bool SeriesSummary::climbs() const
{
    const SeriesState &series = m_series.state();
    return series.isOnLadder && m_series.score().outcome() == Outcome::Win &&
           rungOf(m_ladder.nextOpponent()) == rungOf(series.character) + 1;
}

void SeriesSummary::playOn()
{
    const SeriesState &series = m_series.state();
    if (series.isOnLadder)
        m_ladder.challenge(climbs() ? m_ladder.nextOpponent() : series.character);
    else
        m_series.start(series.length, series.goal, series.character);
}

QString SeriesSummary::news() const
{
    const std::optional<ReducedPay> &reduced = m_series.state().reducedPay;
    QString news = Format::winnings(reduced ? reduced->paid : m_series.winnings());
    if (reduced)
        news += u' ' + Format::reason(reduced->cause);
    else if (m_series.skillPrize() > Money{})
        news += u' ' + tr("%1 of it is for skill.").arg(Format::money(m_series.skillPrize()));
    return m_hasWonTrophy ? news + u' ' + tr("You win a trophy for the cage!") : news;
}

} // namespace ratcade::rps
