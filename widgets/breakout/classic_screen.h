#pragma once

#include "widgets/breakout/game_screen.h"
#include "widgets/theme/animation_clock.h"

namespace ratcade::breakout {

class Game;
class SetupCard;

class ClassicScreen : public GameScreen
{
    Q_OBJECT

public:
    /// Takes ownership of \a companion.
    ClassicScreen(Game &game, const AnimationClock &clock, QWidget *companion);

    /// Pauses, and offers the choice of a new game.
    void requestNewGame();

protected:
    void refresh() final;

private:
    ClassicScreen(Game &game, const AnimationClock &clock, QWidget *companion, QPushButton *newGame);

    const Game &m_game;
    SetupCard *m_setup;
    QPushButton *m_newGame;
};

} // namespace ratcade::breakout
