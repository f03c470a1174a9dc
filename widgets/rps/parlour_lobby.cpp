#include "widgets/rps/parlour_lobby.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/rail_button.h"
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
    , m_setup(new SeriesSetup(parlour))
    , m_switcher(new Switcher({m_setup}))
{
    const EnumMap<Page, std::pair<const char *, Picture>> looks{
        {Page::Series, {"seriesPage", paintSeriesSymbol}},
        {Page::Ladder, {"ladderPage", paintLadderSymbol}},
        {Page::Notebook, {"notebookPage", paintNotebookSymbol}},
        {Page::Duel, {"duelPage", paintTwoPlayersSymbol}},
        {Page::Tournament, {"tournamentPage", paintKnockoutSymbol}},
        {Page::Practice, {"practicePage", paintPracticeSymbol}}};
    QWidget *rail = makeRail();
    for (const Page page : EnumValues<Page>) {
        rail->layout()->addWidget(m_buttons[page] = named(looks[page].first, new RailButton(looks[page].second)));
        connect(m_buttons[page], &QPushButton::clicked, this, [this, page] { showPage(page); });
    }
    setLayout(row({rail, {m_switcher, 1}}, Gap - 2));
    setFirstFocus(this, m_switcher);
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
    const EnumMap<Page, QString> names{{Page::Series, tr("Series")},         {Page::Ladder, tr("Ladder")},
                                       {Page::Notebook, tr("Notebook")},     {Page::Duel, tr("Two players")},
                                       {Page::Tournament, tr("Tournament")}, {Page::Practice, tr("Practice")}};
    for (const Page page : EnumValues<Page>) {
        m_buttons[page]->setText(names[page]);
        describe(m_buttons[page], names[page]);
        setButtonRole(m_buttons[page], page == m_page ? ButtonRole::Primary : ButtonRole::Plain);
    }
}

void ParlourLobby::showPage(Page page)
{
    if (!m_pages[page])
        m_pages[page] = build(page);
    m_switcher->switchTo(m_pages[page]);
    if (std::exchange(m_page, page) != page)
        refresh();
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
