#pragma once

#include <QByteArray>
#include <QtPlugin>

namespace ratcade {

/// What the sound plugin offers.
class SoundOutput
{
public:
    static constexpr int SampleRate = 44'100;

    virtual ~SoundOutput() = default;

    /// Begins to play mono, signed 16-bit \a samples, over any that are still playing. \a volume is from 0 to 1.
    /// Without an audio device it does nothing.
    virtual void play(const QByteArray &samples, double volume) = 0;
};

} // namespace ratcade

Q_DECLARE_INTERFACE(ratcade::SoundOutput, "ratcade.SoundOutput/1")
