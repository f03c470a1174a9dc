#include "app/settings.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

// Players' files hold these keys and values, so they never change.
constexpr auto LanguageKey = "view/language";
constexpr auto ThemeKey = "view/theme";
constexpr auto ReducedMotionKey = "view/reducedMotion";
constexpr auto HintsKey = "view/hints";
constexpr auto VolumeKey = "sound/volume";
constexpr auto MutedKey = "sound/muted";
constexpr auto TabKey = "window/tab";
constexpr auto GeometryKey = "window/geometry";
constexpr std::array<QStringView, 3> ThemeValues{u"system", u"light", u"dark"};

} // namespace

Settings::Settings(const QString &folder)
    : m_store(QDir(folder).absoluteFilePath(u"settings.ini"_s), QSettings::IniFormat)
{
}

QString Settings::language() const
{
    return m_store.value(LanguageKey).toString();
}

void Settings::setLanguage(const QString &code)
{
    m_store.setValue(LanguageKey, code);
}

ThemeChoice Settings::theme() const
{
    const auto *found = std::ranges::find(ThemeValues, QStringView(m_store.value(ThemeKey).toString()));
    return found == ThemeValues.end() ? ThemeChoice::System : static_cast<ThemeChoice>(found - ThemeValues.begin());
}

void Settings::setTheme(ThemeChoice theme)
{
    m_store.setValue(ThemeKey, ThemeValues[static_cast<std::size_t>(theme)].toString());
}

bool Settings::isMotionReduced() const
{
    return m_store.value(ReducedMotionKey).toString() == u"true";
}

void Settings::setMotionReduced(bool isReduced)
{
    m_store.setValue(ReducedMotionKey, isReduced);
}

bool Settings::showsHints() const
{
    return m_store.value(HintsKey).toString() != u"false";
}

void Settings::setShowsHints(bool showsHints)
{
    m_store.setValue(HintsKey, showsHints);
}

int Settings::volume() const
{
    constexpr int DefaultVolume = 75;
    bool isNumber = false;
    const int percent = m_store.value(VolumeKey).toInt(&isNumber);
    return isNumber ? percent : DefaultVolume;
}

void Settings::setVolume(int percent)
{
    m_store.setValue(VolumeKey, percent);
}

bool Settings::isMuted() const
{
    return m_store.value(MutedKey).toString() == u"true";
}

void Settings::setMuted(bool isMuted)
{
    m_store.setValue(MutedKey, isMuted);
}

Tab Settings::tab() const
{
    return tabWithKey(m_store.value(TabKey).toString()).value_or(Tab::Pet);
}

void Settings::setTab(Tab tab)
{
    m_store.setValue(TabKey, TabKeys[static_cast<std::size_t>(tab)].toString());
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
