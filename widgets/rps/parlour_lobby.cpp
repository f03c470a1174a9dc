#include "widgets/rps/parlour_lobby.h"

#include "model/rps/extras.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/page_rail.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/art/mode_symbols.h"
#include "widgets/rps/knockout/knockout_page.h"
#include "widgets/rps/ladder/ladder_page.h"
#include "widgets/rps/ladder/notebook_page.h"
#include "widgets/rps/practice_page.h"
#include "widgets/rps/series_setup.h"

namespace ratcade::rps {

ParlourLobby::ParlourLobby(Parlour &parlour, const AnimationClock &clock)
    : m_parlour(parlour)
    , m_clock(clock)
    , m_rail(makeRail())
    , m_setup(new SeriesSetup(parlour))
    , m_switcher(new Switcher({m_setup}))
{
    setLayout(row({m_rail, {m_switcher, 1}}, Gap - 2));
    setFirstFocus(this, m_switcher);
    connect(m_rail, &PageRail::chosen, this, [this](int index) { showPage(EnumValues<Page>[index]); });
    connect(&parlour.ladder, &Ladder::changed, this, &ParlourLobby::unfoldPages);
    unfoldPages();
    refresh();
}

void ParlourLobby::offerAgain(const SeriesState &series)
{
    if (!series.isOnLadder)
        m_setup->setChoices(series);
    showPage(series.isOnLadder ? Page::Ladder : Page::Series);
}

void ParlourLobby::requestNewMatch()
{
    if (auto *knockout = qobject_cast<KnockoutPage *>(m_pages[m_page]))
        knockout->requestEnd();
}

void ParlourLobby::refresh()
{
    //: The buttons at the edge of the page have room for about ten letters each.
    const EnumMap<Page, QString> names{{Page::Series, tr("Series")},     {Page::Ladder, tr("Ladder")},
                                       {Page::Duel, tr("Two players")},  {Page::Notebook, tr("Notebook")},
                                       {Page::Practice, tr("Practice")}, {Page::Tournament, tr("Tournament")}};
    m_rail->setTexts({names.begin(), names.end()}, tr("They also appear one by one as you climb the ladder."));
}

PageRail *ParlourLobby::makeRail()
{
    const EnumMap<Page, PageRail::Entry> entries{{Page::Series, {"seriesPage", paintSeriesSymbol}},
                                                 {Page::Ladder, {"ladderPage", paintLadderSymbol}},
                                                 {Page::Duel, {"duelPage", paintTwoPlayersSymbol}},
                                                 {Page::Notebook, {"notebookPage", paintNotebookSymbol}},
                                                 {Page::Practice, {"practicePage", paintPracticeSymbol}},
                                                 {Page::Tournament, {"tournamentPage", paintKnockoutSymbol}}};
    return new PageRail("moreRps", {entries.begin(), entries.end()});
}

void ParlourLobby::unfoldPages()
{
    constexpr EnumMap<Extra, Page> Pages{
        {Extra::Notebook, Page::Notebook}, {Extra::Practice, Page::Practice}, {Extra::Tournament, Page::Tournament}};
    for (const Extra extra : EnumValues<Extra>)
        m_rail->setFolded(static_cast<int>(Pages[extra]), !isUnfolded(m_parlour, extra));
}

void ParlourLobby::showPage(Page page)
{
    if (!m_pages[page])
        m_pages[page] = build(page);
    m_switcher->switchTo(m_pages[page]);
    m_page = page;
    m_rail->setCurrent(static_cast<int>(page));
}

QWidget *ParlourLobby::build(Page page)
{
    switch (page) {
    case Page::Series:
        break;
    case Page::Ladder:
        return new LadderPage(m_parlour);
    case Page::Notebook:
        return new NotebookPage(m_parlour.ladder);
    case Page::Duel:
        return new KnockoutPage(m_parlour.duel, KnockoutKind::Duel, m_clock, m_parlour.seeds.fork());
    case Page::Tournament:
        return new KnockoutPage(m_parlour.tournament, KnockoutKind::Tournament, m_clock, m_parlour.seeds.fork());
    case Page::Practice:
        return new PracticePage(m_parlour, m_clock);
    }
    return m_setup;
}

} // namespace ratcade::rps
