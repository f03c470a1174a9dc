#pragma once

#include "widgets/breakout/game_driver.h"
#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::breakout {

class Canvas;
class ResultCard;
class SetupCard;

/// The Breakout tab.
class BreakoutPage : public View
{
    Q_OBJECT

public:
    /// Takes ownership of \a companion, and seats it beside the field.
    BreakoutPage(Game &game, Clock clock, QWidget *companion, QWidget *parent = nullptr);
    ~BreakoutPage() override;

    /// Pauses, and offers the choice of a new game.
    void requestNewGame();

protected:
    void refresh() final;

private:
    void showPhase();
    void showCard(QWidget *card);

    const Game &m_game;
    Canvas *m_canvas;
    SetupCard *m_setup;
    ResultCard *m_result;
    Label *m_help;
    QPushButton *m_pause;
    QPushButton *m_newGame;
};

} // namespace ratcade::breakout
