#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>

class QWidget;

namespace ratcade {

/// Tells the time on a clock that never goes back.
using Clock = std::function<std::chrono::nanoseconds()>;
Clock steadyClock();

/// What every animation needs to know: the time, and whether the player would rather have stillness.
class Motion : public QObject
{
    Q_OBJECT

public:
    explicit Motion(Clock clock, QObject *parent = nullptr);

    const Clock &clock() const { return m_clock; }
    double seconds() const { return std::chrono::duration<double>(m_clock()).count(); }

    bool isReduced() const { return m_isReduced; }
    void setReduced(bool isReduced);

signals:
    void reducedChanged();

private:
    Clock m_clock;
    bool m_isReduced = false;
};

/// The frame timer of one widget. It never runs while the widget is hidden or its window is minimised.
class Ticker : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a widget, and starts out stopped.
    Ticker(const Motion &motion, QWidget &widget);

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

    const Motion &m_motion;
    QTimer m_timer{this};
    double m_lastTime = 0;
    bool m_isWanted = false;
    bool m_isShown = false;
};

} // namespace ratcade
