#pragma once

#include "model/breakout/world.h"

#include <QObject>

namespace ratcade::breakout {

/// What every game of Breakout has: serving, pausing and steering, advanced in fixed steps.
///
/// A script or a replay calls step() with each step's input. A live game calls advance() up to the moment of each input
/// and then give(), which comes to the same whatever the frame rate.
class Match : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Serving, Playing, Paused, GettingReady, LevelCleared, Won, Lost };

    /// All that the match itself knows between two steps.
    struct State
    {
        Phase phase = Phase::Serving;
        bool hasServed = false;
        bool isBallInFlight = false;
        std::chrono::milliseconds flightTime{};
        std::chrono::milliseconds waitLeft{}; ///< Of Phase::GettingReady or Phase::LevelCleared.

        friend bool operator==(const State &, const State &) = default;
    };

    static constexpr std::chrono::milliseconds LevelClearedTime{2000};
    static constexpr int HurryFactor = 2;

    Phase phase() const { return m_state.phase; }
    virtual const World &world() const = 0;
    /// Includes the turn being played.
    virtual int turnsLeft() const = 0;
    /// The bricks broken since a ball last left the paddle.
    virtual int chain() const = 0;
    bool isOver() const { return m_state.phase == Phase::Won || m_state.phase == Phase::Lost; }
    /// Whether a ball has been served and the game is not over.
    bool isUnderway() const { return m_state.hasServed && !isOver(); }

    /// Whether advance() would change anything. While it would not, no timer needs to run.
    bool isInMotion() const;
    /// How long the game has run, apart from waiting and pauses.
    std::chrono::milliseconds flightTime() const { return m_state.flightTime; }
    std::chrono::milliseconds readyTimeLeft() const { return m_state.waitLeft; }
    /// How far the present moment is from the last step toward the next, from 0 to 1.
    double stepShare() const;

    /// While it hurries, advance() lets time pass HurryFactor times as fast. No rule changes.
    void setHurrying(bool isHurrying) { m_isHurrying = isHurrying; }
    int timeFactor() const { return m_isHurrying && m_state.phase == Phase::Playing ? HurryFactor : 1; }

    /// Each of these does nothing in a phase where it makes no sense.
    void serve();
    void pause();
    void resume();
    void aimPaddleAt(double x);
    void steerPaddle(Steering steering);
    /// Takes \a input now, as part of the next step's. Serving, aiming and steering above are this for the first
    /// paddle. Input for a \a paddle that the world lacks is ignored.
    void give(PaddleInput input, int paddle = 0);

    /// Gives \a input and runs one step, unless the game is paused or over.
    void step(const StepInput &input);
    /// Runs the steps that fit into \a elapsed and keeps the remainder for the next call.
    void advance(std::chrono::nanoseconds elapsed);

signals:
    void started();
    /// All the input of the step that has just run. Pausing and skipping a level are not input.
    void stepped(const ratcade::breakout::StepInput &input);
    void phaseChanged(ratcade::breakout::Match::Phase phase);
    void paddleHit();
    /// A brick was broken, and has added to chain().
    void chainGrew();
    void ballMissed();
    /// The game was won or lost.
    void finished(ratcade::Money winnings);

protected:
    using QObject::QObject;

    virtual World &changeableWorld() = 0;
    virtual void stepPlay() = 0;
    virtual bool canServe() const { return true; }
    /// Follows the aim and the recall in \a input.
    virtual void handleBalls(PaddleInput /*input*/, int /*paddle*/) {}
    /// Lets go of the balls that wait to be served.
    virtual void releaseBalls() {}
    /// Goes on to the next level, once Phase::LevelCleared has run its time or is paused.
    virtual void leaveClearedLevel() {}

    void beginGame();
    const State &matchState() const { return m_state; }
    /// Emits nothing.
    void setMatchState(const State &state);
    void awaitServe();
    void celebrateLevel();
    void setPhase(Phase phase);

private:
    bool acceptsSteering() const { return m_state.phase != Phase::Paused && !isOver(); }
    void stepPhase();

    StepInput m_input; ///< Given since the last step.
    State m_state;
    std::chrono::nanoseconds m_unsteppedTime{};
    bool m_isHurrying = false;
};

} // namespace ratcade::breakout
