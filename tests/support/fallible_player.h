#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"

namespace ratcade::test {

/// The bot with a person's limits: it sees the field a moment late, and its hand is only so fast and so steady.
class FalliblePlayer
{
public:
    explicit FalliblePlayer(Seed seed)
        : m_random(seed)
        , m_bot(m_random.fork())
    {
    }

    /// Serves, takes the first upgrade on offer, and runs one step.
    void step(breakout::ArcadeGame &game)
    {
        using namespace breakout;
        constexpr int StepsPerLook = 30;
        constexpr double ReachPerLook = 100;
        constexpr double Tremor = 18;
        if (const QList<Upgrade> offers = game.offers(); !offers.isEmpty())
            game.choose(offers.constFirst());
        StepInput input;
        if (m_steps++ % StepsPerLook == 0) {
            const double x = game.world().paddle().x();
            const double wish = m_bot.aim(game.simulation()) + m_random.real(-Tremor, Tremor);
            input.front() = {PaddleInput::Move::Aim, std::clamp(wish, x - ReachPerLook, x + ReachPerLook), true};
        }
        game.step(input);
    }

private:
    Random m_random;
    breakout::Bot m_bot;
    int m_steps = 0;
};

} // namespace ratcade::test
