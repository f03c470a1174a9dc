#include "widgets/breakout/game_screen.h"

#include "widgets/breakout/canvas.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/result_card.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/theme.h"

namespace ratcade::breakout {

GameScreen::GameScreen(const Match &match, Canvas *canvas, QWidget *scoreCard, QWidget *companion,
                       QPushButton *extraButton)
    : m_match(match)
    , m_canvas(named("canvas", canvas))
    , m_result(new ResultCard)
    , m_stage(new QGridLayout)
    , m_pause(makeButton("pause"))
    , m_levels(makeButton("levels", ButtonRole::Primary))
{
    m_stage->addWidget(m_canvas, 0, 0);
    setLayout(withSidePanel(m_stage, column({scoreCard, {companion, 1}, m_pause, extraButton, m_levels}, Gap / 2)));
    addCard(m_result);

    // Taking the focus would pause the game before the click arrives, and the click would then resume it.
    m_pause->setFocusPolicy(Qt::TabFocus);
    connect(m_pause, &QPushButton::clicked, m_canvas, &Canvas::togglePause);
    connect(m_levels, &QPushButton::clicked, this, &GameScreen::levelsRequested);
    connect(&match, &Match::phaseChanged, this, &GameScreen::showPhase);
}

/// The canvas pauses the game as it is hidden, which must not reach a screen that is half destroyed.
GameScreen::~GameScreen()
{
    m_match.disconnect(this);
}

void GameScreen::setExitWording(const Wording &wording)
{
    m_exitWording = wording;
    refresh();
}

void GameScreen::addCard(QWidget *card)
{
    m_stage->addWidget(card, 0, 0, Qt::AlignCenter);
    m_cards.append(card);
}

void GameScreen::showCard(QWidget *card)
{
    QWidget *front = card ? card : m_canvas;
    const bool isNew = firstFocusOf(this) != front;
    for (QWidget *each : std::as_const(m_cards))
        each->setVisible(each == card);
    m_canvas->setCovered(card != nullptr);
    setFirstFocus(this, front);
    if (isNew && isVisible())
        giveFocus(this);
}

void GameScreen::showPhase()
{
    refresh();
    showCard(m_match.isOver() ? m_result : nullptr);
}

void GameScreen::refresh()
{
    m_pause->setText(m_match.phase() == Match::Phase::Paused ? tr("Resume") : tr("Pause"));
    m_pause->setToolTip(tr("Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses."));
    m_pause->setVisible(!m_match.isOver());
    m_levels->setText(m_exitWording());
}

/// In a wide window, the panel stays beside the field instead of at the far edge.
void GameScreen::resizeEvent(QResizeEvent * /*event*/)
{
    const int fieldWidth = qRound(height() * FramedField.width() / FramedField.height());
    const int spare = std::max(width() - fieldWidth - std::max(fieldWidth / 4, sidePanelWidth()) - Gap, 0);
    setContentsMargins(spare / 2, 0, spare / 2, 0);
}

} // namespace ratcade::breakout
