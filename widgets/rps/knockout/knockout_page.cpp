#include "widgets/rps/knockout/knockout_page.h"

#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/knockout/bout_summary.h"
#include "widgets/rps/knockout/bracket_view.h"
#include "widgets/rps/knockout/entrant_looks.h"
#include "widgets/rps/knockout/hidden_throw_panel.h"
#include "widgets/rps/reading_page.h"
#include "widgets/rps/table/match_table.h"
#include "widgets/theme/animation_clock.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {

KnockoutPage::KnockoutPage(Knockout &knockout, KnockoutKind kind, const AnimationClock &clock, Seed seed)
    : m_knockout(knockout)
    , m_kind(kind)
    , m_showsBracket(kind == KnockoutKind::Tournament)
    , m_setup(new KnockoutSetup(knockout, kind))
    , m_table(new MatchTable(clock))
    , m_throws(new HiddenThrowPanel(knockout, seed))
    , m_summary(new BoutSummary(knockout))
    , m_giveUp(new QuestionPanel(u"endKnockout"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_controls(new Switcher({m_throws, m_summary}))
    , m_news(named("bracketNews", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_playBout(makeButton("playBout", ButtonRole::Primary))
    , m_end(makeButton("newKnockout"))
    , m_boutScreen(makeBoutScreen())
    , m_bracketScreen(makeBracketScreen())
    , m_giveUpCard(cardAround(m_giveUp))
    , m_screens(new Switcher({m_setup, m_boutScreen, m_bracketScreen}))
{
    auto *page = new QWidget;
    page->setLayout(column({{m_screens, 1}, row({Stretch(), m_end})}, Gap / 2));
    setFirstFocus(page, m_screens);
    m_overlay = new Overlay(page, {m_giveUpCard});
    setLayout(column({m_overlay}));
    setFirstFocus(this, m_overlay);

    connect(m_summary, &BoutSummary::continued, this, &KnockoutPage::goOn);
    connect(m_summary, &BoutSummary::readingRequested, this, &KnockoutPage::showReading);
    connect(m_end, &QPushButton::clicked, this, &KnockoutPage::requestEnd);
    connect(m_giveUp, &QuestionPanel::accepted, &knockout, &Knockout::clear);
    connect(m_giveUp, &QuestionPanel::declined, this, &KnockoutPage::showPhase);
    connect(m_playBout, &QPushButton::clicked, this, [this] {
        m_showsBracket = false;
        showPhase();
    });
    connect(&knockout, &Knockout::aboutToPlay, this, [this](Round round) {
        m_table->reveal(round);
        m_lastSign = m_knockout.sign();
    });
    clock.suspense().relay(&knockout, &Knockout::changed, this, [this] { showPhase(); });
    showPhase();
}

void KnockoutPage::requestEnd()
{
    if (m_knockout.hasStarted() && !m_knockout.state().champion())
        m_overlay->showCard(m_giveUpCard);
    else
        m_knockout.clear();
}

void KnockoutPage::refresh()
{
    m_end->setText(m_kind == KnockoutKind::Duel ? tr("New players") : tr("New tournament"));
    m_playBout->setText(tr("Play"));
    m_giveUp->setQuestion(tr("Stop before anyone has won?"), tr("The score so far will be lost."));
    m_giveUp->setAnswers(tr("Give up"), tr("Keep playing"));
    if (!m_knockout.hasStarted())
        return;
    m_table->setScene(scene());
    const EnumArray<Side, Entrant> seats = m_knockout.seats();
    const std::optional<Entrant> champion = m_knockout.state().champion();
    m_news->setMarkedText(champion
                              ? tr("The champion: %1!").arg(EntrantLooks::name(*champion))
                              //: Two names.
                              : tr("Up next: %1 and %2")
                                    .arg(EntrantLooks::name(seats[Side::Near]), EntrantLooks::name(seats[Side::Far])));
    m_playBout->setHidden(champion.has_value());
    setFirstFocus(m_bracketScreen, champion ? nullptr : m_playBout);
}

QWidget *KnockoutPage::makeBoutScreen()
{
    auto *screen = new QWidget;
    screen->setLayout(column({{m_table, 5}, {m_controls, 3}}));
    setFirstFocus(screen, m_controls);
    return screen;
}

QWidget *KnockoutPage::makeBracketScreen()
{
    auto *screen = new Card;
    screen->setLayout(column({row({{m_news, 1}, m_playBout}), {named("bracket", new BracketView(m_knockout)), 1}}));
    return screen;
}

void KnockoutPage::showPhase()
{
    m_overlay->showCard(nullptr);
    m_end->setVisible(m_knockout.hasStarted());
    refresh();
    if (!m_knockout.hasStarted()) {
        m_showsBracket = m_kind == KnockoutKind::Tournament;
        m_screens->switchTo(m_setup);
    } else if (m_showsBracket) {
        m_screens->switchTo(m_bracketScreen);
        announce(*this, {m_news});
    } else {
        m_throws->showTurn();
        m_controls->switchTo(m_knockout.winner() ? static_cast<QWidget *>(m_summary) : m_throws);
        m_screens->switchTo(m_boutScreen);
    }
}

void KnockoutPage::goOn()
{
    if (m_kind == KnockoutKind::Duel) {
        m_knockout.restore({m_knockout.state().entrants, m_knockout.state().winsNeeded, {{}}});
        return;
    }
    m_showsBracket = true;
    m_knockout.advance();
    showPhase();
}

void KnockoutPage::showReading(Side side)
{
    if (!m_reading) {
        m_reading = new ReadingPage;
        connect(m_reading, &ReadingPage::closed, this, &KnockoutPage::showPhase);
    }
    m_reading->setPerson(m_knockout.seats()[side],
                         side == Side::Near ? m_knockout.rounds() : fromTheOtherSide(m_knockout.rounds()));
    m_end->hide();
    m_screens->switchTo(m_reading);
}

TableScene KnockoutPage::scene() const
{
    const int winsNeeded = m_knockout.state().winsNeeded;
    const Score score = Score::of(m_knockout.rounds());
    TableScene scene{.rounds = m_knockout.rounds(),
                     .progress = tr("First to %L1").arg(winsNeeded),
                     .isMatchPoint = std::max(score.wins, score.losses) == winsNeeded - 1,
                     .sign = m_knockout.sign(),
                     .lastSign = m_knockout.rounds().isEmpty() ? std::nullopt : m_lastSign};
    for (const Side side : EnumValues<Side>) {
        scene.seats[side] = EntrantLooks::seat(m_knockout.seats()[side]);
        scene.seats[side].hasThrown = m_knockout.hasThrown(side);
    }
    if (const std::optional<Side> winner = m_knockout.winner())
        scene.result = winner == Side::Near ? Outcome::Win : Outcome::Loss;
    return scene;
}

} // namespace ratcade::rps
