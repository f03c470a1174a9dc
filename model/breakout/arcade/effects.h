#pragma once

#include "model/breakout/arcade/level_state.h"

namespace ratcade::breakout {

/// The power-ups that are running, in the order in which they began.
class Effects
{
public:
    Effects() = default;
    explicit Effects(const QList<Effect> &running)
        : m_running(running)
    {
    }

    const QList<Effect> &running() const { return m_running; }
    bool has(PowerUp powerUp) const;

    /// Ends its rivals. A repeat adds its time, except that a freeze only restarts. Requires a power-up that takes
    /// time.
    void start(PowerUp powerUp, int timeFactor);
    /// The same for so many \a steps.
    void grant(PowerUp powerUp, int steps);
    /// These two leave lasting effects alone.
    void extendTimed(int steps);
    void endTimed();
    void clear() { m_running.clear(); }
    void step();

    static constexpr int MaxSteps = 3600 * StepsPerSecond;

private:
    QList<Effect> m_running;
};

} // namespace ratcade::breakout
