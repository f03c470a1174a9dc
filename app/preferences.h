#pragma once

class QObject;
class QString;

namespace ratcade {

class AnimationClock;
class Appearance;
class Language;
class Settings;
class Speaker;

/// The settings, and the objects that carry them out.
struct Preferences
{
    Settings &settings;
    Language &language;
    Appearance &appearance;
    AnimationClock &motion;
    Speaker &speaker;

    /// Puts the stored settings into effect. Unless \a locale is empty, it is used in place of the stored language.
    void apply(const QString &locale) const;
    /// Puts each later change of the settings into effect, for as long as \a context lives.
    void followChanges(const QObject *context) const;
};

} // namespace ratcade
