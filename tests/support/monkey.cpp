#include "tests/support/monkey.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QThread>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace ratcade::test {
namespace {

constexpr std::array PlainKeys{Qt::Key_Tab,    Qt::Key_Tab,      Qt::Key_Backtab, Qt::Key_Space,     Qt::Key_Space,
                               Qt::Key_Return, Qt::Key_Return,   Qt::Key_Escape,  Qt::Key_Left,      Qt::Key_Right,
                               Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Delete,  Qt::Key_Backspace, Qt::Key_Home,
                               Qt::Key_End,    Qt::Key_PageDown, Qt::Key_P,       Qt::Key_1,         Qt::Key_2,
                               Qt::Key_3,      Qt::Key_9,        Qt::Key_0,       Qt::Key_F5};
constexpr std::array ControlKeys{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_A,  Qt::Key_S,
                                 Qt::Key_N, Qt::Key_E, Qt::Key_M, Qt::Key_Tab};

void dismissDialogsThatAreNotOurs()
{
    QWidget *dialog = QApplication::activeModalWidget();
    if (qobject_cast<QFileDialog *>(dialog) || qobject_cast<QMessageBox *>(dialog))
        dialog->close();
}

} // namespace

Monkey::Monkey(Player &player, Seed seed)
    : m_player(player)
    , m_random(seed)
{
    // Some of Qt's menus and dialogs run an event loop of their own, and would wait for ever.
    QObject::connect(&m_doorman, &QTimer::timeout, [] {
        if (QThread::currentThread()->loopLevel() == 0)
            return;
        if (QWidget *menu = QApplication::activePopupWidget())
            menu->close();
        dismissDialogsThatAreNotOurs();
    });
    m_doorman.start(20ms);
}

void Monkey::sendEvent()
{
    QWidget &window = frontWindow();
    const int roll = m_random.between(1, 1000);
    if (roll <= 600) {
        useMouse(window);
    } else if (roll <= 980) {
        useKeyboard(window);
    } else if (roll <= 987) {
        m_player.window().showNormal();
        m_player.window().resize(QSize{m_random.between(700, 1300), m_random.between(500, 900)});
    } else if (roll <= 996) {
        m_player.press(static_cast<Qt::Key>(Qt::Key_1 + m_random.between(0, 2)), Qt::ControlModifier);
    } else {
        m_player.find<QAction>("languageAction_" + m_random.pick(Language::All).code.toUtf8()).trigger();
    }
    letTimePass();
}

void Monkey::letGo() const
{
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        if (QApplication::mouseButtons().testFlag(button))
            QTest::mouseRelease(frontWindow().windowHandle(), button);
    }
}

QWidget &Monkey::frontWindow() const
{
    dismissDialogsThatAreNotOurs();
    if (!m_player.window().isVisible())
        m_player.restart();
    QWidget *front = QApplication::activePopupWidget();
    front = front ? front : QApplication::activeModalWidget();
    front = front ? front : &m_player.window();
    if (!QApplication::activePopupWidget() && !front->isActiveWindow())
        front->activateWindow();
    return *front;
}

/// Mostly on a control, or it would seldom get past the first screen.
QPoint Monkey::anyPoint(QWidget &window)
{
    QList<QWidget *> targets = window.findChildren<QWidget *>();
    targets.removeIf([&window](const QWidget *widget) {
        return !widget->isVisible() || widget->window() != &window || widget->size().isEmpty() ||
               (widget->focusPolicy() == Qt::NoFocus && !widget->hasMouseTracking());
    });
    const QWidget *target = targets.isEmpty() || m_random.chance(0.1) ? &window : m_random.pick(targets);
    return target->mapTo(&window,
                         QPoint{m_random.between(0, target->width() - 1), m_random.between(0, target->height() - 1)});
}

void Monkey::useMouse(QWidget &window)
{
    QWindow *handle = window.windowHandle();
    const QPoint point = anyPoint(window);
    const Qt::MouseButton button = m_random.chance(0.9) ? Qt::LeftButton : Qt::RightButton;
    const int roll = m_random.between(1, 100);
    if (const Qt::MouseButtons held = QApplication::mouseButtons(); held != Qt::NoButton && roll <= 50) {
        QTest::mouseRelease(handle, held.testFlag(Qt::LeftButton) ? Qt::LeftButton : Qt::RightButton, {}, point);
    } else if (roll <= 25 || held != Qt::NoButton) {
        QTest::mouseMove(handle, point);
    } else if (roll <= 30) {
        QTest::mousePress(handle, button, {}, point);
    } else if (roll <= 35) {
        QWheelEvent wheel(point, window.mapToGlobal(point), {}, {0, m_random.between(-2, 2) * 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(handle, &wheel);
    } else {
        if (const QWidget *target = window.childAt(point))
            m_clicked.insert(target->objectName());
        const QPointer<QWindow> survivor = handle;
        QTest::mouseClick(handle, button, {}, point);
        if (roll > 95 && survivor)
            QTest::mouseDClick(handle, button, {}, point);
    }
}

void Monkey::useKeyboard(QWidget &window)
{
    QWindow *handle = window.windowHandle();
    const int roll = m_random.between(1, 100);
    if (roll <= 6) {
        QTest::keyClick(handle, m_random.pick(ControlKeys), Qt::ControlModifier);
    } else if (roll <= 20) {
        const std::array texts{u"a"_s, u"7"_s,  u"<b>"_s, u"&"_s,      u"%1"_s,
                               u"ر"_s, u"鼠"_s, u"🐀"_s,  u"\u202e"_s, u"ing"_s};
        QTest::sendKeyEvent(QTest::Click, handle, Qt::Key_A, m_random.pick(texts), {});
    } else {
        const auto action = m_random.pick(std::array{QTest::Click, QTest::Click, QTest::Press, QTest::Release});
        QTest::keyEvent(action, handle, m_random.pick(PlainKeys));
    }
}

void Monkey::letTimePass()
{
    m_player.wind(m_random.between(0, 120) * 1ms);
    if (m_random.chance(0.03))
        m_player.watch(0.5);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace ratcade::test
