#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace ratcade {

/// Drops the second half of a double click if the first half has put something else under the pointer.
class DoubleClickFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the whole application for as long as it lives.
    explicit DoubleClickFilter(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isOnPressedWidget(const QMouseEvent &secondClick) const;

    QPointer<QWidget> m_pressed;
    quint64 m_pressedAt = 0;
};

} // namespace ratcade
