#include "widgets/breakout/breakout_page.h"

#include "widgets/breakout/canvas.h"
#include "widgets/breakout/result_card.h"
#include "widgets/breakout/score_card.h"
#include "widgets/breakout/setup_card.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/label.h"

namespace ratcade::breakout {

BreakoutPage::BreakoutPage(Game &game, Clock clock, QWidget *companion, QWidget *parent)
    : View(parent)
    , m_game(game)
    , m_canvas(named("canvas", new Canvas(game, std::move(clock))))
    , m_setup(new SetupCard(game))
    , m_result(new ResultCard(game))
    , m_help(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
    , m_pause(makeButton("pause"))
    , m_newGame(makeButton("newGame"))
{
    auto *stage = new QGridLayout;
    stage->addWidget(m_canvas, 0, 0);
    stage->addWidget(m_setup, 0, 0, Qt::AlignCenter);
    stage->addWidget(m_result, 0, 0, Qt::AlignCenter);
    auto *side = new QWidget;
    side->setFixedWidth(SidePanelWidth);
    side->setLayout(column({new ScoreCard(game), m_help, {companion, 1}, m_pause, m_newGame}));
    setLayout(row({{stage, 1}, side}));

    // Taking the focus would pause the game before the click arrives, and the click would then resume it.
    m_pause->setFocusPolicy(Qt::TabFocus);
    connect(m_pause, &QPushButton::clicked, m_canvas, &Canvas::togglePause);
    connect(m_newGame, &QPushButton::clicked, this, &BreakoutPage::requestNewGame);
    connect(m_setup, &SetupCard::chosen, m_canvas, &Canvas::startGame);
    connect(m_setup, &SetupCard::cancelled, this, &BreakoutPage::showPhase);
    connect(m_result, &ResultCard::playAgainRequested, this, [this] { m_canvas->startGame(m_game.setup()); });
    connect(&game, &Game::phaseChanged, this, &BreakoutPage::showPhase);
    showPhase();
}

/// The canvas pauses the game as it is hidden, which must not reach a page that is half destroyed.
BreakoutPage::~BreakoutPage()
{
    m_game.disconnect(this);
}

void BreakoutPage::requestNewGame()
{
    m_canvas->interrupt();
    showCard(m_setup);
}

void BreakoutPage::refresh()
{
    m_help->setText(tr("Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses."));
    m_pause->setText(m_game.phase() == Game::Phase::Paused ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(!m_game.isOver());
    m_newGame->setText(tr("New game…"));
}

void BreakoutPage::showPhase()
{
    refresh();
    showCard(m_game.isOver() ? m_result : nullptr);
}

/// Lays \a card on the field, or clears the field if it is null.
void BreakoutPage::showCard(QWidget *card)
{
    const bool cardChanges = firstFocusOf(this) != (card ? card : m_canvas);
    m_setup->setVisible(card == m_setup);
    m_result->setVisible(card == m_result);
    m_canvas->setCovered(card != nullptr);
    setFirstFocus(this, card ? card : m_canvas);
    if (cardChanges && isVisible())
        giveFocus(this);
}

} // namespace ratcade::breakout
