#include "widgets/theme/animation_clock.h"

#include <QEvent>
#include <QWidget>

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
{
    widget.installEventFilter(this);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double now = m_clock.seconds();
        emit ticked(now - std::exchange(m_lastTime, now));
    });
}

void Ticker::run(double framesPerSecond)
{
    if (const int interval = qRound(1000 / framesPerSecond); interval != m_timer.interval())
        m_timer.setInterval(interval);
    m_isWanted = true;
    schedule();
}

void Ticker::stop()
{
    m_isWanted = false;
    schedule();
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

void Ticker::schedule()
{
    if (!m_isWanted || !m_isShown) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastTime = m_clock.seconds();
        m_timer.start();
    }
}

} // namespace ratcade
