#include "widgets/rps/knockout/bout_summary.h"

#include "model/rps/reading.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/knockout/entrant_looks.h"

namespace ratcade::rps {

BoutSummary::BoutSummary(const Knockout &knockout, QWidget *parent)
    : Card(parent)
    , m_knockout(knockout)
    , m_verdict(named("boutVerdict", new FittedLabel(TextStyle::Display, Tone::Good, Label::Align::Centre)))
    , m_comparison(named("easierToRead", new FittedLabel(TextStyle::Reading, Tone::Normal, Label::Align::Centre)))
    , m_continue(makeButton("continueKnockout", ButtonRole::Primary))
    , m_readings{{makeButton("nearReading"), makeButton("farReading")}}
{
    m_comparison->setLineCount(2);
    setLayout(column({Stretch(), m_verdict, m_comparison, Stretch(),
                      row({Stretch(), m_readings[Side::Near], m_continue, m_readings[Side::Far], Stretch()})},
                     2));
    connect(m_continue, &QPushButton::clicked, this, &BoutSummary::continued);
    for (const Side side : EnumValues<Side>)
        connect(m_readings[side], &QPushButton::clicked, this, [this, side] { emit readingRequested(side); });
}

void BoutSummary::refresh()
{
    const std::optional<Side> winningSide = m_knockout.hasStarted() ? m_knockout.winner() : std::nullopt;
    if (!winningSide)
        return;
    const EnumArray<Side, Entrant> seats = m_knockout.seats();
    const Entrant &winner = seats[*winningSide];
    m_verdict->setMarkedText(winner.character ? CharacterWords::takesSeries(*winner.character)
                                              //: %1 is a player's name.
                                              : tr("%1 takes the series!").arg(EntrantLooks::name(winner)));
    m_verdict->setTone(winner.character ? Tone::Normal : Tone::Good);
    setAccessibleName(m_verdict->text());
    m_comparison->setMarkedText(seats[Side::Far].character ? QString() : comparison());
    m_continue->setText(m_knockout.state().boutCount() == 1 ? tr("Play again") : tr("Continue"));
    for (const Side side : EnumValues<Side>) {
        m_readings[side]->setVisible(!seats[side].character);
        m_readings[side]->setText(tr("Habits"));
        m_readings[side]->setIcon(iconOf(EntrantLooks::picture(seats[side])));
        describe(m_readings[side], tr("Habits"), EntrantLooks::name(seats[side]));
    }
}

void BoutSummary::showEvent(QShowEvent * /*event*/)
{
    refresh();
    announce(*this, {m_verdict, m_comparison});
}

QString BoutSummary::comparison() const
{
    const QList<Round> &rounds = m_knockout.rounds();
    const int nearGuessed = Reading::of({.rounds = rounds}).predicted;
    const int farGuessed = Reading::of({.rounds = fromTheOtherSide(rounds)}).predicted;
    const auto [fewer, more] = std::minmax(nearGuessed, farGuessed);
    if (fewer == more)
        return tr("Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.")
            .arg(more)
            .arg(rounds.size());
    const QString name = EntrantLooks::name(m_knockout.seats()[nearGuessed == more ? Side::Near : Side::Far]);
    //: %4 is a player's name.
    return tr("Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.")
        .arg(more)
        .arg(rounds.size())
        .arg(fewer)
        .arg(name);
}

} // namespace ratcade::rps
