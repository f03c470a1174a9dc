#pragma once

#include <QObject>

class QWidget;

namespace ratcade {

class Settings;

/// Keeps the application's scale in step with the size of its window and with the size of text that is asked for.
class WindowScaler : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a window.
    WindowScaler(QWidget &window, const Settings &settings);

    /// Sets the scale now. A window that is on show needs no call.
    void rescale();
    /// Enlarged text gives up some of its size while \a notice is on show.
    void leaveRoomFor(QWidget &notice);
    /// Gives the window \a size, or more if enlarged text needs it, as far as its screen allows.
    void resizeWindow(QSize size);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    double enlargement() const;

    QWidget &m_window;
    const Settings &m_settings;
    bool m_showsNotice = false;
};

} // namespace ratcade
