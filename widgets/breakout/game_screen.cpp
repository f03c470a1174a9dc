#include "widgets/breakout/game_screen.h"

#include "widgets/breakout/canvas.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/play_guard.h"
#include "widgets/breakout/result_card.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/overlay.h"
#include "widgets/theme/theme.h"

namespace ratcade::breakout {

GameScreen::GameScreen(const Match &match, Canvas *canvas, QWidget *scoreCard, QWidget *companion,
                       QPushButton *extraButton)
    : m_match(match)
    , m_canvas(named("canvas", canvas))
    , m_result(new ResultCard)
    , m_field(new Overlay(m_canvas, {m_result}, Overlay::Page::Usable))
    , m_pause(makeButton("pause"))
    , m_levels(makeButton("levels", ButtonRole::Primary))
    , m_advice(named("pauseAdvice", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_guard(new PlayGuard(*m_canvas, *m_pause))
{
    setLayout(withSidePanel(column({m_field}),
                            column({scoreCard, {companion, 1}, m_advice, m_pause, extraButton, m_levels}, Gap / 2)));
    setFirstFocus(this, m_field);
    connect(m_field, &Overlay::coveredChanged, m_canvas, &Canvas::setCovered);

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

void GameScreen::showPhase()
{
    m_guard->setActive(isLive());
    refresh();
    m_field->showCard(m_match.isOver() ? m_result : nullptr);
}

bool GameScreen::isLive() const
{
    return m_match.isUnderway() && m_match.phase() != Match::Phase::Paused;
}

QString GameScreen::pauseAdvice() const
{
    return tr("Pause to use the other buttons.");
}

void GameScreen::offerOutsidePlay(QPushButton *button, const QString &text, const QString &obstacle)
{
    button->setText(text);
    setDisabledReason(button, text, obstacle.isEmpty() && isLive() ? pauseAdvice() : obstacle);
    if (button->isEnabled())
        button->setToolTip({}); // it would only repeat the text
}

void GameScreen::refresh()
{
    m_pause->setText(m_match.phase() == Match::Phase::Paused ? tr("Resume") : tr("Pause"));
    m_pause->setToolTip(tr("Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses."));
    m_pause->setVisible(!m_match.isOver());
    m_advice->setText(isLive() ? pauseAdvice() : QString());
    offerOutsidePlay(m_levels, m_exitWording());
}

/// In a wide window, the panel stays beside the field instead of at the far edge.
void GameScreen::resizeEvent(QResizeEvent * /*event*/)
{
    const int fieldWidth = qRound(height() * FramedField.width() / FramedField.height());
    const int spare = std::max(width() - fieldWidth - std::max(fieldWidth / 4, sidePanelWidth()) - scaled(Gap), 0);
    setContentsMargins(spare / 2, 0, spare / 2, 0);
}

} // namespace ratcade::breakout
