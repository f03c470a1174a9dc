#include "widgets/controls/double_click_filter.h"

#include <QApplication>
#include <QMouseEvent>

namespace ratcade {

DoubleClickFilter::DoubleClickFilter(QObject *parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool DoubleClickFilter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        // A press that a widget ignores goes on to its parents, with the same timestamp.
        if (const quint64 time = static_cast<QMouseEvent *>(event)->timestamp(); time != m_pressedAt) {
            m_pressed = static_cast<QWidget *>(watched);
            m_pressedAt = time;
        }
    }
    // At the window, because the widget would get the focus before a filter could refuse the click.
    return event->type() == QEvent::MouseButtonDblClick && watched->isWindowType() &&
           !isOnPressedWidget(static_cast<QMouseEvent &>(*event));
}

bool DoubleClickFilter::isOnPressedWidget(const QMouseEvent &secondClick) const
{
    if (!m_pressed || !m_pressed->isVisible())
        return false;
    const QWidget *window = m_pressed->window();
    const QWidget *child = window->childAt(window->mapFromGlobal(secondClick.globalPosition()).toPoint());
    return m_pressed == (child ? child : window);
}

} // namespace ratcade
