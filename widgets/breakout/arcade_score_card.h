#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Figure;
class FittedLabel;
class Label;
} // namespace ratcade

namespace ratcade::breakout {

class ArcadeGame;

/// Level, score, turns and bricks, beside the arcade field.
class ArcadeScoreCard : public Card
{
    Q_OBJECT

public:
    explicit ArcadeScoreCard(const ArcadeGame &game, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    void showTimeLeft();

    const ArcadeGame &m_game;
    FittedLabel *m_title;
    Label *m_level;
    Figure *m_score;
    Figure *m_turns;
    Figure *m_bricks;
    Label *m_timeLeft;
    Label *m_payCut;
    bool m_isRefreshDue = false;
};

} // namespace ratcade::breakout
