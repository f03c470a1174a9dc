#pragma once

#include <QByteArray>

namespace ratcade {

enum class Sound {
    Paddle,
    Brick,
    Clank,
    Boom,
    Shot,
    GoodDrop,
    BadDrop,
    Miss,
    Fanfare,
    Defeat,
    Win,
    Loss,
    Tie,
    Coin,
    Squeak,
    Munch,
    BallLeft,
    BallAbove,
    BallRight,
    Warp,
};

/// Makes the samples of \a sound, raised by \a semitones, in the format that SoundOutput plays.
QByteArray synthesize(Sound sound, int semitones = 0);

} // namespace ratcade
