#include "app/desktop/sudden_end.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ratcade {
namespace {

// The handlers below take no argument of ours.
std::atomic<SuddenEnd *> listener;
std::atomic<int> caughtSignal;
QtMessageHandler nextMessageHandler = nullptr;

/// Under Wayland several threads notice the loss, and each ends the process once this returns. So all of them wait.
void warnListener()
{
    SuddenEnd *end = listener;
    if (!end)
        return;
    if (QThread::currentThread() == end->thread()) {
        emit end->coming();
        listener = nullptr;
    } else {
        QMetaObject::invokeMethod(end, warnListener, Qt::BlockingQueuedConnection);
    }
}

void spotLostDisplay(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    nextMessageHandler(type, context, message);
    if (message.startsWith(u"The Wayland connection"))
        warnListener();
}

#ifdef Q_OS_UNIX
std::array<int, 2> signalPipe{-1, -1};

/// A signal handler may do next to nothing, so it only wakes the event loop.
void wakeEventLoop(int number)
{
    if (caughtSignal.exchange(number) == 0)
        std::ignore = write(signalPipe[1], "!", 1);
}
#endif

} // namespace

SuddenEnd::SuddenEnd([[maybe_unused]] const QStringList &restartArguments)
{
    listener = this;
    watchSignals();
    watchDisplay();
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &SuddenEnd::coming);
    connect(qGuiApp, &QGuiApplication::saveStateRequest, this, [restartArguments](QSessionManager &manager) {
        manager.setRestartCommand(manager.restartCommand() + restartArguments);
    });
#endif
}

SuddenEnd::~SuddenEnd()
{
    listener = nullptr;
    qInstallMessageHandler(nextMessageHandler);
}

void SuddenEnd::passSignalOn()
{
    if (const int number = caughtSignal; number != 0) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

void SuddenEnd::watchSignals()
{
#ifdef Q_OS_UNIX
    if (pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        emit coming();
        QCoreApplication::exit(); // quit() would ask the window, which may ask the player
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, wakeEventLoop) == SIG_IGN) // as nohup has asked
            std::signal(number, SIG_IGN);
    }
#endif
}

/// Qt has no signal for this. Under X11 it calls exit(); under Wayland it warns and calls _exit().
void SuddenEnd::watchDisplay()
{
    std::atexit(warnListener);
    nextMessageHandler = qInstallMessageHandler(spotLostDisplay);
}

} // namespace ratcade
