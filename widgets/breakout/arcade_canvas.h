#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "widgets/breakout/canvas.h"

namespace ratcade::breakout {

/// The field of the arcade game. It turns the game's events into sparks, unless motion is reduced.
class ArcadeCanvas : public Canvas
{
    Q_OBJECT

public:
    /// Requires a \a game that has been started.
    ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock);

    QString banner() const final;

protected:
    Scene scene() const final;
    void advanceSparks() final;

private:
    double now() const;
    void showLevelEvent(const LevelEvent &event);
    void addSparks(const LevelEvent &event);
    void showPhase(Match::Phase phase);

    const ArcadeGame &m_game;
    const AnimationClock &m_clock;
    std::optional<std::chrono::milliseconds> m_gnawedAt;
};

} // namespace ratcade::breakout
