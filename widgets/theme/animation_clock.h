#pragma once

#include <QObject>
#include <QTimer>

#include "model/common/time_sources.h"
#include "widgets/theme/suspense.h"
#include <chrono>
#include <functional>

class QWidget;

namespace ratcade {

TimeSource steadyClock();

/// What every animation needs to know: the time, and whether the player would rather have stillness.
class AnimationClock : public QObject
{
    Q_OBJECT

public:
    explicit AnimationClock(TimeSource timeSource, QObject *parent = nullptr);

    const TimeSource &timeSource() const { return m_timeSource; }
    std::chrono::nanoseconds now() const { return m_timeSource(); }
    double seconds() const { return std::chrono::duration<double>(m_timeSource()).count(); }

    bool isReduced() const { return m_isReduced; }
    void setReduced(bool isReduced);
    Suspense &suspense() const { return *m_suspense; }

signals:
    void reducedChanged();

private:
    TimeSource m_timeSource;
    Suspense *m_suspense = new Suspense(this);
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
    /// Runs at least as often as the widget's screen refreshes, within limits.
    void runAtScreenRate();
    void stop();
    bool isShown() const { return m_isShown; }
    bool isTicking() const { return m_timer.isActive(); }
    /// The seconds since the last tick, for whoever must catch up between two frames. The next tick leaves them out.
    double takeElapsed();

signals:
    /// \a seconds have passed on screen since the last tick.
    void ticked(double seconds);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void runEvery(int milliseconds);
    void schedule();

    const AnimationClock &m_clock;
    const QWidget &m_widget;
    QTimer m_timer{this};
    std::chrono::nanoseconds m_lastTime{};
    bool m_isWanted = false;
    bool m_isShown = false;
};

/// An animation that plays once and repaints its widget. It is skipped where motion is reduced or it cannot be seen.
class Transition : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a widget, and starts out finished.
    Transition(const AnimationClock &clock, QWidget &widget, std::chrono::duration<double> length);

    /// Plays from the beginning, even if it is already playing.
    void start();
    void finish() { setProgress(1); }
    /// From 0 to 1, where it rests.
    double progress() const { return m_progress; }

signals:
    /// Once for each start() that is not overtaken by another, even if the animation is skipped.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setProgress(double progress);

    const AnimationClock &m_clock;
    QWidget &m_widget;
    Ticker *m_ticker;
    double m_progress = 1;
};

} // namespace ratcade
