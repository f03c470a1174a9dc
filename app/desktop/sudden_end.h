#pragma once

#include <QObject>

namespace ratcade {

/// Gives a last chance to save when the program is ended from outside: by SIGTERM, SIGHUP or SIGINT, a log-out, or the
/// loss of its display. Those belong to the process, so there can be only one at a time. Requires a QGuiApplication.
class SuddenEnd : public QObject
{
    Q_OBJECT

public:
    /// A session manager restarts the game with \a restartArguments.
    explicit SuddenEnd(const QStringList &restartArguments);
    ~SuddenEnd() override;

    /// If a signal ended the event loop, dies of it, as whoever sent it expects. Call it once all is shut down.
    static void passSignalOn();

signals:
    /// Receivers must save at once and show nothing. A log-out can still be called off.
    void coming();

private:
    void watchSignals();
    static void watchDisplay();
};

} // namespace ratcade
