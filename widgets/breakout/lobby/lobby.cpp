#include "widgets/breakout/lobby/lobby.h"

#include "model/breakout/extras.h"
#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/lobby/bonus_page.h"
#include "widgets/breakout/lobby/controls_page.h"
#include "widgets/breakout/lobby/map_page.h"
#include "widgets/breakout/lobby/pack_browser.h"
#include "widgets/breakout/lobby/players_page.h"
#include "widgets/breakout/lobby/runs_page.h"
#include "widgets/breakout/lobby/scores_page.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/page_rail.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

using Page = Lobby::Page;

constexpr EnumMap<Extra, Page> ExtraPages{
    {Extra::Runs, Page::Runs}, {Extra::Bonus, Page::Bonus}, {Extra::Players, Page::Players}};

PageRail *makeRail()
{
    const EnumMap<Page, PageRail::Entry> entries{{Page::Map, {"mapPage", paintMapSymbol}},
                                                 {Page::Classic, {"classicGame", paintBreakoutSymbol}},
                                                 {Page::Packs, {"packsPage", paintMixSymbol}},
                                                 {Page::Runs, {"runsPage", paintMidnightSymbol}},
                                                 {Page::Bonus, {"bonusPage", bonusPicture(Bonus::JumpingJack)}},
                                                 {Page::Players, {"playersPage", paintTurnsSymbol}},
                                                 {Page::Controls, {"controlsPage", paintControlsSymbol}}};
    return new PageRail("moreBreakout", {entries.begin(), entries.end()});
}

} // namespace

Lobby::Lobby(BreakoutModes &modes, const editor::PackDocument &document, ControlChoices &controls)
    : m_modes(modes)
    , m_document(document)
    , m_controls(controls)
    , m_rail(makeRail())
    , m_switcher(new Switcher({new QWidget}))
    , m_question(new QuestionPanel(u"replaceRun"_s, QuestionPanel::Advice::Alternative, paintBreakoutSymbol))
    , m_questionCard(cardAround(m_question))
{
    auto *page = new QWidget;
    page->setLayout(row({m_rail, {cardAround(m_switcher), 1}}, Gap - 2));
    setFirstFocus(page, m_switcher);
    m_overlay = new Overlay(page, {m_questionCard});
    setLayout(column({m_overlay}));
    setFirstFocus(this, m_overlay);

    connect(m_rail, &PageRail::chosen, this, [this](int index) { showPage(EnumValues<Page>[index]); });
    connect(&modes.records, &Records::changed, this, &Lobby::unfoldPages);
    connect(m_question, &QuestionPanel::accepted, this, &Lobby::startGame);
    connect(m_question, &QuestionPanel::alternativeChosen, this, [this] { goOnWith(m_wantedPack); });
    connect(m_question, &QuestionPanel::declined, this, [this] { m_overlay->showCard(nullptr); });
    unfoldPages();
}

void Lobby::showPage(Page page)
{
    if (page == Page::Classic) {
        emit classicRequested();
        return;
    }
    m_page = page;
    m_rail->setCurrent(static_cast<int>(page));
    if (!m_pages[page])
        m_pages[page] = build(page);
    m_wantedPack.reset();
    m_overlay->showCard(nullptr);
    m_switcher->switchTo(m_pages[page]);
    refresh();
}

PackBrowser &Lobby::browser()
{
    showPage(Page::Packs);
    return *m_browser;
}

void Lobby::showScores(const PackPointer &pack)
{
    if (!m_scores) {
        m_scores = new ScoresPage(m_modes);
        connect(m_scores, &ScoresPage::closed, this, [this] { showPage(m_page); });
    }
    m_scores->setPack(pack);
    m_switcher->switchTo(m_scores);
}

void Lobby::refresh()
{
    //: The buttons at the edge of the page have room for about ten letters each.
    const EnumMap<Page, QString> names{{Page::Map, tr("Map")},          {Page::Classic, tr("Classic")},
                                       {Page::Packs, tr("Packs")},      {Page::Runs, tr("Runs")},
                                       {Page::Bonus, tr("Bonus")},      {Page::Players, tr("Players")},
                                       {Page::Controls, tr("Controls")}};
    m_rail->setTexts({names.begin(), names.end()}, tr("They also appear one by one as you clear levels on the map."));

    const auto game = m_wantedPack ? m_modes.gameIn(*m_wantedPack) : std::nullopt;
    if (!game)
        return;
    //: A pack, and the level that the game in it has reached.
    const QString name =
        tr("%1: %2.").arg(PackWords::markedTitle(*m_wantedPack), ModeWords::level(game->packId, game->level));
    m_question->setQuestion(tr("Go on with your game, or start anew?"),
                            name + u' ' + tr("If you start anew, its score counts as it stands."));
    m_question->setAnswers(tr("Start the new game"), tr("Go back"));
    m_question->setAlternative(tr("Continue"));
}

void Lobby::unfoldPages()
{
    for (const Extra extra : EnumValues<Extra>)
        m_rail->setFolded(static_cast<int>(ExtraPages[extra]), !isUnfolded(m_modes, extra));
}

QWidget *Lobby::build(Page page)
{
    switch (page) {
    case Page::Map:
        return followed(new MapPage(m_modes));
    case Page::Runs:
        return followed(new RunsPage(m_modes));
    case Page::Packs:
        m_browser = new PackBrowser(m_modes, m_document);
        emit browserBuilt(*m_browser);
        return followed(m_browser);
    case Page::Bonus:
        return followed(new BonusPage(m_modes));
    case Page::Players:
        return new PlayersPage(m_modes);
    case Page::Classic:
    case Page::Controls:
        break;
    }
    return new ControlsPage(m_controls);
}

LobbyPage *Lobby::followed(LobbyPage *page) const
{
    connect(page, &LobbyPage::playRequested, this, &Lobby::requestGame);
    connect(page, &LobbyPage::continueRequested, this, &Lobby::goOnWith);
    connect(page, &LobbyPage::scoresRequested, this, &Lobby::showScores);
    return page;
}

void Lobby::requestGame(const PackPointer &pack, int level)
{
    m_wantedPack = pack;
    m_wantedLevel = level;
    if (!m_modes.gameIn(*pack)) {
        startGame();
        return;
    }
    refresh();
    m_overlay->showCard(m_questionCard);
}

void Lobby::startGame()
{
    m_overlay->showCard(nullptr);
    m_modes.startRun(std::exchange(m_wantedPack, nullptr), m_modes.choices.setup().difficulty, m_wantedLevel);
    emit runChosen();
}

void Lobby::goOnWith(const PackPointer &pack)
{
    m_overlay->showCard(nullptr);
    m_modes.goOnWith(pack);
    m_modes.resumeWith(pack);
    emit runChosen();
}

} // namespace ratcade::breakout
