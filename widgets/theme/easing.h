#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

/// Curves over time, in seconds, from which animations are put together.
namespace ratcade {

/// Swings from -1 to 1 and back \a hertz times a second. \a phase is in whole swings.
inline double wave(double time, double hertz, double phase = 0)
{
    return std::sin(2 * std::numbers::pi * (time * hertz + phase));
}

/// Bounces from 0 to 1 and back \a hertz times a second.
inline double bounce(double time, double hertz)
{
    return std::abs(wave(time, hertz / 2));
}

/// Eases from 0 at \a start to 1 at \a end.
inline double ramp(double time, double start, double end)
{
    const double share = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// 1 between \a start and \a end, easing in and out over \a fade.
inline double plateau(double time, double start, double end, double fade = 0.3)
{
    return ramp(time, start, start + fade) - ramp(time, end - fade, end);
}

/// The height of a jump, from 0 to 1, that begins at \a start and lands at \a end.
inline double leap(double time, double start, double end)
{
    const double share = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return 4 * share * (1 - share);
}

} // namespace ratcade
