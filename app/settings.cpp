#include "app/settings.h"

#include "app/sound/speaker.h"
#include "model/common/keys.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

// Players' files hold these keys and values, so they never change.
constexpr auto LanguageKey = "view/language";
constexpr auto ThemeKey = "view/theme";
constexpr auto TextSizeKey = "view/textSize";
constexpr auto ReducedMotionKey = "view/reducedMotion";
constexpr auto HintsKey = "view/hints";
constexpr auto VolumeKey = "sound/volume";
constexpr auto MutedKey = "sound/muted";
constexpr auto TabKey = "window/tab";
constexpr auto GeometryKey = "window/geometry";
constexpr Table<Keyed<ThemeChoice>> ThemeValues{
    {ThemeChoice::System, u"system"}, {ThemeChoice::Light, u"light"}, {ThemeChoice::Dark, u"dark"}};

} // namespace

Settings::Settings(const QString &folder, QObject *parent)
    : QObject(parent)
    , m_store(QDir(folder).absoluteFilePath(u"settings.ini"_s), QSettings::IniFormat)
{
}

template <typename Value>
void Settings::store(const char *key, const QVariant &stored, Value (Settings::*read)() const,
                     void (Settings::*changed)(Value))
{
    const Value before = (this->*read)();
    m_store.setValue(key, stored);
    if (const Value after = (this->*read)(); after != before)
        emit(this->*changed)(after);
}

QString Settings::language() const
{
    return m_store.value(LanguageKey).toString();
}

void Settings::setLanguage(const QString &code)
{
    m_store.setValue(LanguageKey, code);
    emit languageChosen(code);
}

ThemeChoice Settings::theme() const
{
    return idOf(ThemeValues, m_store.value(ThemeKey).toString()).value_or(ThemeChoice::System);
}

void Settings::setTheme(ThemeChoice theme)
{
    store(ThemeKey, keyOf(ThemeValues, theme), &Settings::theme, &Settings::themeChanged);
}

int Settings::textSize() const
{
    const int percent = m_store.value(TextSizeKey).toInt();
    return std::ranges::count(TextSizes, percent) > 0 ? percent : TextSizes.front();
}

void Settings::setTextSize(int percent)
{
    store(TextSizeKey, percent, &Settings::textSize, &Settings::textSizeChanged);
}

bool Settings::isMotionReduced() const
{
    return m_store.value(ReducedMotionKey).toString() == u"true";
}

void Settings::setMotionReduced(bool isReduced)
{
    store(ReducedMotionKey, isReduced, &Settings::isMotionReduced, &Settings::motionReducedChanged);
}

bool Settings::showsHints() const
{
    return m_store.value(HintsKey).toString() != u"false";
}

void Settings::setShowsHints(bool showsHints)
{
    store(HintsKey, showsHints, &Settings::showsHints, &Settings::showsHintsChanged);
}

int Settings::volume() const
{
    constexpr int DefaultVolume = 75;
    bool isNumber = false;
    const int percent = m_store.value(VolumeKey).toInt(&isNumber);
    return isNumber ? std::clamp(percent, 0, Speaker::MaxVolume) : DefaultVolume;
}

void Settings::setVolume(int percent)
{
    store(VolumeKey, percent, &Settings::volume, &Settings::volumeChanged);
}

bool Settings::isMuted() const
{
    return m_store.value(MutedKey).toString() == u"true";
}

void Settings::setMuted(bool isMuted)
{
    store(MutedKey, isMuted, &Settings::isMuted, &Settings::mutedChanged);
}

Tab Settings::tab() const
{
    return tabWithKey(m_store.value(TabKey).toString()).value_or(Tab::Pet);
}

void Settings::setTab(Tab tab)
{
    m_store.setValue(TabKey, TabKeys[tab].toString());
}

QByteArray Settings::geometry() const
{
    return m_store.value(GeometryKey).toByteArray();
}

void Settings::setGeometry(const QByteArray &geometry)
{
    m_store.setValue(GeometryKey, geometry);
}

} // namespace ratcade
