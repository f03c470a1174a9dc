#pragma once

#include <QObject>

class QMouseEvent;
class QWidget;

namespace ratcade::breakout {

class Canvas;

/// Keeps a pointer that steers the paddle from using the rest of the window by accident.
///
/// While it is active, a click beside the field is a click on the field, and one above it, where the tabs are, only
/// pauses. The wheel does nothing beside the field, and no tooltip appears. The menus and the Pause button work as
/// ever.
class PlayGuard : public QObject
{
    Q_OBJECT

public:
    PlayGuard(Canvas &canvas, const QWidget &pauseButton);

    void setActive(bool isActive);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool takeStrayClick(const QMouseEvent &click);

    Canvas &m_canvas;
    const QWidget &m_pauseButton;
    bool m_isActive = false;
};

} // namespace ratcade::breakout
