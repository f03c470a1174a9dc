#pragma once

#include "model/rps/parlour.h"
#include "widgets/controls/view.h"

namespace ratcade {
class AnimationClock;
class PageRail;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class SeriesSetup;

/// Where a way to play is chosen. Each page but the first is built when it is first shown.
class ParlourLobby : public View
{
    Q_OBJECT

public:
    ParlourLobby(Parlour &parlour, const AnimationClock &clock);

    /// Turns to the page from which \a series was started.
    void offerAgain(const SeriesState &series);
    /// Of the kind that is on show. Asks first if that would give one up.
    void requestNewMatch();

protected:
    void refresh() final;

private:
    enum class Page { Series, Ladder, Duel, Notebook, Practice, Tournament };

    static PageRail *makeRail();
    void unfoldPages();
    void showPage(Page page);
    QWidget *build(Page page);

    Parlour &m_parlour;
    const AnimationClock &m_clock;
    Page m_page = Page::Series;
    EnumArray<Page, QWidget *> m_pages{};
    PageRail *m_rail;
    SeriesSetup *m_setup;
    Switcher *m_switcher;
};

} // namespace ratcade::rps
