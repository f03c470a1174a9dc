#pragma once

#include "model/breakout/game.h"
#include "widgets/breakout/canvas.h"

namespace ratcade::breakout {

/// The field of the classic game. It cheers when the ball breaks out.
class ClassicCanvas : public Canvas
{
    Q_OBJECT

public:
    ClassicCanvas(Game &game, const AnimationClock &clock);

    QString banner() const final;

protected:
    Scene scene() const final;
    int score() const final { return m_game.score(); }

private:
    bool hasJustBrokenOut() const;

    const Game &m_game;
    std::optional<std::chrono::milliseconds> m_brokeOutAt;
};

} // namespace ratcade::breakout
