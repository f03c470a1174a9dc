#pragma once

#include "widgets/theme/animation_clock.h"

namespace ratcade::breakout {

class Match;

/// Feeds a Match with time. Its timer runs only while something moves.
class GameDriver : public QObject
{
    Q_OBJECT

public:
    GameDriver(Match &game, TimeSource clock, QObject *parent = nullptr);

    /// Gives \a input to the game at the step where it belongs, whenever the last frame was.
    void apply(const std::function<void(Match &)> &input);
    /// Frames follow the screen's refresh rate, within limits.
    void setRefreshRate(double hertz);
    /// No timer runs while the game cannot be seen.
    void setShown(bool isShown);

signals:
    /// The game may have changed.
    void advanced();

private:
    void catchUp();
    void schedule();

    Match &m_game;
    TimeSource m_clock;
    std::chrono::nanoseconds m_lastTime;
    QTimer m_timer{this};
    bool m_isShown = false;
};

} // namespace ratcade::breakout
