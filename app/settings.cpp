#include "app/settings.h"

#include "app/sound/speaker.h"
#include "model/common/keys.h"

#include <QDir>
#include <QKeySequence>
#include <QSettings>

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
constexpr auto SensitivityKey = "breakout/sensitivity";
constexpr auto CaptureKey = "breakout/capturePointer";
constexpr auto SoundCuesKey = "breakout/soundCues";
constexpr auto TabKey = "window/tab";
constexpr auto GeometryKey = "window/geometry";
constexpr Table<Keyed<ThemeChoice>> ThemeValues{
    {ThemeChoice::System, u"system"}, {ThemeChoice::Light, u"light"}, {ThemeChoice::Dark, u"dark"}};

QByteArray keyFor(breakout::Command command)
{
    return "keys/" + breakout::CommandKeys[command].key.toLatin1();
}

} // namespace

Settings::Settings(const QString &folder, QObject *parent)
    : QObject(parent)
    , m_path(QDir(folder).absoluteFilePath(u"settings.ini"_s))
{
    if (!lookForObstacle()) {
        const QSettings file(endOfLinks(m_path), QSettings::IniFormat);
        for (const QString &key : file.allKeys())
            m_values.insert(key, file.value(key));
    }
    readControls();
    connect(&m_controls, &breakout::ControlChoices::changed, this, &Settings::storeControls);
}

void Settings::readControls()
{
    using breakout::PlayControls;
    PlayControls controls{.capturesPointer = valueOf(CaptureKey).toString() == u"true",
                          .hasSoundCues = valueOf(SoundCuesKey).toString() == u"true"};
    if (const int percent = valueOf(SensitivityKey).toInt();
        percent >= PlayControls::LeastSensitivity && percent <= PlayControls::MostSensitivity)
        controls.sensitivity = percent;
    for (const breakout::Command command : EnumValues<breakout::Command>) {
        if (const QKeySequence key(valueOf(keyFor(command).constData()).toString(), QKeySequence::PortableText);
            !key.isEmpty())
            controls.bind(command, key[0].key());
    }
    m_controls.set(controls);
}

void Settings::storeControls()
{
    const breakout::PlayControls &controls = m_controls.get();
    setValue(SensitivityKey, controls.sensitivity);
    setValue(CaptureKey, controls.capturesPointer);
    setValue(SoundCuesKey, controls.hasSoundCues);
    for (const breakout::Command command : EnumValues<breakout::Command>)
        setValue(keyFor(command).constData(), QKeySequence(controls.keys[command]).toString());
}

Settings::~Settings()
{
    blockSignals(true);
    sync();
}

void Settings::sync()
{
    if (m_unwritten.isEmpty() || lookForObstacle())
        return;
    QSettings file(endOfLinks(m_path), QSettings::IniFormat);
    for (const auto &[key, value] : m_unwritten.asKeyValueRange())
        file.setValue(key, value);
    file.sync();
    if (file.status() == QSettings::NoError)
        m_unwritten.clear();
}

QVariant Settings::valueOf(const char *key) const
{
    return m_values.value(QLatin1StringView(key));
}

void Settings::setValue(const char *key, const QVariant &value)
{
    m_values.insert(QLatin1StringView(key), value);
    m_unwritten.insert(QLatin1StringView(key), value);
    QMetaObject::invokeMethod(this, &Settings::sync, Qt::QueuedConnection);
}

bool Settings::lookForObstacle()
{
    const bool wasClear = !m_obstacle;
    m_obstacle = obstacleAt(m_path);
    if (!m_obstacle)
        m_obstacle = obstacleToLock(endOfLinks(m_path) + u".lock"_s); // QSettings takes this one
    if (m_obstacle && wasClear)
        emit obstacleAppeared();
    return m_obstacle.has_value();
}

template <typename Value>
void Settings::store(const char *key, const QVariant &stored, Value (Settings::*read)() const,
                     void (Settings::*changed)(Value))
{
    const Value before = (this->*read)();
    setValue(key, stored);
    if (const Value after = (this->*read)(); after != before)
        emit(this->*changed)(after);
}

QString Settings::language() const
{
    return valueOf(LanguageKey).toString();
}

void Settings::setLanguage(const QString &code)
{
    setValue(LanguageKey, code);
    emit languageChosen(code);
}

ThemeChoice Settings::theme() const
{
    return idOf(ThemeValues, valueOf(ThemeKey).toString()).value_or(ThemeChoice::System);
}

void Settings::setTheme(ThemeChoice theme)
{
    store(ThemeKey, keyOf(ThemeValues, theme), &Settings::theme, &Settings::themeChanged);
}

int Settings::textSize() const
{
    const int percent = valueOf(TextSizeKey).toInt();
    return std::ranges::count(TextSizes, percent) > 0 ? percent : TextSizes.front();
}

void Settings::setTextSize(int percent)
{
    store(TextSizeKey, percent, &Settings::textSize, &Settings::textSizeChanged);
}

bool Settings::isMotionReduced() const
{
    return valueOf(ReducedMotionKey).toString() == u"true";
}

void Settings::setMotionReduced(bool isReduced)
{
    store(ReducedMotionKey, isReduced, &Settings::isMotionReduced, &Settings::motionReducedChanged);
}

bool Settings::showsHints() const
{
    return valueOf(HintsKey).toString() != u"false";
}

void Settings::setShowsHints(bool showsHints)
{
    store(HintsKey, showsHints, &Settings::showsHints, &Settings::showsHintsChanged);
}

int Settings::volume() const
{
    constexpr int DefaultVolume = 75;
    bool isNumber = false;
    const int percent = valueOf(VolumeKey).toInt(&isNumber);
    return isNumber ? std::clamp(percent, 0, Speaker::MaxVolume) : DefaultVolume;
}

void Settings::setVolume(int percent)
{
    store(VolumeKey, percent, &Settings::volume, &Settings::volumeChanged);
}

bool Settings::isMuted() const
{
    return valueOf(MutedKey).toString() == u"true";
}

void Settings::setMuted(bool isMuted)
{
    store(MutedKey, isMuted, &Settings::isMuted, &Settings::mutedChanged);
}

Tab Settings::tab() const
{
    return tabWithKey(valueOf(TabKey).toString()).value_or(Tab::Pet);
}

void Settings::setTab(Tab tab)
{
    setValue(TabKey, TabKeys[tab].toString());
}

QByteArray Settings::geometry() const
{
    return valueOf(GeometryKey).toByteArray();
}

void Settings::setGeometry(const QByteArray &geometry)
{
    setValue(GeometryKey, geometry);
}

} // namespace ratcade
