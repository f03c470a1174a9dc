#pragma once

#include "widgets/breakout/game_screen.h"

namespace ratcade {
class AnimationClock;
}

namespace ratcade::breakout {

class ArcadeGame;
class Records;

/// A game through a pack, or a practice game.
class ArcadeScreen : public GameScreen
{
    Q_OBJECT

public:
    /// Requires a \a game that has been started. Takes ownership of \a companion.
    ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion);

protected:
    QString pauseAdvice() const final;
    void refresh() final;

private:
    ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion,
                 QPushButton *skip);

    const ArcadeGame &m_game;
    const Records &m_records;
    QPushButton *m_skip;
    bool m_couldSkip = false; ///< At the last refresh().
};

} // namespace ratcade::breakout
