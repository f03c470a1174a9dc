#include "widgets/theme/animation_clock.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace ratcade {

TimeSource steadyClock()
{
    return [] { return std::chrono::steady_clock::now().time_since_epoch(); };
}

AnimationClock::AnimationClock(TimeSource timeSource, QObject *parent)
    : QObject(parent)
    , m_timeSource(std::move(timeSource))
{
}

void AnimationClock::setReduced(bool isReduced)
{
    if (std::exchange(m_isReduced, isReduced) != isReduced)
        emit reducedChanged();
}

Ticker::Ticker(const AnimationClock &clock, QWidget &widget)
    : QObject(&widget)
    , m_clock(clock)
    , m_widget(widget)
{
    widget.installEventFilter(this);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { emit ticked(takeElapsed()); });
}

void Ticker::run(double framesPerSecond)
{
    runEvery(qRound(1000 / framesPerSecond));
}

void Ticker::runAtScreenRate()
{
    constexpr double MinRate = 60;
    constexpr double MaxRate = 240;
    runEvery(static_cast<int>(1000 / std::clamp(m_widget.screen()->refreshRate(), MinRate, MaxRate)));
}

void Ticker::stop()
{
    m_isWanted = false;
    schedule();
}

double Ticker::takeElapsed()
{
    const auto now = m_clock.now();
    return std::chrono::duration<double>(now - std::exchange(m_lastTime, now)).count();
}

/// Minimising sends a hide event too, though the widget still counts as visible.
bool Ticker::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isShown = event->type() == QEvent::Show;
        schedule();
    }
    return false;
}

void Ticker::runEvery(int milliseconds)
{
    if (milliseconds != m_timer.interval()) // setting it would restart the timer
        m_timer.setInterval(milliseconds);
    m_isWanted = true;
    schedule();
}

void Ticker::schedule()
{
    if (!m_isWanted || !m_isShown) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastTime = m_clock.now();
        m_timer.start();
    }
}

Transition::Transition(const AnimationClock &clock, QWidget &widget, std::chrono::duration<double> length)
    : QObject(&widget)
    , m_clock(clock)
    , m_widget(widget)
    , m_ticker(new Ticker(clock, widget))
{
    widget.installEventFilter(this);
    connect(m_ticker, &Ticker::ticked, this,
            [this, length](double seconds) { setProgress(m_progress + seconds / length.count()); });
}

void Transition::start()
{
    m_ticker->stop();
    m_progress = 0;
    setProgress(m_ticker->isShown() && !m_clock.isReduced() ? 0 : 1);
}

bool Transition::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Hide)
        setProgress(1);
    return false;
}

void Transition::setProgress(double progress)
{
    const bool wasPlaying = std::exchange(m_progress, std::min(progress, 1.0)) < 1;
    if (m_progress < 1)
        m_ticker->runAtScreenRate();
    else
        m_ticker->stop();
    m_widget.update();
    if (wasPlaying && m_progress >= 1)
        emit finished();
}

} // namespace ratcade
