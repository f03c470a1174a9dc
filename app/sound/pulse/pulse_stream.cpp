#include "app/sound/mixing_output.h"

#include <QDeadlineTimer>

#include <pulse/pulseaudio.h>

using namespace std::chrono_literals;

namespace ratcade {
namespace {

constexpr auto PatienceWithServer = 1s;
constexpr pa_sample_spec SampleFormat{.format = PA_SAMPLE_S16NE, .rate = SoundOutput::SampleRate, .channels = 1};

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object *)>;

/// Talks to PulseAudio, or to PipeWire in its place. It has no thread: each call handles what the server has sent.
class PulseStream final : public AudioStream
{
public:
    bool open()
    {
        m_context.reset(pa_context_new(pa_mainloop_get_api(m_loop.get()), "Ratcade"));
        if (!m_context || pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0 ||
            !awaits([this] { return pa_context_get_state(m_context.get()) >= PA_CONTEXT_READY; }))
            return false;

        constexpr uint32_t ServersChoice = UINT32_MAX;
        const auto length = static_cast<uint32_t>(pa_usec_to_bytes(BufferTime.count(), &SampleFormat));
        const pa_buffer_attr buffer{ServersChoice, length, ServersChoice, ServersChoice, ServersChoice};
        m_stream.reset(pa_stream_new(m_context.get(), "Ratcade", &SampleFormat, nullptr));
        if (!m_stream)
            return false;
        pa_stream *stream = m_stream.get();
        if (pa_stream_connect_playback(stream, nullptr, &buffer, PA_STREAM_ADJUST_LATENCY, nullptr, nullptr) < 0 ||
            !awaits([stream] { return pa_stream_get_state(stream) >= PA_STREAM_READY; }) || !room())
            return false;
        qCDebug(logDevice) << pa_stream_get_device_name(stream);
        return true;
    }

    std::optional<qsizetype> room() override
    {
        exchangeMessages();
        if (pa_stream_get_state(m_stream.get()) != PA_STREAM_READY)
            return std::nullopt;
        return pa_stream_writable_size(m_stream.get()) / sizeof(qint16);
    }

    void write(std::span<const qint16> samples) override
    {
        pa_stream_write(m_stream.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
        exchangeMessages();
    }

private:
    void exchangeMessages()
    {
        while (pa_mainloop_iterate(m_loop.get(), 0, nullptr) > 0) {
        }
    }

    /// Returns false if the server takes too long. A failure counts as an answer.
    template <typename Condition>
    bool awaits(Condition hasAnswered)
    {
        for (const QDeadlineTimer deadline(PatienceWithServer); !hasAnswered();) {
            const auto left = std::chrono::duration_cast<std::chrono::microseconds>(deadline.remainingTimeAsDuration());
            if (left <= 0us || pa_mainloop_prepare(m_loop.get(), static_cast<int>(left.count())) < 0 ||
                pa_mainloop_poll(m_loop.get()) < 0 || pa_mainloop_dispatch(m_loop.get()) < 0)
                return false;
        }
        return true;
    }

    Owned<pa_mainloop> m_loop{pa_mainloop_new(), pa_mainloop_free};
    Owned<pa_context> m_context{nullptr, [](pa_context *context) {
                                    pa_context_disconnect(context);
                                    pa_context_unref(context);
                                }};
    Owned<pa_stream> m_stream{nullptr, pa_stream_unref};
};

} // namespace

std::unique_ptr<AudioStream> openAudioStream()
{
    auto stream = std::make_unique<PulseStream>();
    return stream->open() ? std::move(stream) : nullptr;
}

} // namespace ratcade
