#pragma once

#include "app/sound/sounds.h"
#include "model/common/enum_table.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QThread>

namespace ratcade {

/// Plays the game's sounds through the sound plugin, if there is one.
///
/// A sound library is slow to load and can block while it looks for a server. So it lives in a plugin, which a
/// thread of its own loads at the first sound.
class Speaker : public QObject
{
    Q_OBJECT

public:
    static constexpr int MaxVolume = 100;

    /// Where the plugin lies in a build folder and in an installation.
    static QStringList pluginFolders();

    /// Gives mixers the game's name, and the icon of \a desktopId. It changes the environment, so call it before any
    /// thread starts.
    static void introduceToMixers(const QString &desktopId);

    explicit Speaker(const QStringList &pluginFolders, QObject *parent = nullptr);
    ~Speaker() override;

    /// Whether this build has sound. There may still be no device to play it.
    bool isAvailable() const { return !m_pluginPath.isEmpty(); }
    int volume() const { return m_volume; }
    void setVolume(int percent);
    bool isMuted() const { return m_isMuted; }
    void setMuted(bool isMuted) { m_isMuted = isMuted; }

    /// Returns at once. Of a burst of the same sound, only the first is played.
    void play(Sound sound, int semitones = 0);

signals:
    /// Emitted whether or not anything can be heard, unless it is muted.
    void played(ratcade::Sound sound);

private:
    class Player;

    QString m_pluginPath;
    QThread m_thread;
    Player *m_player = nullptr; ///< Lives in the thread.
    int m_volume = MaxVolume;
    bool m_isMuted = false;
    EnumArray<Sound, QElapsedTimer> m_lastPlayed;
};

} // namespace ratcade
