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
    m_appearance.use(m_settings.theme());
    m_language.use(locale.isEmpty() ? m_settings.language() : locale);
    m_clock.setReduced(m_settings.isMotionReduced());
    m_speaker.setVolume(m_settings.volume());
    m_speaker.setMuted(m_settings.isMuted());
    return {m_settings, m_language, m_appearance, m_clock, m_speaker};
}

} // namespace ratcade
