#include "widgets/pet/games/paw_duel_panel.h"

#include "model/common/enum_table.h"
#include "model/rps/series.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/rps/throw_panel.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {

PawDuelPanel::PawDuelPanel(rps::Series &series)
    : MiniGamePanel(u"duel"_s)
    , m_series(series)
    , m_verdict(named("duelVerdict", new FittedLabel(TextStyle::Strong)))
    , m_throws(new rps::ThrowPanel(u"paw"_s))
{
    setParts(m_verdict, m_throws);

    connect(m_throws, &rps::ThrowPanel::thrown, &series, &rps::Series::play);
    connect(&series, &rps::Series::changed, this, &PawDuelPanel::refresh);
    connect(&series, &rps::Series::roundPlayed, this, [this] { announce(*this, {m_verdict}); });
}

void PawDuelPanel::refresh()
{
    const rps::Score score = m_series.score();
    const auto played = static_cast<int>(m_series.rounds().size());
    const QString wins = Format::number(score.wins);
    const QString losses = Format::number(score.losses);
    const EnumMap<rps::Outcome, QString> outcomes{
        {rps::Outcome::Win, tr("You beat %1, %2 to %3.").arg(ratName(), wins, losses)},
        {rps::Outcome::Loss, tr("%1 beats you, %2 to %3.").arg(ratName(), losses, wins)},
        {rps::Outcome::Tie, tr("You and %1 draw, %2 to %3.").arg(ratName(), wins, losses)}};
    //: %3 is the player's score and %4 the rat's.
    const QString progress = tr("Game %1 of %2, score %3 to %4")
                                 .arg(Format::number(played + 1), Format::number(m_series.length()), wins, losses);
    setTexts(played < m_series.length() ? progress : tr("Good game!"), outcomes[score.outcome()]);

    if (played == 0) {
        m_verdict->setText(tr("%1 has a paw ready.").arg(ratName()));
        return;
    }
    const rps::Round round = m_series.rounds().last();
    const EnumMap<rps::Outcome, QString> verdicts{{rps::Outcome::Win, tr("You win!")},
                                                  {rps::Outcome::Loss, tr("%1 wins.").arg(ratName())},
                                                  {rps::Outcome::Tie, tr("It’s a tie.")}};
    m_verdict->setText(verdicts[round.outcome()] + u' ' + rps::ThrowWords::reason(round));
}

void PawDuelPanel::restart()
{
    m_throws->clear();
}

} // namespace ratcade::pet
