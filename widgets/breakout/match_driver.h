#pragma once

#include "model/breakout/match.h"
#include "widgets/breakout/play_controls.h"
#include "widgets/theme/animation_clock.h"

#include <functional>

class QKeyEvent;
class QWheelEvent;

namespace ratcade::breakout {

class PointerTracker;

/// Runs a Match in real time, and passes on to it the mouse and the keys that its playfield gets.
class MatchDriver : public QObject
{
    Q_OBJECT

public:
    /// \a toField turns an x in the pixels of \a field into field units.
    MatchDriver(Match &match, const AnimationClock &clock, QWidget &field,
                const std::function<double(double)> &toField);

    const PlayControls &controls() const { return m_controls; }
    void setControls(const PlayControls &controls) { m_controls = controls; }
    PointerTracker &pointer() const { return *m_pointer; }

    void click(Qt::MouseButton button);
    void togglePause();
    void interrupt();
    /// Runs frames while the match is in motion, or else asks for one that shows it as it stands.
    void followMatch();

    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);
    void doubleClick(Qt::MouseButton button);
    void turnWheel(const QWheelEvent &event);
    /// These two return whether the event was the game's.
    bool pressKey(const QKeyEvent &event);
    bool releaseKey(const QKeyEvent &event);

signals:
    void frameDue();

private:
    /// Brings the match up to this moment. Each input needs that first, so that the frame rate cannot change the game.
    void catchUp();
    void advance(double seconds);
    void give(PaddleInput input, int paddle = 0);
    void obey(Command command, bool isRepeat);
    void setHurrying(bool isHurrying);
    void proceed();
    void holdKey(Steering steering);
    void steerByKeys();

    Match &m_match;
    QWidget &m_field;
    PlayControls m_controls;
    Ticker *m_ticker;
    PointerTracker *m_pointer;
    QList<Steering> m_heldKeys; ///< In the order pressed; the last one steers.
    int m_wheelTurn = 0;        ///< Less than a notch, in eighths of a degree.
};

} // namespace ratcade::breakout
