#include "widgets/breakout/match_driver.h"

#include "widgets/breakout/pointer_tracker.h"
#include "widgets/controls/game_key.h"

#include <QKeyEvent>
#include <QWidget>

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;

} // namespace

MatchDriver::MatchDriver(Match &match, const AnimationClock &clock, QWidget &field,
                         const std::function<double(double)> &toField)
    : m_match(match)
    , m_field(field)
    , m_ticker(new Ticker(clock, field))
    , m_pointer(new PointerTracker(field))
{
    connect(m_pointer, &PointerTracker::moved, this, [this, toField](double x) {
        give({PaddleInput::Move::Aim, std::lerp(FieldWidth / 2, toField(x), m_controls.sensitivity / 100.0)});
    });
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        advance(seconds);
        emit frameDue();
        m_pointer->poll();
    });
    connect(&match, &Match::phaseChanged, this, [this](Phase phase) {
        m_pointer->setCaptured(m_controls.capturesPointer && (phase == Phase::Playing || phase == Phase::GettingReady));
    });
}

void MatchDriver::click(Qt::MouseButton button)
{
    if (button == Qt::LeftButton)
        proceed();
    else if (button == Qt::RightButton)
        togglePause();
}

void MatchDriver::togglePause()
{
    catchUp();
    if (m_match.phase() == Phase::Paused) {
        m_field.setFocus();
        m_match.resume();
        if (m_heldKeys.isEmpty() || m_match.world().paddleCount() > 1)
            m_pointer->remind();
        if (!m_heldKeys.isEmpty())
            steerByKeys();
    } else {
        m_match.pause();
    }
}

void MatchDriver::interrupt()
{
    m_heldKeys.clear(); // their releases will go elsewhere
    steerByKeys();
    setHurrying(false);
    if (m_match.isUnderway())
        m_match.pause();
}

void MatchDriver::press(Qt::MouseButton button)
{
    if (button == Qt::MiddleButton)
        setHurrying(true);
    click(button);
}

void MatchDriver::release(Qt::MouseButton button)
{
    if (button == Qt::MiddleButton)
        setHurrying(false);
}

void MatchDriver::turnWheel(const QWheelEvent &event)
{
    m_wheelTurn -= event.angleDelta().y();
    give({.aimTurn = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep});
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
}

/// The second click must not undo a pause, nor serve a game that the first has only resumed.
void MatchDriver::doubleClick(Qt::MouseButton button)
{
    if (button == Qt::LeftButton && m_match.phase() == Phase::Playing)
        proceed();
}

bool MatchDriver::pressKey(const QKeyEvent &event)
{
    const auto command = m_controls.commandFor(gameKeyOf(event));
    if (command)
        obey(*command, event.isAutoRepeat());
    return command.has_value();
}

bool MatchDriver::releaseKey(const QKeyEvent &event)
{
    const auto command = m_controls.commandFor(gameKeyOf(event));
    if (!command || event.isAutoRepeat())
        return false;
    if (command == Command::Hurry) {
        setHurrying(false);
    } else if (command == Command::Left || command == Command::Right) {
        if (m_heldKeys.removeAll(command == Command::Left ? Steering::Left : Steering::Right) > 0)
            steerByKeys();
    }
    return true;
}

void MatchDriver::obey(Command command, bool isRepeat)
{
    if (command == Command::Left || command == Command::Right)
        holdKey(command == Command::Left ? Steering::Left : Steering::Right);
    else if (command == Command::AimLeft || command == Command::AimRight)
        give({.aimTurn = command == Command::AimLeft ? -1 : 1});
    else if (command == Command::Hurry)
        setHurrying(true);
    else if (isRepeat)
        return;
    else if (command == Command::Launch)
        proceed();
    else if (command == Command::Recall)
        give({.recalls = true});
    else
        togglePause();
}

void MatchDriver::setHurrying(bool isHurrying)
{
    catchUp();
    m_match.setHurrying(isHurrying);
}

void MatchDriver::catchUp()
{
    advance(m_ticker->takeElapsed());
}

void MatchDriver::advance(double seconds)
{
    m_match.advance(std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds)));
    followMatch();
}

void MatchDriver::followMatch()
{
    if (m_match.isInMotion())
        m_ticker->runAtScreenRate();
    else
        m_ticker->stop();
    // While frames run, the next one shows any change. A fast mouse must not add frames of its own.
    if (!m_ticker->isTicking())
        emit frameDue();
}

void MatchDriver::give(PaddleInput input, int paddle)
{
    catchUp();
    m_match.give(input, paddle);
    followMatch();
}

void MatchDriver::proceed()
{
    if (m_match.phase() == Phase::Paused)
        togglePause();
    else
        give({.serves = true});
}

/// A repeat changes nothing, unless the key was taken to have been let go.
void MatchDriver::holdKey(Steering steering)
{
    if (m_heldKeys.contains(steering))
        return;
    m_heldKeys.append(steering);
    if (m_match.world().paddleCount() == 1)
        m_pointer->setAside();
    steerByKeys();
}

/// Where there are two paddles, the mouse has the first and the keys the second.
void MatchDriver::steerByKeys()
{
    const World &world = m_match.world();
    give(world.paddles().back().inputFor(m_heldKeys.isEmpty() ? Steering::None : m_heldKeys.last()),
         world.paddleCount() - 1);
}

} // namespace ratcade::breakout
