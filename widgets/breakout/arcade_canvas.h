#pragma once

#include "widgets/breakout/arcade_scene.h"
#include "widgets/breakout/canvas.h"
#include "widgets/breakout/sparks.h"

namespace ratcade::breakout {

/// The field of the arcade game. It turns the game's events into sparks, unless motion is reduced.
class ArcadeCanvas : public Canvas
{
    Q_OBJECT

public:
    /// Requires a \a game that has been started.
    ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock);

    QString banner() const final;
    Sparks &sparks() { return m_sparks; }

protected:
    void updateMovingParts() final;
    void paintEvent(QPaintEvent *event) override;

private:
    double now() const;
    void answer(const LevelEvent &event);
    void decorate(const LevelEvent &event);
    void answerPhase(Match::Phase phase);

    const ArcadeGame &m_game;
    const AnimationClock &m_clock;
    ArcadeScene m_scene;
    Sparks m_sparks;
    QList<QRectF> m_shownExtents;
    bool m_wasDark = false;
    std::optional<std::chrono::milliseconds> m_gnawedAt;
};

} // namespace ratcade::breakout
