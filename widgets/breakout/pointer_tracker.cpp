#include "widgets/breakout/pointer_tracker.h"

#include <QCursor>
#include <QMouseEvent>
#include <QWidget>
#include <QWindow>

#include <cmath>
#include <utility>

namespace ratcade::breakout {

PointerTracker::PointerTracker(QWidget &widget)
    : QObject(&widget)
    , m_widget(widget)
{
}

void PointerTracker::setActive(bool isActive)
{
    setCaptured(false);
    if (m_window)
        m_window->removeEventFilter(this);
    // The window sees every move, even over widgets that do not track the mouse.
    m_window = isActive ? m_widget.window()->windowHandle() : nullptr;
    if (m_window)
        m_window->installEventFilter(this);
    m_isInside = false;
    m_hasLeft = false;
    m_lastPolled = QCursor::pos();
}

void PointerTracker::setCaptured(bool isCaptured)
{
    if (m_window && std::exchange(m_isCaptured, isCaptured) != isCaptured)
        m_window->setMouseGrabEnabled(isCaptured);
}

void PointerTracker::keepInside()
{
    const QPoint point = m_widget.mapFrom(m_widget.window(), m_position).toPoint();
    const QPoint inside(std::clamp(point.x(), 0, m_widget.width() - 1),
                        std::clamp(point.y(), 0, m_widget.height() - 1));
    if (m_isCaptured && inside != point)
        QCursor::setPos(m_widget.screen(), m_widget.mapToGlobal(inside));
}

void PointerTracker::poll()
{
    if (!m_hasLeft || !m_window)
        return;
    // Wayland goes on reporting the last position inside the window, which says nothing new.
    const QPoint global = QCursor::pos();
    if (std::exchange(m_lastPolled, global) != global && !m_window->geometry().contains(global)) {
        m_isInUse = true;
        remind();
    }
}

void PointerTracker::remind()
{
    if (m_isInUse)
        emit moved(m_isInside ? m_widget.mapFrom(m_widget.window(), m_position).x()
                              : m_widget.mapFromGlobal(QCursor::pos()).x());
}

void PointerTracker::setAside()
{
    m_isInUse = false;
    m_lastPolled = QCursor::pos();
}

bool PointerTracker::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseMove) {
        const QPointF position = static_cast<QMouseEvent *>(event)->position();
        m_lastMotion = m_isInside ? position - m_position : QPointF();
        m_position = position;
        m_isInside = true;
        m_hasLeft = false;
        m_isInUse = true;
        remind();
        keepInside();
    } else if (event->type() == QEvent::Leave && m_isInside) {
        m_isInside = false;
        m_hasLeft = true;
        if (m_isInUse)
            followOut();
    }
    return false;
}

/// A quick flick leaves the window from far inside it. If it was heading for a side, it is taken to have got there.
void PointerTracker::followOut()
{
    const double sideX = m_lastMotion.x() < 0 ? 0 : m_window->width();
    const double edgeY = m_lastMotion.y() < 0 ? 0 : m_window->height();
    const bool reachesSideFirst =
        std::abs((sideX - m_position.x()) * m_lastMotion.y()) < std::abs((edgeY - m_position.y()) * m_lastMotion.x());
    if (reachesSideFirst)
        emit moved(m_widget.mapFrom(m_widget.window(), QPointF(sideX, 0)).x());
}

} // namespace ratcade::breakout
