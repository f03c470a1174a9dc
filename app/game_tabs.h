#pragma once

#include "app/tab.h"
#include "widgets/controls/view.h"

class QStackedWidget;
class QTabBar;

namespace ratcade {

namespace breakout {
class BreakoutPage;
class ControlChoices;
} // namespace breakout
namespace pet {
class PetPage;
}
namespace rps {
class RpsPage;
}
class Arcade;
class Guide;
class AnimationClock;
class SaveNotice;

/// The three games under their tabs, with the wallet. A game's page is built when it is first needed.
class GameTabs : public View
{
    Q_OBJECT

public:
    GameTabs(Arcade &arcade, const AnimationClock &clock, breakout::ControlChoices &controls, Tab first);

    Tab currentTab() const;
    void showTab(Tab tab);
    /// Each shows its tab, and returns the page.
    pet::PetPage &showPet();
    breakout::BreakoutPage &showBreakout();

    void startNewGame();
    void setShowsHints(bool showsHints);
    SaveNotice &notice() const { return *m_notice; }

signals:
    void tabChanged(ratcade::Tab tab);
    /// In a full screen, live Breakout has its field alone on show.
    void fieldAloneChanged(bool isAlone);

protected:
    void refresh() final;

private:
    void showPage();
    /// On another tab, a surprise that waits for the rat would go unnoticed.
    void markSurprises();
    void buildBreakout();
    QWidget *pageOf(Tab tab);

    Arcade &m_arcade;
    const AnimationClock &m_clock;
    breakout::ControlChoices &m_controls;
    QWidget *m_header;
    QTabBar *m_tabs;
    SaveNotice *m_notice;
    QStackedWidget *m_pages;
    Guide *m_guide;
    pet::PetPage *m_petPage = nullptr;
    breakout::BreakoutPage *m_breakoutPage = nullptr;
    rps::RpsPage *m_rpsPage = nullptr;
};

} // namespace ratcade
