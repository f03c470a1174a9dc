#include "app/program.h"

#include "app/sound_cues.h"
#include "widgets/common/accessibility.h"

namespace ratcade {

Program::Program(const Surroundings &surroundings)
    : m_settings(surroundings.settingsFolder)
    , m_language(surroundings.systemLocale)
    , m_motion(surroundings.clock)
    , m_speaker(surroundings.pluginFolders)
    , m_arcade(surroundings.saveFolder, surroundings.seed, surroundings.packFolders)
    , m_window(m_arcade, applyPreferences(surroundings.locale), surroundings.tab)
{
    connectSounds(m_arcade, m_speaker);
}

/// Before the first widget is made, so that none has to be restyled or reworded.
Preferences Program::applyPreferences(const QString &locale)
{
    installAccessibility();
    m_appearance.use(m_settings.theme());
    m_language.use(locale.isEmpty() ? m_settings.language() : locale);
    m_motion.setReduced(m_settings.isMotionReduced());
    m_speaker.setVolume(m_settings.volume());
    m_speaker.setMuted(m_settings.isMuted());
    return {m_settings, m_language, m_appearance, m_motion, m_speaker};
}

} // namespace ratcade
