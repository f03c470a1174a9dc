#include "tests/support/test_main.h"
#include "widgets/theme/animation_clock.h"

#include <QSignalSpy>
#include <QTest>
#include <QWidget>

using namespace ratcade;
using namespace std::chrono_literals;

namespace {

struct Animated
{
    Animated() { widget.show(); }

    /// Lets \a time pass and waits for the frame that shows it.
    bool wait(std::chrono::milliseconds time)
    {
        now += time;
        return QSignalSpy(ticker, &Ticker::ticked).wait();
    }

    std::chrono::nanoseconds now{};
    AnimationClock clock{[this] { return now; }};
    QWidget widget;
    Transition *transition = new Transition(clock, widget, 1s);
    Ticker *ticker = widget.findChild<Ticker *>();
};

} // namespace

class TestTransition : public QObject
{
    Q_OBJECT

private slots:
    void followsTheClockAndThenStops()
    {
        Animated animated;
        animated.transition->start();
        QVERIFY(animated.wait(250ms));
        QCOMPARE(animated.transition->progress(), 0.25);
        animated.now += 100ms;
        animated.transition->start();
        QVERIFY(animated.wait(500ms));
        QCOMPARE(animated.transition->progress(), 0.5);
        QVERIFY(animated.wait(2s));
        QCOMPARE(animated.transition->progress(), 1);
        QVERIFY(!animated.ticker->isTicking());
    }

    void isSkippedWhenHiddenOrMotionIsReduced()
    {
        Animated animated;
        animated.transition->start();
        animated.widget.hide();
        QCOMPARE(animated.transition->progress(), 1);
        animated.transition->start();
        QCOMPARE(animated.transition->progress(), 1);
        animated.widget.show();
        animated.clock.setReduced(true);
        animated.transition->start();
        QCOMPARE(animated.transition->progress(), 1);
    }
};

RATCADE_TEST_MAIN(TestTransition)
#include "tst_transition.moc"
