#include "widgets/pet/dashboard.h"

#include "model/pet/play/play_session.h"
#include "widgets/controls/bubble.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/action_panel.h"
#include "widgets/pet/activity_tray.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/care_tips.h"
#include "widgets/pet/day_card.h"
#include "widgets/pet/shelves.h"
#include "widgets/pet/status_card.h"
#include "widgets/theme/theme.h"

#include <QEvent>

namespace ratcade::pet {

Dashboard::Dashboard(PlaySession &session, const AnimationClock &clock, Seed seed, QWidget *parent)
    : View(parent)
    , m_session(session)
    , m_cage(named("cage", new CageView(session, clock, seed)))
    , m_tray(new ActivityTray(session))
    , m_album(makeButton("album", paintAlbumSymbol))
    , m_tip(new Bubble("careTip", m_cage))
{
    const Care &care = session.care();
    setLayout(withSidePanel(column({{m_cage, 1}, m_tray}),
                            column({new StatusCard(care), {new DayCard(care), 1}, m_album}, Gap - 2)));
    // Arriving here gives the keys to the rat, where none can spend a day by accident, unless the tray awaits an
    // answer.
    const auto chooseFocus = [this](bool isIdle) {
        setFirstFocus(this, isIdle ? static_cast<QWidget *>(m_cage) : m_tray);
    };
    chooseFocus(!care.rat() || !care.rat()->newToy);
    connect(m_tray, &ActivityTray::idleChanged, this, chooseFocus);
    m_cage->installEventFilter(this);

    connect(m_cage, &CageView::bowlClicked, &session, &PlaySession::requestFeed);
    connect(m_cage, &CageView::toyClicked, &session, &PlaySession::requestPlay);
    connect(m_cage, &CageView::stroked, &session.care(), &Care::stroke);
    connect(&session, &PlaySession::toyInPlayChanged, this, &Dashboard::showTip);
    connect(m_album, &QPushButton::clicked, this, &Dashboard::albumRequested);
    connect(&care, &Care::changed, this, &Dashboard::showTip);
    refresh();
}

HintTargets Dashboard::hintTargets() const
{
    return {.shop = m_tray->actionPanel().shopButton(),
            .play = m_tray->actionPanel().playButton(),
            .toyForSale = m_tray->toyShop().middleButton(),
            .careTip = m_tip};
}

void Dashboard::refresh()
{
    m_album->setText(tr("Album"));
    showTip();
}

bool Dashboard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        showTip();
    return false;
}

/// The tip hangs from the top of the cage, clear of the rat.
void Dashboard::showTip()
{
    const Care &care = m_session.care();
    const auto tip = care.lastDay() && !m_session.isPlaying() ? CareTips::forDay(care.rat()->age) : std::nullopt;
    if (tip)
        m_tip->showAt(*tip, m_cage->rect(), Bubble::Side::Within);
    else
        m_tip->hide();
}

} // namespace ratcade::pet
