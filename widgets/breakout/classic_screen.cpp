#include "widgets/breakout/classic_screen.h"

#include "model/breakout/game.h"
#include "widgets/breakout/classic_canvas.h"
#include "widgets/breakout/result_card.h"
#include "widgets/breakout/score_card.h"
#include "widgets/breakout/setup_card.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/overlay.h"
#include "widgets/theme/format.h"

namespace ratcade::breakout {

ClassicScreen::ClassicScreen(Game &game, const AnimationClock &clock, QWidget *companion)
    : ClassicScreen(game, clock, companion, makeButton("newGame"))
{
}

ClassicScreen::ClassicScreen(Game &game, const AnimationClock &clock, QWidget *companion, QPushButton *newGame)
    : GameScreen(game, new ClassicCanvas(game, clock), new ScoreCard(game), companion, newGame)
    , m_game(game)
    , m_setup(new SetupCard(game))
    , m_newGame(newGame)
{
    field().addCard(m_setup);
    const auto start = [this, &game](Setup setup) {
        game.start(setup);
        canvas().setFocus();
    };
    connect(m_newGame, &QPushButton::clicked, this, &ClassicScreen::requestNewGame);
    connect(m_setup, &SetupCard::chosen, this, start);
    connect(m_setup, &SetupCard::closed, this, &ClassicScreen::showPhase);
    connect(&resultCard(), &ResultCard::playAgainRequested, this, [this, start] { start(m_game.setup()); });
    showPhase();
}

void ClassicScreen::requestNewGame()
{
    canvas().interrupt();
    field().showCard(m_setup);
}

void ClassicScreen::refresh()
{
    GameScreen::refresh();
    offerOutsidePlay(m_newGame, tr("New game…"));
    const bool isWon = m_game.phase() == Match::Phase::Won;
    resultCard().setResult(
        isWon, isWon ? tr("You cleared the wall!") : tr("Game over"),
        tr("You broke %Ln brick(s) for a score of %L1.", nullptr, m_game.world().wall().bricksBroken())
            .arg(m_game.score()),
        Format::winnings(m_game.winnings()));
}

} // namespace ratcade::breakout
