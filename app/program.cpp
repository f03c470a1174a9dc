#include "app/program.h"

#include "app/sound/sound_cues.h"
#include "widgets/controls/accessibility.h"

namespace ratcade {

Program::Program(const StartupOptions &options)
    : m_settings(options.settingsFolder)
    , m_language(options.systemLocale)
    , m_clock(options.clock)
    , m_speaker(options.pluginFolders)
    , m_arcade(options.saveFolder, options.seed, options.packFolders)
    , m_window(m_arcade, applyPreferences(options.locale), options.tab)
{
    connectSounds(m_arcade, m_speaker);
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
