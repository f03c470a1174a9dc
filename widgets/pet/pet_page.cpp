#include "widgets/pet/pet_page.h"

#include "model/pet/care.h"
#include "widgets/common/controls.h"
#include "widgets/common/switcher.h"
#include "widgets/common/theme.h"
#include "widgets/pet/activity_tray.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/day_card.h"
#include "widgets/pet/ending_panel.h"
#include "widgets/pet/status_card.h"
#include "widgets/pet/store_panel.h"

namespace ratcade::pet {

PetPage::PetPage(Care &care, MiniGames &games, QWidget *parent)
    : QWidget(parent)
    , m_care(care)
    , m_store(new StorePanel(care))
    , m_tray(new ActivityTray(care, games))
    , m_dashboard(new QWidget)
    , m_ending(new EndingPanel(care))
    , m_screens(new Switcher({m_store, m_dashboard, m_ending}))
{
    auto *side = new QWidget;
    side->setFixedWidth(SidePanelWidth);
    side->setLayout(column({new StatusCard(care), {new DayCard(care), 1}}));
    m_dashboard->setLayout(row({{column({{named("cage", new CageView(care)), 1}, m_tray}), 1}, side}));
    m_dashboard->setFocusProxy(m_tray);
    setLayout(column({m_screens}));
    setFocusProxy(m_screens);

    connect(m_ending, &EndingPanel::storeRequested, this, [this] { m_screens->switchTo(m_store); });
    connect(m_tray, &ActivityTray::playEnded, this, &PetPage::showStage);
    connect(&care, &Care::changed, this, &PetPage::showStage);
    showStage();
}

void PetPage::showStage()
{
    if (!m_care.rat())
        m_screens->switchTo(m_store);
    else if (m_care.hasLivingRat() || m_tray->isPlaying()) // a last game's result is shown before the ending
        m_screens->switchTo(m_dashboard);
    else
        m_screens->switchTo(m_ending);
}

} // namespace ratcade::pet
