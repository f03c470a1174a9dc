#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

#include <memory>

namespace ratcade {

/// Makes QKeyEvent::isAutoRepeat() reliable, and keeps Enter and Esc from repeating at all.
///
/// X11 repeats a key as a release and a press with one timestamp. Qt marks the two only if the press has already
/// arrived when it handles the release. So a release waits here for a moment, and is dropped if such a press follows.
/// The press is marked however late it comes.
class HeldKeyFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the whole application for as long as it lives.
    explicit HeldKeyFilter(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool filterPress(QObject &window, QKeyEvent &press);
    void holdBack(QObject &window, const QKeyEvent &release);
    void deliverRelease();

    std::unique_ptr<QKeyEvent> m_lastRelease;
    QPointer<QObject> m_waitingWindow; ///< Null once the release has been delivered or dropped.
    QTimer m_wait;
};

} // namespace ratcade
