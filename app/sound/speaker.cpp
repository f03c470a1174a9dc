#include "app/sound/speaker.h"

#include "app/sound/sound_output.h"
#include "model/common/logging.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QPluginLoader>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

constexpr int BurstMilliseconds = 45;

} // namespace

class Speaker::Player : public QObject
{
public:
    explicit Player(QString pluginPath)
        : m_pluginPath(std::move(pluginPath))
    {
    }

    void play(Sound sound, int semitones, double volume)
    {
        if (const QString path = std::exchange(m_pluginPath, {}); !path.isEmpty()) {
            QPluginLoader loader(path);
            if (QObject *plugin = loader.instance()) {
                plugin->setParent(this); // so that it ends in this thread
                m_output = qobject_cast<SoundOutput *>(plugin);
            } else {
                qCDebug(logSound) << loader.errorString();
            }
        }
        if (!m_output)
            return;
        QByteArray &samples = m_samples[{sound, semitones}];
        if (samples.isEmpty())
            samples = synthesize(sound, semitones);
        m_output->play(samples, volume);
    }

private:
    QString m_pluginPath;
    SoundOutput *m_output = nullptr;
    QMap<std::pair<Sound, int>, QByteArray> m_samples;
};

QStringList Speaker::pluginFolders()
{
    const QDir program(QCoreApplication::applicationDirPath());
    return {program.path(), program.filePath(QStringLiteral(RATCADE_PLUGIN_DIR))};
}

/// Through the environment, since that also reaches Qt Multimedia, which would call itself "QtPulseAudio:PID".
void Speaker::introduceToMixers(const QString &desktopId)
{
    constexpr auto Variable = "PULSE_PROP_OVERRIDE";
    const QString ours = u"application.name=Ratcade application.id=%1 application.icon_name=%1 media.role=game "_s;
    qputenv(Variable, ours.arg(desktopId).toUtf8() + qgetenv(Variable)); // the player's own come last, and so win
}

Speaker::Speaker(const QStringList &pluginFolders, QObject *parent)
    : QObject(parent)
{
    for (const QString &folder : pluginFolders) {
        if (m_pluginPath.isEmpty()) // the loader adds this system's suffix, and loads nothing yet
            m_pluginPath = QPluginLoader(QDir(folder).absoluteFilePath(u"ratcade_sound"_s)).fileName();
    }
    qCDebug(logSound) << "looked for the plugin in" << pluginFolders << "and found" << m_pluginPath;
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::setVolume(int percent)
{
    m_volume = std::clamp(percent, 0, MaxVolume);
}

void Speaker::play(Sound sound, int semitones)
{
    if (m_isMuted)
        return;
    emit played(sound);
    QElapsedTimer &last = m_lastPlayed[sound];
    if (!isAvailable() || (last.isValid() && !last.hasExpired(BurstMilliseconds)))
        return;
    last.start();

    if (!m_player) {
        m_player = new Player(m_pluginPath);
        m_player->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_player, &QObject::deleteLater);
        m_thread.start();
    }
    const double share = double(m_volume) / MaxVolume;
    QMetaObject::invokeMethod(m_player, [player = m_player, sound, semitones, share] {
        player->play(sound, semitones, share * share); // the ear hears loudness about as the root of the amplitude
    });
}

} // namespace ratcade
