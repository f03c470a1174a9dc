#pragma once

#include <QObject>

class QWidget;

namespace ratcade {

class ScaledStyle;

/// Keeps the application's scale in step with the size of its window and with the size of text that is asked for.
class WindowScaler : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a window.
    explicit WindowScaler(QWidget &window);

    /// On top of what the system's font asks for.
    void setTextPercent(int percent);
    /// Enlarged text gives up some of its size while \a notice is on show.
    void leaveRoomFor(QWidget &notice);
    /// Grows the window to \a size and to what the text needs, as far as its screen allows.
    void growWindow(QSize size);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    double enlargement() const;
    void rescale();

    QWidget &m_window;
    int m_textPercent = 100;
    bool m_showsNotice = false;
};

} // namespace ratcade
