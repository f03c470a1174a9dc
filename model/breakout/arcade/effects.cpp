#include "model/breakout/arcade/effects.h"

#include <algorithm>

namespace ratcade::breakout {

bool Effects::has(PowerUp powerUp) const
{
    return std::ranges::find(m_running, powerUp, &Effect::powerUp) != m_running.end();
}

void Effects::start(PowerUp powerUp, int timeFactor)
{
    grant(powerUp, infoOf(powerUp).seconds * timeFactor * StepsPerSecond);
}

void Effects::grant(PowerUp powerUp, int steps)
{
    const PowerUpInfo &info = infoOf(powerUp);
    m_running.removeIf([&info](const Effect &other) {
        return info.rivals != Rivals::None && infoOf(other.powerUp).rivals == info.rivals && other.powerUp != info.id;
    });
    if (!has(powerUp))
        m_running.append({powerUp, 0});

    int &stepsLeft = std::ranges::find(m_running, powerUp, &Effect::powerUp)->stepsLeft;
    const int kept = powerUp == PowerUp::Freeze ? 0 : stepsLeft;
    stepsLeft = info.seconds == Lasting ? Lasting : std::min(kept + steps, MaxSteps);
}

void Effects::extendTimed(int steps)
{
    for (Effect &effect : m_running) {
        if (effect.stepsLeft != Lasting)
            effect.stepsLeft = std::clamp(effect.stepsLeft + steps, 0, MaxSteps);
    }
}

void Effects::endTimed()
{
    m_running.removeIf([](const Effect &effect) { return effect.stepsLeft != Lasting; });
}

void Effects::step()
{
    extendTimed(-1);
    m_running.removeIf([](const Effect &effect) { return effect.stepsLeft == 0; });
}

} // namespace ratcade::breakout
