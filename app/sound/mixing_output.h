#pragma once

#include "app/sound/sound_output.h"

#include <QDeadlineTimer>
#include <QList>
#include <QLoggingCategory>
#include <QTimer>

#include <chrono>
#include <memory>
#include <optional>
#include <span>

namespace ratcade {

Q_DECLARE_LOGGING_CATEGORY(logDevice)

/// An open stream to an audio device, in the format that SoundOutput plays.
class AudioStream
{
public:
    static constexpr std::chrono::microseconds BufferTime = std::chrono::milliseconds(60);

    virtual ~AudioStream() = default;

    /// How many samples write() would take now, or nothing once the stream has broken.
    virtual std::optional<qsizetype> room() = 0;
    virtual void write(std::span<const qint16> samples) = 0;
};

/// Opens a stream to the default device, or returns null. Each build of the plugin has one definition of this.
std::unique_ptr<AudioStream> openAudioStream();

/// Mixes the sounds into one stream, which is closed again after a silence.
class MixingOutput : public QObject, public SoundOutput
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "ratcade.SoundOutput/1")
    Q_INTERFACES(ratcade::SoundOutput)

public:
    MixingOutput();

    void play(const QByteArray &samples, double volume) override;

private:
    bool open();
    void feed();

    std::unique_ptr<AudioStream> m_stream;
    QDeadlineTimer m_nextAttempt;
    QTimer m_feeder{this};
    QList<qint16> m_waiting;
    int m_feedsSinceSound = 0;
};

} // namespace ratcade
