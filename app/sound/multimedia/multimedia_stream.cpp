#include "app/sound/mixing_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QScopedValueRollback>

namespace ratcade {
namespace {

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

class MultimediaStream final : public AudioStream
{
public:
    MultimediaStream(const QAudioDevice &device, const QAudioFormat &format)
        : m_sink(device, format)
    {
        m_sink.setBufferSize(format.bytesForDuration(BufferTime.count()));
        m_input = m_sink.start();
    }

    std::optional<qsizetype> room() override
    {
        if (!m_input || m_sink.state() == QAudio::StoppedState)
            return std::nullopt;
        return m_sink.bytesFree() / qsizetype{sizeof(qint16)};
    }

    void write(std::span<const qint16> samples) override
    {
        m_input->write(reinterpret_cast<const char *>(samples.data()), static_cast<qint64>(samples.size_bytes()));
    }

private:
    QAudioSink m_sink;
    QIODevice *m_input = nullptr;
};

} // namespace

std::unique_ptr<AudioStream> openAudioStream()
{
    const QAudioDevice device = findDeviceQuietly();
    if (device.isNull())
        return nullptr;
    qCDebug(logDevice) << device.description();
    QAudioFormat format;
    format.setSampleRate(SoundOutput::SampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return std::make_unique<MultimediaStream>(device, format);
}

} // namespace ratcade
