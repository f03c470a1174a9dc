#include "app/preferences.h"

#include "app/appearance.h"
#include "app/language.h"
#include "app/settings.h"
#include "app/sound/speaker.h"
#include "widgets/theme/animation_clock.h"

#include <functional>

namespace ratcade {

void Preferences::apply(const QString &locale) const
{
    appearance.use(settings.theme());
    language.use(locale.isEmpty() ? settings.language() : locale);
    motion.setReduced(settings.isMotionReduced());
    speaker.setVolume(settings.volume());
    speaker.setMuted(settings.isMuted());
}

void Preferences::followChanges(const QObject *context) const
{
    const auto follow = [&]<typename Receiver, typename Value>(void (Settings::*signal)(Value), Receiver &receiver,
                                                               void (Receiver::*setter)(Value)) {
        QObject::connect(&settings, signal, context,
                         [&receiver, setter](Value value) { std::invoke(setter, receiver, value); });
    };
    follow(&Settings::themeChanged, appearance, &Appearance::use);
    follow(&Settings::languageChosen, language, &Language::use);
    follow(&Settings::motionReducedChanged, motion, &AnimationClock::setReduced);
    follow(&Settings::volumeChanged, speaker, &Speaker::setVolume);
    follow(&Settings::mutedChanged, speaker, &Speaker::setMuted);
}

} // namespace ratcade
