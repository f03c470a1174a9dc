#pragma once

#include <QObject>
#include <QPointF>
#include <QPointer>

class QWidget;
class QWindow;

namespace ratcade::breakout {

/// Follows the pointer across a widget, the window around it and beyond, and touches it only while it is captured.
class PointerTracker : public QObject
{
    Q_OBJECT

public:
    explicit PointerTracker(QWidget &widget);

    /// Starts or stops watching the widget's window. Starting requires that the widget is shown.
    void setActive(bool isActive);
    /// While it is captured, the window gets every click, and a pointer that leaves the widget is put back.
    void setCaptured(bool isCaptured);
    bool isCaptured() const { return m_isCaptured; }
    /// Looks for a pointer that has left the window, where the platform tells. Call it once a frame.
    void poll();
    /// Emits moved() for where the pointer is now, unless it has not moved since setAside() or at all.
    void remind();
    /// Disregards the moves so far, because the player has taken to the keys.
    void setAside();

signals:
    /// \a x is in the widget's coordinates, and may lie outside it.
    void moved(double x);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followOut();
    void keepInside();

    QWidget &m_widget;
    QPointer<QWindow> m_window;
    QPointF m_position; ///< In the window.
    QPointF m_lastMotion;
    QPoint m_lastPolled;
    bool m_isInUse = false;
    bool m_isInside = false;
    bool m_hasLeft = false;
    bool m_isCaptured = false;
};

} // namespace ratcade::breakout
