#include "app/sound/sound_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QLoggingCategory>
#include <QMediaDevices>
#include <QScopedValueRollback>
#include <QTimer>

#include <algorithm>
#include <memory>

using namespace std::chrono_literals;

namespace ratcade {

namespace {

const QLoggingCategory logDevice("ratcade.sound.device", QtWarningMsg);

/// A machine without sound is no fault, so Qt's warnings about it are dropped while we look for a device.
QAudioDevice findDeviceQuietly()
{
    thread_local bool isLooking = false;
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (!isLooking && usual)
                usual(type, context, text);
        });
    const QScopedValueRollback looking(isLooking, true);
    return QMediaDevices::defaultAudioOutput();
}

} // namespace

/// Mixes the sounds into one stream, which is closed again after a silence.
class MultimediaOutput : public QObject, public SoundOutput
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "ratcade.SoundOutput/1")
    Q_INTERFACES(ratcade::SoundOutput)

public:
    MultimediaOutput()
    {
        m_feeder.setInterval(FeedInterval);
        connect(&m_feeder, &QTimer::timeout, this, &MultimediaOutput::feed);
    }

    void play(const QByteArray &samples, double volume) override
    {
        if (!m_stream && !open())
            return;
        const auto *values = reinterpret_cast<const qint16 *>(samples.constData());
        const qsizetype count = samples.size() / SampleSize;
        m_waiting.resize(std::max(m_waiting.size(), count));
        for (qsizetype index = 0; index < count; ++index) {
            const int sum = m_waiting[index] + static_cast<int>(values[index] * volume);
            m_waiting[index] = static_cast<qint16>(std::clamp<int>(sum, INT16_MIN, INT16_MAX));
        }
        m_feedsSinceSound = 0;
        feed();
    }

private:
    static constexpr qsizetype SampleSize = sizeof(qint16);
    static constexpr auto FeedInterval = 15ms;
    static constexpr auto BufferTime = 60ms;
    static constexpr auto SilenceBeforeClosing = 3s;

    bool open()
    {
        const QAudioDevice device = findDeviceQuietly();
        qCDebug(logDevice) << (device.isNull() ? QStringLiteral("there is no output") : device.description());
        if (device.isNull())
            return false;
        QAudioFormat format;
        format.setSampleRate(SampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(format.bytesForDuration(std::chrono::microseconds(BufferTime).count()));
        m_stream = m_sink->start();
        if (m_stream)
            m_feeder.start();
        return m_stream != nullptr;
    }

    /// Silence fills the gaps, so that the device never runs dry between two sounds.
    void feed()
    {
        if (++m_feedsSinceSound > SilenceBeforeClosing / FeedInterval || m_sink->state() == QAudio::StoppedState) {
            m_feeder.stop();
            m_stream = nullptr;
            m_sink.reset();
            m_waiting.clear();
            return;
        }
        const qsizetype room = m_sink->bytesFree() / SampleSize;
        QList<qint16> chunk = m_waiting.mid(0, room);
        chunk.resize(room);
        const qint64 written =
            room > 0 ? m_stream->write(reinterpret_cast<const char *>(chunk.constData()), room * SampleSize) : 0;
        m_waiting.remove(0, std::clamp<qsizetype>(written / SampleSize, 0, m_waiting.size()));
    }

    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_stream = nullptr;
    QTimer m_feeder{this};
    QList<qint16> m_waiting;
    int m_feedsSinceSound = 0;
};

} // namespace ratcade

#include "multimedia_output.moc"
