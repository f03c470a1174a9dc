#include "app/sound/mixing_output.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace ratcade {
namespace {

constexpr auto FeedInterval = 15ms;
constexpr auto SilenceBeforeClosing = 3s;
/// An attempt can take a while, and the sounds that come meanwhile must not queue up for one each.
constexpr auto PauseAfterFailure = 3s;

} // namespace

Q_LOGGING_CATEGORY(logDevice, "ratcade.sound.device", QtWarningMsg)

MixingOutput::MixingOutput()
{
    m_feeder.setInterval(FeedInterval);
    connect(&m_feeder, &QTimer::timeout, this, &MixingOutput::feed);
}

void MixingOutput::play(const QByteArray &samples, double volume)
{
    if (!m_stream && !open())
        return;
    const auto *values = reinterpret_cast<const qint16 *>(samples.constData());
    const qsizetype count = samples.size() / qsizetype{sizeof(qint16)};
    m_waiting.resize(std::max(m_waiting.size(), count));
    for (qsizetype index = 0; index < count; ++index) {
        const int sum = m_waiting[index] + static_cast<int>(values[index] * volume);
        m_waiting[index] = static_cast<qint16>(std::clamp<int>(sum, INT16_MIN, INT16_MAX));
    }
    m_feedsSinceSound = 0;
    feed();
}

bool MixingOutput::open()
{
    if (!m_nextAttempt.hasExpired())
        return false;
    m_stream = openAudioStream();
    if (m_stream) {
        m_feeder.start();
    } else {
        qCDebug(logDevice) << "there is no output";
        m_nextAttempt.setRemainingTime(PauseAfterFailure);
    }
    return m_stream != nullptr;
}

void MixingOutput::feed()
{
    const std::optional<qsizetype> room = m_stream->room();
    if (!room || ++m_feedsSinceSound > SilenceBeforeClosing / FeedInterval) {
        m_feeder.stop();
        m_stream.reset();
        m_waiting.clear();
    } else if (*room > 0) {
        // Silence fills the gaps, so that the device never runs dry between two sounds.
        m_waiting.resize(std::max(m_waiting.size(), *room));
        m_stream->write({m_waiting.constData(), static_cast<std::size_t>(*room)});
        m_waiting.remove(0, *room);
    }
}

} // namespace ratcade
