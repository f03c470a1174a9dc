#pragma once

#include "app/arcade.h"
#include "app/desktop/folder_watch.h"
#include "app/desktop/open_request.h"
#include "app/language.h"
#include "app/main_window.h"
#include "app/settings.h"
#include "app/sound/speaker.h"
#include "widgets/theme/animation_clock.h"

namespace ratcade {

/// The folders, locale, seed and clock that the program runs with.
struct StartupOptions
{
    QString settingsFolder;
    QString saveFolder;
    QStringList packFolders;
    QStringList pluginFolders;
    QLocale systemLocale;
    /// Overrides the language in the settings, unless it is empty.
    QString locale;
    std::optional<Tab> tab;
    /// While another start has the save, the window waits in any case, since it may never be needed.
    MainWindow::Opening opening = MainWindow::Opening::WhenShown;
    Seed seed{};
    TimeSource clock;
    DateSource today;
};

/// The whole game, put together as main() and the tests both run it. Requires a QApplication.
class Program
{
public:
    explicit Program(const StartupOptions &options);

    Settings &settings() { return m_settings; }
    Arcade &arcade() { return m_arcade; }
    MainWindow &window() { return m_window; }
    const AnimationClock &clock() const { return m_clock; }
    Speaker &speaker() { return m_speaker; }

    /// Shows what \a request asks for, without raising the window.
    void open(const OpenRequest &request);

private:
    void answerRequests(const QDir &folder);
    Preferences applyPreferences(const QString &locale);

    Settings m_settings;
    Appearance m_appearance;
    Language m_language;
    AnimationClock m_clock;
    Speaker m_speaker;
    Arcade m_arcade;
    MainWindow m_window;
    FolderWatch m_saveFolder;
};

} // namespace ratcade
