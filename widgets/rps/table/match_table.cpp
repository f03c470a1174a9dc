#include "widgets/rps/table/match_table.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/controls/label.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/table/character_view.h"
#include "widgets/rps/table/duel_view.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/format.h"

namespace ratcade::rps {

MatchTable::MatchTable(const AnimationClock &clock, QWidget *parent)
    : Card(parent)
    , m_scores{{new Figure("playerScore"), new Figure("computerScore")}}
    , m_duel(new DuelView(clock))
    , m_character(new CharacterView(clock))
    , m_progress(named("seriesProgress", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_ties(named("tieCount", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_verdict(named("verdict", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_reason(named("reason", new FittedLabel(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
{
    QBoxLayout *scores =
        row({{m_scores[Side::Near], 2}, {column({m_progress, m_ties}, 0), 3}, {m_scores[Side::Far], 2}});
    setLayout(row({{column({scores, {m_duel, 1}, m_verdict, m_reason}, 0), 3}, {m_character, 2}}, Gap / 2));
    m_character->hide(); // until a scene seats one
}

void MatchTable::setScene(const TableScene &scene)
{
    const Score score = Score::of(scene.rounds);
    const QString &nearName = scene.seats[Side::Near].name;
    m_scores[Side::Near]->setFigure(score.wins, nearName.isEmpty() ? tr("You") : nearName);
    m_scores[Side::Far]->setFigure(score.losses, scene.seats[Side::Far].name);
    m_progress->setText(scene.result ? tr("Final score") : scene.progress);
    m_ties->setText(scene.isMatchPoint && !scene.result ? tr("Match point!") : tr("%Ln tie(s)", nullptr, score.ties));
    m_duel->setScene(scene);
    tellLastGame(scene);
    m_character->setVisible(scene.seats[Side::Far].character.has_value());
    if (scene.rounds.size() > m_gamesTold) {
        announce(*this, {m_verdict, m_reason});
        //: Two names, each with its score.
        announce(*this, tr("%1: %2. %3: %4.")
                            .arg(m_scores[Side::Near]->accessibleName(), Format::number(score.wins),
                                 scene.seats[Side::Far].name, Format::number(score.losses)));
        if (scene.isMatchPoint && !scene.result)
            announce(*this, {m_ties});
        announce(*this, {m_character->line()});
    }
    m_gamesTold = scene.rounds.size();
    if (scene.seats[Side::Far].character)
        m_character->setScene(scene);
}

void MatchTable::reveal(Round round)
{
    m_verdict->setMarkedText({}); // the last game's, which could be taken for this one's
    m_reason->clear();
    m_duel->reveal(round);
}

void MatchTable::tellLastGame(const TableScene &scene)
{
    if (scene.rounds.isEmpty()) {
        m_verdict->setMarkedText(tr("Make your throw!"));
        m_verdict->setTone(Tone::Normal);
        m_reason->clear();
        return;
    }
    const auto wins = [](const Seat &seat) {
        if (seat.character)
            return CharacterWords::winsGame(*seat.character);
        //: %1 is a player's name.
        return seat.name.isEmpty() ? tr("You win!") : tr("%1 wins.").arg(seat.name);
    };
    using enum Outcome;
    const Round round = scene.rounds.last();
    m_verdict->setMarkedText(EnumMap<Outcome, QString>{{Win, wins(scene.seats[Side::Near])},
                                                       {Loss, wins(scene.seats[Side::Far])},
                                                       {Tie, tr("It’s a tie.")}}[round.outcome()]);
    const Tone ofLoss = scene.seats[Side::Far].character ? Tone::Bad : Tone::Good;
    const Tone tone = EnumMap<Outcome, Tone>{{Win, Tone::Good}, {Loss, ofLoss}, {Tie, Tone::Normal}}[round.outcome()];
    m_verdict->setTone(scene.result ? Tone::Muted : tone);
    m_reason->setText(ThrowWords::reason(round));
}

} // namespace ratcade::rps
