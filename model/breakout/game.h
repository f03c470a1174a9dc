#pragma once

#include "model/breakout/world.h"
#include "model/common/random.h"

#include <QObject>

namespace ratcade::breakout {

/// A game of Breakout: turns, score and pausing around a World, advanced in fixed steps.
///
/// To make a game independent of the frame rate, advance() it up to the moment of each input before giving the input.
class Game : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Serving, Playing, Paused, GettingReady, Won, Lost };

    /// Starts with a classic game.
    explicit Game(Seed seed, QObject *parent = nullptr);

    Phase phase() const { return m_phase; }
    const Setup &setup() const { return m_setup; }
    const World &world() const { return m_world; }
    int score() const { return m_score; }
    /// Includes the turn being played.
    int turnsLeft() const { return m_turnsLeft; }
    /// The bricks broken since the ball last left the paddle.
    int chain() const { return m_chain; }
    bool isClassic() const { return m_setup == Setup(); }
    bool isOver() const { return m_phase == Phase::Won || m_phase == Phase::Lost; }
    /// Whether a ball has been served and the game is not over.
    bool isUnderway() const { return m_hasServed && !isOver(); }
    /// What the game pays if it ends now.
    Money winnings() const;

    /// Whether advance() would change anything. While it would not, no timer needs to run.
    bool isInMotion() const;
    /// How long the ball has been in flight in this game.
    std::chrono::milliseconds flightTime() const { return m_flightTime; }
    std::chrono::milliseconds readyTimeLeft() const { return m_readyTimeLeft; }
    /// The ball's position between the last two steps, for smooth drawing at any frame rate.
    QPointF shownBallPosition() const;

    /// Abandons the present game, paying nothing. Values out of range are clamped.
    void start(const Setup &setup);
    /// Each of these does nothing in a phase where it makes no sense.
    void serve();
    void pause();
    void resume();
    void aimPaddleAt(double x);
    void steerPaddle(Steering steering);

    /// Runs the steps that fit into \a elapsed and keeps the remainder for the next call.
    void advance(std::chrono::nanoseconds elapsed);

signals:
    void started();
    void phaseChanged(ratcade::breakout::Game::Phase phase);
    void brickBroken(ratcade::breakout::BrokenBrick brick);
    void paddleHit();
    /// The ball has risen above the wall for the first time in this turn.
    void brokeOut();
    void ballMissed();
    /// The game was won or lost.
    void finished(ratcade::Money winnings);

private:
    bool acceptsSteering() const { return m_phase != Phase::Paused && !isOver(); }
    void setPhase(Phase phase);
    void prepareServe();
    void setBallSpeed(double speed);
    void step();
    void stepBall();
    void endTurn();
    void finish(Phase result);

    Random m_random;
    Setup m_setup;
    World m_world;
    Phase m_phase = Phase::Serving;
    int m_score = 0;
    int m_chain = 0;
    int m_turnsLeft = TurnsPerGame;
    bool m_hasServed = false;
    bool m_isBallInFlight = false;
    bool m_hasBrokenOut = false;
    QPointF m_previousBallPosition;
    std::chrono::nanoseconds m_unsteppedTime{};
    std::chrono::milliseconds m_flightTime{};
    std::chrono::milliseconds m_readyTimeLeft{};
};

} // namespace ratcade::breakout
