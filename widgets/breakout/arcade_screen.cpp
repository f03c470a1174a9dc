#include "widgets/breakout/arcade_screen.h"

#include "model/breakout/arcade/records.h"
#include "widgets/breakout/arcade_canvas.h"
#include "widgets/breakout/arcade_score_card.h"
#include "widgets/breakout/result_card.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/format.h"

namespace ratcade::breakout {

ArcadeScreen::ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion)
    : ArcadeScreen(game, records, clock, companion, makeButton("skipLevel"))
{
}

ArcadeScreen::ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion,
                           QPushButton *skip)
    : GameScreen(game, new ArcadeCanvas(game, clock), new ArcadeScoreCard(game), companion, skip)
    , m_game(game)
    , m_records(records)
    , m_skip(skip)
{
    connect(m_skip, &QPushButton::clicked, this, [this, &game] {
        game.skipLevel();
        canvas().setFocus();
    });
    connect(&resultCard(), &ResultCard::playAgainRequested, this, [this, &game] {
        game.restart();
        canvas().setFocus();
    });
    connect(&game, &ArcadeGame::happened, this, [this] {
        if (m_game.canSkipLevel() != m_couldSkip)
            refresh();
    });
    connect(&records, &Records::changed, this, &ArcadeScreen::refresh);
    showPhase();
}

QString ArcadeScreen::pauseAdvice() const
{
    return m_game.canSkipLevel() ? tr("Pause to skip the last bricks.") : GameScreen::pauseAdvice();
}

void ArcadeScreen::refresh()
{
    GameScreen::refresh();
    m_couldSkip = m_game.canSkipLevel();
    const QString rule = tr("Once most bricks are gone, you may move on without the bonus.");
    offerOutsidePlay(m_skip, tr("Skip the last bricks"), m_couldSkip ? QString() : rule);
    m_skip->setToolTip(rule);

    const bool isWon = m_game.phase() == Match::Phase::Won;
    const QString victory = m_game.isPractice() ? tr("Level cleared!") : tr("You finished every level!");
    QString detail = tr("Your score is %L1.").arg(m_game.score());
    if (const auto place = m_records.lastPlace(); place && !m_game.isPractice())
        detail = place == 0 ? tr("%L1 is a new high score!").arg(m_game.score())
                            : tr("%L1 takes place %L2 among your high scores.").arg(m_game.score()).arg(*place + 1);
    QString note = Format::winnings(m_game.winnings());
    if (m_game.isPractice())
        note = tr("Practice wins no money and sets no record.");
    else if (const auto cut = m_game.payCut())
        note += u' ' + Format::reason(*cut);
    resultCard().setResult(isWon, isWon ? victory : tr("Game over"), detail, note);
}

} // namespace ratcade::breakout
