#pragma once

#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

class Game;

/// How a game ended, and the offer of another.
class ResultCard : public Card
{
    Q_OBJECT

public:
    explicit ResultCard(const Game &game, QWidget *parent = nullptr);

signals:
    void playAgainRequested();

protected:
    void refresh() final;

private:
    const Game &m_game;
    PictureView *m_picture;
    Label *m_title;
    Label *m_bricks;
    Label *m_winnings;
    QPushButton *m_playAgain;
};

} // namespace ratcade::breakout
