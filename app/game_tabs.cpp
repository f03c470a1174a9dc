#include "app/game_tabs.h"

#include "app/arcade.h"
#include "app/breakout_page.h"
#include "app/companions.h"
#include "app/guide.h"
#include "app/rat_in_the_arcade.h"
#include "app/save_notice.h"
#include "app/tab_labels.h"
#include "widgets/achievements/achievement_page.h"
#include "widgets/achievements/achievement_toast.h"
#include "widgets/controls/coin_flight.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/wallet_badge.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pet_page.h"
#include "widgets/rps/rps_page.h"
#include "widgets/theme/theme.h"

#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace ratcade {

GameTabs::GameTabs(Arcade &arcade, const AnimationClock &clock, breakout::ControlChoices &controls, Tab first)
    : m_arcade(arcade)
    , m_clock(clock)
    , m_controls(controls)
    , m_header(new QWidget)
    , m_tabs(named("tabs", new QTabBar))
    , m_notice(new SaveNotice(arcade, this))
    , m_pages(new QStackedWidget)
    , m_guide(new Guide(arcade, *this, *m_tabs, *m_notice))
{
    setTextStyle(m_tabs, TextStyle::Strong);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setCursor(Qt::PointingHandCursor);
    for (const Tab tab : EnumValues<Tab>)
        m_tabs->addTab(TabLabels::icon(tab), {});
    m_tabs->setCurrentIndex(positionOf(first));

    auto *wallet = named("wallet", new WalletBadge(arcade.wallet(), clock));
    auto *toast = named("toast", new AchievementToast(arcade.achievements(), clock));
    setPadding(this, {PageMargin, Gap - 2, PageMargin, PageMargin});
    m_header->setLayout(row({m_tabs, {toast, 1}, wallet}, Gap / 2));
    setLayout(column({m_header, m_notice, {m_pages, 1}}, Gap - 2));

    auto *coins = named("coins", new CoinFlight(clock, this));
    connect(&arcade.wallet(), &Wallet::changed, coins, [this, coins, wallet](Money difference) {
        if (difference <= Money{})
            return;
        m_clock.suspense().then(coins, [this, coins, wallet, difference] {
            coins->launch(difference.dollars, m_pages->geometry().center(),
                          wallet->mapTo(this, wallet->rect().center()));
        });
    });
    // Someone who walks along the tabs with the arrow keys keeps the focus there. Every other way leads to showTab().
    connect(m_tabs, &QTabBar::currentChanged, this, &GameTabs::showPage);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showTab(tabAt(index));
    });
    for (const auto &[key, step] :
         {std::pair(QKeySequence::NextChild, 1), std::pair(QKeySequence::PreviousChild, -1)}) {
        new QShortcut(key, this, this,
                      [this, step = step] { showTab(tabAt(m_tabs->currentIndex() + step + m_tabs->count())); });
    }
    connect(&arcade.petWorld().surprises(), &pet::Surprises::changed, this, &GameTabs::markSurprises);
    refresh();
    showPage();
}

Tab GameTabs::currentTab() const
{
    return tabAt(m_tabs->currentIndex());
}

void GameTabs::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(positionOf(tab));
    giveFocus(m_pages->currentWidget());
}

pet::PetPage &GameTabs::showPet()
{
    showTab(Tab::Pet);
    return *m_petPage;
}

breakout::BreakoutPage &GameTabs::showBreakout()
{
    showTab(Tab::Breakout);
    return *m_breakoutPage;
}

void GameTabs::startNewGame()
{
    if (currentTab() == Tab::Breakout)
        m_breakoutPage->requestNewGame();
    else if (currentTab() == Tab::Rps)
        m_rpsPage->requestNewSeries();
}

void GameTabs::setShowsHints(bool showsHints)
{
    m_guide->setEnabled(showsHints);
}

void GameTabs::refresh()
{
    m_tabs->setAccessibleName(tr("Games", "the three tabs"));
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, TabLabels::title(tabAt(index)));
    markSurprises();
}

void GameTabs::markSurprises()
{
    const bool isWaiting = m_arcade.care().hasLivingRat() && m_arcade.petWorld().surprises().state().waiting > 0;
    m_tabs->setTabIcon(positionOf(Tab::Pet), TabLabels::icon(Tab::Pet, isWaiting));
    m_tabs->setTabToolTip(positionOf(Tab::Pet), isWaiting ? tr("A surprise is waiting!") : QString());
}

void GameTabs::showPage()
{
    QWidget *page = pageOf(currentTab());
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    emit tabChanged(currentTab());
}

void GameTabs::buildBreakout()
{
    using namespace breakout;
    m_breakoutPage = new BreakoutPage(
        m_arcade.breakoutModes(), m_arcade.packDocument(), m_controls, m_clock,
        [this](const Match &match) { return makeBreakoutCompanion(m_arcade, m_clock, match); },
        riderOf(m_arcade.care()));
    connect(m_breakoutPage, &BreakoutPage::fieldAloneChanged, m_header, &QWidget::setHidden);
    connect(m_breakoutPage, &BreakoutPage::fieldAloneChanged, this, &GameTabs::fieldAloneChanged);
    connect(&m_arcade.petWorld().home(), &pet::Home::acquired, m_breakoutPage, [this](pet::ItemKind find) {
        if (m_breakoutPage->isVisible())
            m_breakoutPage->showFind([find] { return tr("A find for the cage: %1").arg(pet::HomeWords::name(find)); });
    });
}

QWidget *GameTabs::pageOf(Tab tab)
{
    switch (tab) {
    case Tab::Pet:
        if (!m_petPage) {
            m_petPage = new pet::PetPage(
                m_arcade.petWorld(), m_arcade.miniGames(),
                [this] { return new AchievementPage(m_arcade.achievements()); }, m_clock, m_arcade.freshSeed());
            m_guide->follow(*m_petPage);
        }
        return m_petPage;
    case Tab::Breakout:
        if (!m_breakoutPage)
            buildBreakout();
        return m_breakoutPage;
    case Tab::Rps:
        if (!m_rpsPage)
            m_rpsPage = new rps::RpsPage(m_arcade.parlour(), m_clock,
                                         [this] { return makeSeriesCompanion(m_arcade, m_clock); });
        return m_rpsPage;
    }
    return nullptr;
}

} // namespace ratcade
