#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>

class QWidget;

namespace ratcade {

/// Tells the time on a clock that never goes back.
using TimeSource = std::function<std::chrono::nanoseconds()>;
TimeSource steadyClock();

/// What every animation needs to know: the time, and whether the player would rather have stillness.
class AnimationClock : public QObject
{
    Q_OBJECT

public:
    explicit AnimationClock(TimeSource timeSource, QObject *parent = nullptr);

    const TimeSource &timeSource() const { return m_timeSource; }
    double seconds() const { return std::chrono::duration<double>(m_timeSource()).count(); }

    bool isReduced() const { return m_isReduced; }
    void setReduced(bool isReduced);

signals:
    void reducedChanged();

private:
    TimeSource m_timeSource;
    bool m_isReduced = false;
};

/// The frame timer of one widget. It never runs while the widget is hidden or its window is minimised.
class Ticker : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a widget, and starts out stopped.
    Ticker(const AnimationClock &clock, QWidget &widget);

    void run(double framesPerSecond);
    void stop();
    bool isShown() const { return m_isShown; }

signals:
    /// \a seconds have passed on screen since the last tick.
    void ticked(double seconds);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void schedule();

    const AnimationClock &m_clock;
    QTimer m_timer{this};
    double m_lastTime = 0;
    bool m_isWanted = false;
    bool m_isShown = false;
};

} // namespace ratcade
