#include "widgets/breakout/game_screen.h"

#include "widgets/breakout/art/mode_symbols.h"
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
    , m_levels(makeButton("levels"))
    , m_map(makeButton("showMap", paintMapSymbol, ButtonRole::Primary))
    , m_advice(named("pauseAdvice", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_guard(new PlayGuard(*m_canvas, *m_pause))
{
    setLayout(
        withSidePanel(column({m_field}),
                      column({scoreCard, {companion, 1}, m_advice, m_pause, extraButton, m_levels, m_map}, Gap / 2)));
    m_panel = m_pause->parentWidget();
    setFirstFocus(this, m_field);
    connect(m_field, &Overlay::coveredChanged, m_canvas, &Canvas::setCovered);

    // Taking the focus would pause the game before the click arrives, and the click would then resume it.
    m_pause->setFocusPolicy(Qt::TabFocus);
    connect(m_pause, &QPushButton::clicked, m_canvas, &Canvas::togglePause);
    connect(m_levels, &QPushButton::clicked, this, &GameScreen::levelsRequested);
    connect(m_map, &QPushButton::clicked, this, &GameScreen::mapRequested);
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
    m_map->hide();
    setButtonRole(m_levels, ButtonRole::Primary);
    refresh();
}

void GameScreen::setControls(const ControlChoices &controls)
{
    m_canvas->setControls(controls);
}

void GameScreen::showPhase()
{
    m_guard->setActive(isLive());
    refresh();
    m_field->showCard(cardToShow());
    followFullScreen();
}

QWidget *GameScreen::cardToShow() const
{
    return m_match.isOver() ? m_result : nullptr;
}

bool GameScreen::isLive() const
{
    return m_match.isUnderway() && m_match.phase() != Match::Phase::Paused && !cardToShow();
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
    m_pause->setToolTip(tr("Esc or a right click pauses too."));
    m_pause->setVisible(!m_match.isOver());
    m_advice->setText(isLive() ? pauseAdvice() : QString());
    offerOutsidePlay(m_levels, m_exitWording());
    offerOutsidePlay(m_map, tr("World map"));
}

void GameScreen::resizeEvent(QResizeEvent * /*event*/)
{
    centreField();
}

bool GameScreen::event(QEvent *event)
{
    if (event->type() == QEvent::Show)
        window()->installEventFilter(this);
    return View::event(event);
}

bool GameScreen::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        followFullScreen();
    return false;
}

void GameScreen::followFullScreen()
{
    const bool isAlone = isVisible() && isLive() && window()->isFullScreen();
    if (std::exchange(m_isFieldAlone, isAlone) == isAlone)
        return;
    m_panel->setHidden(isAlone);
    m_canvas->setShowsScore(isAlone);
    centreField();
    emit fieldAloneChanged(isAlone);
}

/// In a wide window, the panel stays beside the field instead of at the far edge.
void GameScreen::centreField()
{
    const int fieldWidth = qRound(height() * FramedField.width() / FramedField.height());
    const int spare = std::max(width() - fieldWidth - std::max(fieldWidth / 4, sidePanelWidth()) - scaled(Gap), 0);
    setContentsMargins(m_isFieldAlone ? QMargins() : QMargins(spare / 2, 0, spare / 2, 0));
}

} // namespace ratcade::breakout
