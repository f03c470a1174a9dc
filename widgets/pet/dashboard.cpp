#include "widgets/pet/dashboard.h"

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
#include "widgets/pet/events/moments.h"
#include "widgets/pet/pastimes/arrange_panel.h"
#include "widgets/pet/pastimes/hand_play_panel.h"
#include "widgets/pet/pastimes/lesson_panel.h"
#include "widgets/pet/roster.h"
#include "widgets/pet/shelves.h"
#include "widgets/pet/status_card.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/theme.h"

#include "widgets/controls/rail_button.h"
#include "widgets/pet/stories/story_pictures.h"
#include <QEvent>
#include <QGridLayout>

namespace ratcade::pet {

Dashboard::Dashboard(PetWorld &world, PlaySession &session, const AnimationClock &clock, Seed seed, QWidget *parent)
    : View(parent)
    , m_world(world)
    , m_session(session)
    , m_clock(clock)
    , m_life(world, session, seed)
    , m_cage(named("cage", new CageView(session.care(), m_life, clock)))
    , m_tray(new ActivityTray(session))
    , m_rail(new PastimeRail(world))
    , m_album(makeButton("album", paintAlbumSymbol))
    , m_tip(new Bubble("careTip", m_cage))
    , m_illustration(named("illustration", new CageCover(*m_cage)))
    , m_moments(new MomentCard(clock, *m_cage))
    , m_photoNoteTimer(new Ticker(clock, *this))
{
    const Care &care = session.care();
    auto *main = new QGridLayout;
    main->addWidget(m_rail, 0, 0); // first, for the order of Tab
    main->addWidget(m_cage, 0, 1);
    main->setRowStretch(0, 1);
    main->setColumnStretch(1, 1);
    followScale(main, [this, main] {
        const int railRows = RailButton::hasRoomForCaptions() ? 2 : 1;
        main->setSpacing(scaled(Gap - 2));
        main->removeWidget(m_rail);
        main->removeWidget(m_tray);
        main->addWidget(m_rail, 0, 0, railRows, 1);
        main->addWidget(m_tray, 1, railRows - 1, 1, 3 - railRows);
    });
    auto *roster = new Roster(session);
    roster->makeWayWhenCramped();
    setLayout(withSidePanel(main, column({roster, new StatusCard(care), {new DayCard(world), 1}, m_album}, Gap - 2)));
    m_cage->raise(); // so that it is painted last, when another thread has had most time for its furniture
    m_cage->installEventFilter(this);
    auto *storyView = new PictureView;
    m_illustration->setLayout(column({storyView}));
    Moments::follow(world, *m_moments);

    connect(m_tray, &ActivityTray::panelChanged, this, &Dashboard::followTray);
    connect(m_rail, &PastimeRail::chosen, this, &Dashboard::begin);
    connect(m_cage, &CageView::bowlClicked, &session, &PlaySession::requestFeed);
    connect(m_cage, &CageView::toyClicked, &session, &PlaySession::requestPlay);
    connect(m_cage, &CageView::ratClicked, &session, &PlaySession::choose);
    connect(m_cage, &CageView::stroked, &session.care(), &Care::strokeRat);
    connect(m_album, &QPushButton::clicked, this, &Dashboard::albumRequested);
    connect(&care, &Care::changed, this, &Dashboard::showTip);
    connect(&session.games().story, &StoryGame::completed, this, [this, storyView] {
        storyView->setPicture(storyPicture(m_session.games().story.story().plot, RatLook::of(*m_session.care().rat())));
        m_illustration->setVisible(m_session.isPlaying());
    });
    connect(&world.photos(), &Photos::added, this, [this] {
        constexpr double NoteSeconds = 2.5;
        m_cage->flash();
        m_photoNoteTimer->run(1 / NoteSeconds);
        showTip();
    });
    connect(m_photoNoteTimer, &Ticker::ticked, this, [this] {
        m_photoNoteTimer->stop();
        showTip();
    });
    followTray();
    refresh();
}

/// The tray and the cage use m_life, which goes before the children would.
Dashboard::~Dashboard()
{
    delete m_tray;
    delete m_cage;
}

HintTargets Dashboard::hintTargets() const
{
    return {.shop = m_tray->actionPanel().shopButton(),
            .play = m_tray->actionPanel().playButton(),
            .toyForSale = m_tray->toyShop().middleButton(),
            .careTip = m_tip,
            .moment = m_moments,
            .cage = m_cage};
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

void Dashboard::begin(Pastime pastime)
{
    if (pastime == Pastime::Photo)
        takePhoto();
    else if (pastime == Pastime::Arrange)
        showArranging();
    else if (pastime == Pastime::HandPlay)
        showHandPlay();
    else
        emit pageRequested(pastime);
}

void Dashboard::showArranging()
{
    if (!m_arranging) {
        m_arranging = new ArrangePanel(m_world.home(), *m_cage);
        connect(m_arranging, &ArrangePanel::marketRequested, this, [this] { emit pageRequested(Pastime::Market); });
        connect(m_arranging, &ArrangePanel::leaveRequested, m_tray, &ActivityTray::showIdle);
    }
    m_tray->showPastime(m_arranging);
}

void Dashboard::showHandPlay()
{
    if (!m_handPlay) {
        m_handPlay = new HandPlayPanel(m_life, *m_cage);
        connect(m_handPlay, &HandPlayPanel::lessonsRequested, this, &Dashboard::showLessons);
        connect(m_handPlay, &HandPlayPanel::leaveRequested, m_tray, &ActivityTray::showIdle);
    }
    m_tray->showPastime(m_handPlay);
}

void Dashboard::showLessons()
{
    if (!m_lessons) {
        m_lessons = new LessonList(m_world.care());
        connect(m_lessons, &Shelf::chosen, this, [this](int index) { startLesson(Tricks[index].id); });
        connect(m_lessons, &Shelf::leaveRequested, m_tray, &ActivityTray::showIdle);
    }
    m_tray->showPastime(m_lessons);
}

void Dashboard::startLesson(Trick trick)
{
    Lesson &lesson = m_world.lesson();
    if (!m_lesson) {
        m_lesson = new LessonPanel(lesson, m_clock);
        connect(m_lesson, &LessonPanel::leaveRequested, &lesson, &Lesson::stop);
        connect(&lesson, &Lesson::phaseChanged, this, [this](Lesson::Phase phase) {
            if (phase == Lesson::Phase::Off && m_tray->currentPanel() == m_lesson)
                m_tray->showIdle();
        });
    }
    lesson.start(trick);
    m_tray->showPastime(m_lesson);
}

void Dashboard::takePhoto()
{
    m_moments->clear();
    m_life.takePhoto();
}

void Dashboard::followTray()
{
    if (m_tray->currentPanel() != m_lesson)
        m_world.lesson().stop();
    // Arriving here gives the keys to the rat, where none can spend a day by accident, unless the tray awaits an
    // answer.
    setFirstFocus(this, m_tray->isIdle() ? static_cast<QWidget *>(m_cage) : m_tray);
    m_illustration->hide();
    m_moments->setHeld(!m_tray->isIdle());
    m_rail->setBusy(m_session.isPlaying() || m_session.heldAction() || m_world.care().refusalToStartDay());
    showTip();
}

/// The tip hangs from the top of the cage, clear of the rat.
void Dashboard::showTip()
{
    const Care &care = m_session.care();
    const bool isCageFree = !m_life.isBusy() && !m_cage->hasTool();
    auto tip = care.lastDay() && isCageFree ? CareTips::forDay(care.rat()->age) : std::nullopt;
    if (m_photoNoteTimer->isTicking())
        tip = tr("The photo is in your album.");
    if (tip)
        m_tip->showAt(*tip, m_cage->rect(), Bubble::Side::Within);
    else
        m_tip->hide();
    m_moments->raise(); // the tip waits under it
}

} // namespace ratcade::pet
