#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Figure;
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

class Game;

/// Score, turns, bricks and winnings, beside the field.
class ScoreCard : public Card
{
    Q_OBJECT

public:
    explicit ScoreCard(const Game &game, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    void paintTurns(QPainter &painter, const QRectF &box) const;

    const Game &m_game;
    Label *m_mode;
    Figure *m_score;
    PictureView *m_balls;
    Label *m_turns;
    Figure *m_bricks;
    Figure *m_winnings;
};

} // namespace ratcade::breakout
