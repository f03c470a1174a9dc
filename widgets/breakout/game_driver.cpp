#include "widgets/breakout/game_driver.h"

#include "model/breakout/match.h"

#include <algorithm>
#include <utility>

namespace ratcade::breakout {
namespace {

constexpr double MinFrameRate = 60;
constexpr double MaxFrameRate = 240;

} // namespace

GameDriver::GameDriver(Match &game, TimeSource clock, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_clock(std::move(clock))
    , m_lastTime(m_clock())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setRefreshRate(MinFrameRate);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        catchUp();
        schedule();
        emit advanced();
    });
}

void GameDriver::apply(const std::function<void(Match &)> &input)
{
    catchUp();
    input(m_game);
    schedule();
    // While the timer runs, its next frame shows the change. A fast mouse must not add frames of its own.
    if (!m_timer.isActive())
        emit advanced();
}

void GameDriver::setRefreshRate(double hertz)
{
    m_timer.setInterval(static_cast<int>(1000 / std::clamp(hertz, MinFrameRate, MaxFrameRate)));
}

void GameDriver::setShown(bool isShown)
{
    m_isShown = isShown;
    m_lastTime = m_clock();
    schedule();
}

void GameDriver::catchUp()
{
    const auto now = m_clock();
    m_game.advance(now - std::exchange(m_lastTime, now));
}

void GameDriver::schedule()
{
    if (!m_isShown || !m_game.isInMotion())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

} // namespace ratcade::breakout
