#include "widgets/breakout/score_card.h"

#include "model/breakout/game.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/figure.h"
#include "widgets/controls/picture_button.h"

namespace ratcade::breakout {

ScoreCard::ScoreCard(const Game &game, QWidget *parent)
    : Card(parent)
    , m_game(game)
    , m_mode(new FittedLabel(TextStyle::Strong, Tone::Accent, Label::Align::Centre))
    , m_score(new Figure("score", TextStyle::Display))
    , m_balls(new PictureView([this](QPainter &painter, const QRectF &box) { paintTurns(painter, box); }))
    , m_turns(named("turnsLeft", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_bricks(new Figure("bricksLeft", TextStyle::Heading))
    , m_winnings(new Figure("breakoutWinnings", TextStyle::Heading))
{
    setArtSize(m_balls, {0, 36});
    setLayout(column({m_mode, m_score, column({m_balls, m_turns}, 2), row({m_bricks, m_winnings})}));
    connect(&game, &Game::phaseChanged, this, &ScoreCard::refresh);
    connect(&game, &Game::phaseChanged, m_balls, qOverload<>(&QWidget::update));
    connect(&game, &Game::brickBroken, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::refresh()
{
    m_mode->setText(m_game.isClassic() ? tr("Classic game") : tr("Custom game"));
    m_score->setFigure(m_game.score(), tr("Score"));
    m_turns->setText(tr("%Ln turn(s) left", nullptr, m_game.turnsLeft()));
    m_bricks->setFigure(m_game.world().wall().bricksLeft(), tr("Bricks left"));
    m_winnings->setFigure(m_game.winnings(), tr("Winnings"));
}

void ScoreCard::paintTurns(QPainter &painter, const QRectF &box) const
{
    constexpr double Pitch = 34;
    constexpr double Radius = 9;
    const QRectF tray(0, 0, Pitch * TurnsPerGame + 12, 36);
    const PainterScope scope(painter, tray, box);
    painter.fillPath(roundedBox(tray, tray.height() / 2), QColor(FieldShade).lighter(190));
    for (int turn = 0; turn < TurnsPerGame; ++turn) {
        const int place = isRightToLeft() ? TurnsPerGame - 1 - turn : turn;
        const QPointF centre(6 + Pitch * (place + 0.5), tray.center().y());
        if (turn < m_game.turnsLeft())
            paintBall(painter, centre, Radius);
        else
            painter.strokePath(oval(centre, Radius - 1, Radius - 1), QPen(withAlpha(FieldInk, 0.4), 1.5, Qt::DotLine));
    }
}

} // namespace ratcade::breakout
