#include "app/program.h"

#include "app/desktop/application.h"
#include "app/sound/ball_cues.h"
#include "app/sound/sound_cues.h"
#include "widgets/controls/accessibility.h"

#include <QGuiApplication>
#include <QWindow>

namespace ratcade {

Program::Program(const StartupOptions &options)
    : m_settings(options.settingsFolder)
    , m_language(options.systemLocale)
    , m_clock(options.clock)
    , m_speaker(options.pluginFolders)
    , m_arcade(options.saveFolder, options.seed, options.packFolders)
    , m_window(m_arcade, applyPreferences(options.locale), options.tab,
               m_arcade.isSaveInUse() ? MainWindow::Opening::WhenShown : options.opening)
    , m_saveFolder(options.saveFolder)
{
    m_arcade.prizeFund().setClock(options.clock);
    pet::PetWorld &pets = m_arcade.petWorld();
    pets.setCalendar(options.today, options.systemLocale.territory());
    pets.checkCalendar();
    m_arcade.breakoutModes().records.setCalendar(options.today);
    m_arcade.parlour().diary.setCalendar(options.today);
    // Coming back to a window that stayed open overnight counts as a visit.
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &pets, [&pets](const QWindow *window) {
        if (window)
            pets.checkCalendar();
    });
    QObject::connect(&m_arcade, &Arcade::replaced, &pets, &pet::PetWorld::checkCalendar);

    connectSounds(m_arcade, m_speaker, m_clock.suspense());
    const breakout::BreakoutModes &modes = m_arcade.breakoutModes();
    for (const breakout::Match *match :
         std::initializer_list<const breakout::Match *>{&modes.classic, &modes.run, &modes.practice, &modes.trial})
        connectBallCues(*match, m_settings.controls(), m_speaker);
    QObject::connect(&m_saveFolder, &FolderWatch::changed, &m_window, [this, folder = options.saveFolder] {
        m_arcade.reclaimSaveIfFree();
        if (!m_arcade.isSaveInUse())
            answerRequests(folder);
    });
    if (auto *application = qobject_cast<Application *>(QCoreApplication::instance()))
        QObject::connect(application, &Application::fileOpenRequested, &m_window, &MainWindow::openPack);
}

void Program::open(const OpenRequest &request)
{
    if (!request.locale.isEmpty())
        m_language.use(request.locale);
    if (!request.pack.isEmpty())
        m_window.openPack(request.pack);
    if (request.tab)
        m_window.showTab(*request.tab);
}

void Program::answerRequests(const QDir &folder)
{
    for (const OpenRequest &request : OpenRequest::takeAll(folder)) {
        open(request);
        if (!request.activationToken.isEmpty()) {
            qputenv("XDG_ACTIVATION_TOKEN", request.activationToken.toUtf8()); // where Qt looks for it
        } else if (QGuiApplication::platformName().startsWith(u"wayland") && !QGuiApplication::focusWindow() &&
                   !QGuiApplication::modalWindow()) {
            // Without a token Wayland raises no window, but it does put a newly shown one in front.
            m_window.hide();
            m_window.show();
        }
        m_window.bringToFront();
    }
}

/// Before the first widget is made, so that none has to be restyled or reworded.
Preferences Program::applyPreferences(const QString &locale)
{
    installAccessibility();
    const Preferences preferences{m_settings, m_language, m_appearance, m_clock, m_speaker};
    preferences.apply(locale);
    return preferences;
}

} // namespace ratcade
