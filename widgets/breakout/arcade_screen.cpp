#include "widgets/breakout/arcade_screen.h"

#include "model/breakout/arcade/records.h"
#include "model/breakout/extras.h"
#include "widgets/breakout/arcade_canvas.h"
#include "widgets/breakout/arcade_score_card.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/result_card.h"
#include "widgets/breakout/upgrade_card.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/overlay.h"
#include "widgets/theme/format.h"

namespace ratcade::breakout {

ArcadeScreen::ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion)
    : ArcadeScreen(game, records, companion, makeButton("skipLevel"), new ArcadeCanvas(game, clock))
{
}

ArcadeScreen::ArcadeScreen(ArcadeGame &game, const Records &records, QWidget *companion, QPushButton *skip,
                           ArcadeCanvas *arcadeCanvas)
    : GameScreen(game, arcadeCanvas, new ArcadeScoreCard(game), companion, skip)
    , m_game(game)
    , m_records(records)
    , m_arcadeCanvas(arcadeCanvas)
    , m_upgrades(new UpgradeCard(game))
    , m_skip(skip)
{
    field().addCard(m_upgrades);
    if (!game.isPractice())
        resultCard().offerScores();
    connect(&resultCard(), &ResultCard::scoresRequested, this, &ArcadeScreen::scoresRequested);
    connect(&resultCard(), &ResultCard::continueRequested, &game, &ArcadeGame::continueAfterLoss);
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
    connect(&records, &Records::changed, this, [this, untried = untriedExtras(records)]() mutable {
        if (const int now = untriedExtras(m_records); now > std::exchange(untried, now) && m_game.tally())
            showFind([] { return tr("A new way to play waits beside the map."); });
    });
    showPhase();
}

void ArcadeScreen::setRider(const Rider &rider)
{
    m_arcadeCanvas->setRider(rider);
}

void ArcadeScreen::showFind(const Wording &find)
{
    m_arcadeCanvas->showFind(find);
}

QWidget *ArcadeScreen::cardToShow() const
{
    return m_game.offers().isEmpty() ? GameScreen::cardToShow() : m_upgrades;
}

QString ArcadeScreen::pauseAdvice() const
{
    return m_game.canSkipLevel() ? tr("Pause to skip, at the cost of stars and bonus.") : GameScreen::pauseAdvice();
}

void ArcadeScreen::refresh()
{
    GameScreen::refresh();
    m_couldSkip = m_game.canSkipLevel();
    const QString rule = tr("Once most bricks are gone, you may move on without the bonus.");
    offerOutsidePlay(m_skip, tr("Skip the last bricks"), m_couldSkip ? QString() : rule);
    m_skip->setToolTip(rule);

    if (!m_game.isOver())
        return;
    QString note = Format::winnings(m_game.winnings());
    if (m_game.isPractice())
        note = tr("Practice wins no money and sets no record.");
    else if (const auto cut = m_game.payCut())
        note += u' ' + Format::reason(*cut);
    resultCard().setResult(m_game.phase() == Match::Phase::Won, resultTitle(), resultDetail(), note);
    const int furthest = std::ranges::max(m_game.standings(), {}, &Standing::level).level;
    resultCard().offerToContinue(m_game.canContinue() && furthest > 0
                                     ? tr("Continue: %1").arg(ModeWords::level(m_game.pack()->id, furthest))
                                     : QString());
}

QString ArcadeScreen::resultTitle() const
{
    const QList<Standing> standings = m_game.standings();
    if (standings.size() > 1)
        return standings[0].score == standings[1].score
                   ? tr("It is a draw!")
                   : tr("%1 wins!").arg(ModeWords::player(m_game.setup(), standings[0].seat));
    if (m_game.phase() != Match::Phase::Won || m_game.simulation().bonus())
        return tr("Game over");
    return m_game.isPractice() ? tr("Level cleared!") : tr("You finished every level!");
}

QString ArcadeScreen::resultDetail() const
{
    if (const QList<Standing> standings = m_game.standings(); standings.size() > 1) {
        QStringList lines;
        for (const Standing &standing : standings) //: A player and a score.
            lines.append(
                tr("%1: %2").arg(ModeWords::player(m_game.setup(), standing.seat), Format::number(standing.score)));
        return lines.join(u'\n');
    }
    const auto place = m_game.isPractice() ? std::nullopt : m_records.lastPlace();
    if (!place)
        return tr("Your score is %L1.").arg(m_game.score());
    return place == 0 ? tr("%L1 is a new high score!").arg(m_game.score())
                      : tr("%L1 takes place %L2 among your high scores.").arg(m_game.score()).arg(*place + 1);
}

} // namespace ratcade::breakout
