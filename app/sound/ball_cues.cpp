#include "app/sound/ball_cues.h"

#include "app/sound/speaker.h"
#include "model/breakout/world.h"

namespace ratcade {

void connectBallCues(const breakout::Match &match, const breakout::ControlChoices &controls, Speaker &speaker)
{
    using namespace breakout;
    QObject::connect(&match, &Match::stepped, &speaker, [&match, &controls, &speaker, stepsSince = 0]() mutable {
        constexpr double StepsWhenNear = 25;
        constexpr double StepsWhenFar = 90;
        constexpr double Octave = 12;
        const World &world = match.world();
        if (!controls.get().hasSoundCues || match.phase() != Match::Phase::Playing || world.balls().empty())
            return;
        const Ball &ball =
            *std::ranges::max_element(world.balls(), {}, [](const Ball &one) { return one.position.y(); });
        if (++stepsSince < std::lerp(StepsWhenFar, StepsWhenNear, ball.position.y() / PaddleY))
            return;
        stepsSince = 0;
        const double offset = ball.position.x() - world.paddle().x();
        if (std::abs(offset) < world.paddle().width() / 2)
            speaker.play(Sound::BallAbove);
        else
            speaker.play(offset < 0 ? Sound::BallLeft : Sound::BallRight, qRound(Octave * offset / FieldWidth));
    });
}

} // namespace ratcade
