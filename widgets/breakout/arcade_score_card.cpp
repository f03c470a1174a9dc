#include "widgets/breakout/arcade_score_card.h"

#include "model/breakout/arcade/arcade_game.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/theme/format.h"

namespace ratcade::breakout {

ArcadeScoreCard::ArcadeScoreCard(const ArcadeGame &game, QWidget *parent)
    : Card(parent)
    , m_game(game)
    , m_title(named("levelTitle", new FittedLabel(TextStyle::Strong, Tone::Accent, Label::Align::Centre)))
    , m_level(named("levelNumber", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_score(new Figure("score", TextStyle::Display))
    , m_turns(new Figure("lives", TextStyle::Heading))
    , m_bricks(new Figure("bricksLeft", TextStyle::Heading))
    , m_timeLeft(named("parLeft", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_payCut(named("payCut", new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
{
    setLayout(column({column({m_title, m_level, m_timeLeft}, 0), m_score, row({m_turns, m_bricks}), m_payCut}));
    connect(&game, &ArcadeGame::phaseChanged, this, &ArcadeScoreCard::refresh);
    connect(&game, &ArcadeGame::secondPassed, this, &ArcadeScoreCard::showTimeLeft);
    // An explosion brings hundreds of events in one frame, and one refresh does for them all.
    connect(&game, &ArcadeGame::happened, this, [this] {
        if (!std::exchange(m_isRefreshDue, true))
            QMetaObject::invokeMethod(this, &ArcadeScoreCard::refresh, Qt::QueuedConnection);
    });
    refresh();
}

void ArcadeScoreCard::refresh()
{
    m_isRefreshDue = false;
    const Pack &pack = *m_game.pack();
    const QString title = PackWords::markedTitle(pack, m_game.levelIndex());
    m_title->setMarkedText(title.isEmpty() ? PackWords::markedTitle(pack) : title);
    const QString way = m_game.isPractice() ? tr("Practice") : ArcadeWords::of(m_game.difficulty()).name;
    const bool isCounted = pack.id != CampaignId && pack.id != MadeIds[Made::Endless].key;
    //: %3 is a difficulty, or the word for practice.
    m_level->setText(isCounted
                         ? tr("Level %L1 of %L2 · %3").arg(m_game.levelIndex() + 1).arg(pack.levels.size()).arg(way)
                         : ModeWords::level(pack.id, m_game.levelIndex()) + QStringLiteral(" · ") + way);
    m_score->setFigure(m_game.score(),
                       m_game.setup().seatCount() > 1 ? ModeWords::player(m_game.setup(), m_game.seat()) : tr("Score"));
    m_turns->setVisible(infoOf(m_game.difficulty()).losesTurns && !m_game.simulation().bonus());
    m_turns->setFigure(m_game.turnsLeft(), tr("Turns left"));
    const LevelSimulation &level = m_game.simulation();
    if (level.bonus())
        m_bricks->setFigure(level.bonus()->state().round + 1, tr("Round"));
    else
        m_bricks->setFigure(level.requiredLeft(), level.boss() ? tr("Hits left") : tr("Bricks left"));
    QStringList upgrades; // the field shows them only as pictures
    for (const Upgrade upgrade : EnumValues<Upgrade>) {
        if (m_game.loadout()[upgrade] > 0)
            upgrades.append(ModeWords::of(upgrade).name);
    }
    m_title->setAccessibleDescription(QLocale().createSeparatedList(upgrades));
    const auto cut = m_game.isOver() ? std::nullopt : m_game.payCut(); // the result card takes over
    m_payCut->setText(cut ? Format::reason(*cut) : QString());
    m_payCut->setVisible(cut.has_value());
    showTimeLeft();
}

void ArcadeScoreCard::showTimeLeft()
{
    const int par = m_game.pack()->levels.value(m_game.levelIndex()).par;
    const int left = par - m_game.simulation().progress().steps / StepsPerSecond;
    m_timeLeft->setVisible(par > 0);
    m_timeLeft->setText(left > 0 ? tr("Time star: %L1 s left").arg(left) : tr("Too late for the time star"));
}

} // namespace ratcade::breakout
