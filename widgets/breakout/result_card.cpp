#include "widgets/breakout/result_card.h"

#include "model/breakout/game.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/format.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/common/symbols.h"

namespace ratcade::breakout {

ResultCard::ResultCard(const Game &game, QWidget *parent)
    : Card(parent)
    , m_game(game)
    , m_picture(new PictureView)
    , m_title(named("breakoutResult", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_bricks(new Label(TextStyle::Body, Tone::Normal, Label::Align::Centre))
    , m_winnings(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_playAgain(makeButton("breakoutAgain", ButtonRole::Primary))
{
    m_picture->setMinimumSize(320, 92);
    setLayout(column({m_picture, m_title, column({m_bricks, m_winnings}, 2), m_playAgain}));
    setFirstFocus(this, m_playAgain);
    connect(m_playAgain, &QPushButton::clicked, this, &ResultCard::playAgainRequested);
    connect(&game, &Game::finished, this, &ResultCard::refresh);
    refresh();
}

void ResultCard::refresh()
{
    const bool isWon = m_game.phase() == Game::Phase::Won;
    m_picture->setPicture(isWon ? paintTrophy : paintBreakoutSymbol);
    m_title->setText(isWon ? tr("You cleared the wall!") : tr("Game over"));
    m_bricks->setText(tr("You broke %Ln brick(s) for a score of %L1.", nullptr, m_game.world().wall().bricksBroken())
                          .arg(m_game.score()));
    m_winnings->setText(Format::winnings(m_game.winnings()));
    m_playAgain->setText(tr("Play again"));
}

} // namespace ratcade::breakout
