#include "widgets/breakout/play_guard.h"

#include "widgets/breakout/canvas.h"

#include <QApplication>
#include <QMenuBar>
#include <QMouseEvent>
#include <QToolTip>
#include <QWindow>

#include <utility>

namespace ratcade::breakout {

PlayGuard::PlayGuard(Canvas &canvas, const QWidget &pauseButton)
    : QObject(&canvas)
    , m_canvas(canvas)
    , m_pauseButton(pauseButton)
{
}

void PlayGuard::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    if (isActive) {
        qApp->installEventFilter(this);
        QToolTip::hideText();
    } else {
        qApp->removeEventFilter(this);
    }
}

bool PlayGuard::eventFilter(QObject *watched, QEvent *event)
{
    // Clicks are taken at the window, before they can move the focus.
    const auto isAtWindow = [&] { return m_canvas.isVisible() && watched == m_canvas.window()->windowHandle(); };
    switch (event->type()) {
    case QEvent::ToolTip:
        return m_canvas.isVisible();
    case QEvent::Wheel:
        return isAtWindow() &&
               m_canvas.window()->childAt(static_cast<QWheelEvent *>(event)->position().toPoint()) != &m_canvas;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return isAtWindow() && takeStrayClick(static_cast<QMouseEvent &>(*event));
    default:
        return false;
    }
}

bool PlayGuard::takeStrayClick(const QMouseEvent &click)
{
    const QWidget *window = m_canvas.window();
    const QWidget *target = window->childAt(click.position().toPoint());
    if (target == &m_canvas || qobject_cast<const QMenuBar *>(target) ||
        (target == &m_pauseButton && click.button() == Qt::LeftButton))
        return false;
    // A window gets the second half of a double click twice, first as a press.
    if (click.type() == QEvent::MouseButtonDblClick || click.flags().testFlag(Qt::MouseEventCreatedDoubleClick))
        return true;
    if (m_canvas.mapFrom(window, click.position()).y() < 0 && !m_canvas.hasPointerCaptured())
        m_canvas.interrupt();
    else
        m_canvas.click(click.button());
    return true;
}

} // namespace ratcade::breakout
