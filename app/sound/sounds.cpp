#include "app/sound/sounds.h"

#include "app/sound/sound_output.h"
#include "model/common/random.h"
#include "widgets/theme/easing.h"

#include <QList>

namespace ratcade {
namespace {

enum class Voice { Bell, Reed, Noise };

/// A tone that slides from one pitch to another, and dies away.
struct Note
{
    double start; ///< In seconds.
    double length;
    double fromHertz;
    double toHertz;
    Voice voice = Voice::Bell;
    double loudness = 0.4;
};

QList<Note> tune(std::initializer_list<double> pitches, double beat, Voice voice = Voice::Bell)
{
    QList<Note> notes;
    for (const double pitch : pitches)
        notes.append({beat * double(notes.size()), beat * 2, pitch, pitch, voice, 0.3});
    return notes;
}

QList<Note> notesOf(Sound sound)
{
    using enum Voice;
    switch (sound) {
    case Sound::Paddle:
        return {{0, 0.08, 262, 330}};
    case Sound::Brick:
        return {{0, 0.09, 523, 523}, {0, 0.03, 3000, 3000, Noise, 0.12}};
    case Sound::Clank:
        return {{0, 0.07, 196, 185, Reed, 0.22}, {0, 0.05, 1245, 1245, Bell, 0.12}};
    case Sound::Boom:
        return {{0, 0.35, 900, 120, Noise, 0.45}, {0, 0.3, 110, 45}};
    case Sound::Shot:
        return {{0, 0.06, 1100, 500, Bell, 0.18}};
    case Sound::GoodDrop:
        return tune({659, 880, 1175}, 0.05);
    case Sound::BadDrop:
        return {{0, 0.25, 311, 147, Reed, 0.26}};
    case Sound::Miss:
        return {{0, 0.42, 392, 110}};
    case Sound::Fanfare:
        return tune({523, 659, 784, 1047, 784, 1047}, 0.09, Reed);
    case Sound::Defeat:
        return tune({392, 349, 311, 262}, 0.15);
    case Sound::Win:
        return tune({587, 880}, 0.07);
    case Sound::Loss:
        return tune({330, 247}, 0.08);
    case Sound::Tie:
        return tune({440, 440}, 0.07);
    case Sound::Coin:
        return tune({1568, 2093, 2637}, 0.045);
    case Sound::Squeak:
        return {{0, 0.07, 2300, 3300, Bell, 0.16}, {0.1, 0.1, 2600, 3700, Bell, 0.16}};
    case Sound::BallLeft:
        return {{0, 0.06, 262, 262, Reed, 0.25}};
    case Sound::BallAbove:
        return {{0, 0.02, 2000, 2000, Noise, 0.3}};
    case Sound::BallRight:
        return {{0, 0.06, 1047, 1047, Bell, 0.25}};
    case Sound::Warp:
        return {{0, 0.16, 300, 1200, Bell, 0.25}};
    case Sound::Munch:
        return {{0, 0.05, 2600, 1500, Noise, 0.3},
                {0.11, 0.05, 2400, 1400, Noise, 0.3},
                {0.22, 0.05, 2800, 1500, Noise, 0.3}};
    }
    return {};
}

void addNote(QList<double> &samples, const Note &note, double pitchFactor)
{
    constexpr double AttackSeconds = 0.003; // anything sharper clicks
    constexpr double Rate = SoundOutput::SampleRate;
    const auto first = static_cast<qsizetype>(note.start * Rate);
    const auto count = static_cast<qsizetype>(note.length * Rate);
    samples.resize(std::max(samples.size(), first + count));

    Random random(Seed{1});
    double phase = 0;
    double noise = 0;
    for (qsizetype index = 0; index < count; ++index) {
        const double share = double(index) / double(count);
        const double hertz = std::lerp(note.fromHertz, note.toHertz, share) * pitchFactor;
        phase += hertz / Rate;
        noise = std::lerp(noise, random.real(-1.6, 1.6), std::min(4 * hertz / Rate, 1.0));
        const double overtone = note.voice == Voice::Reed ? wave(phase, 3) / 3 : wave(phase, 2) / 6;
        const double envelope = ramp(double(index) / Rate, 0, AttackSeconds) * (1 - share) * (1 - share);
        samples[first + index] +=
            note.loudness * envelope * (note.voice == Voice::Noise ? noise : wave(phase, 1) + overtone);
    }
}

} // namespace

QByteArray synthesize(Sound sound, int semitones)
{
    QList<double> samples;
    for (const Note &note : notesOf(sound))
        addNote(samples, note, std::pow(2, semitones / 12.0));

    QList<qint16> pcm;
    for (const double sample : std::as_const(samples))
        pcm.append(static_cast<qint16>(std::clamp(sample, -1.0, 1.0) * std::numeric_limits<qint16>::max()));
    return {reinterpret_cast<const char *>(pcm.constData()), pcm.size() * qsizetype{sizeof(qint16)}};
}

} // namespace ratcade
