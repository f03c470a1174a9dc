#include "app/command_line.h"
#include "app/desktop/application.h"
#include "app/desktop/sudden_end.h"
#include "app/pack_check.h"
#include "app/program.h"
#include "model/common/other_core.h"

#include <QFontDatabase>
#include <QLibrary>
#include <QTextStream>
#include <QThreadPool>

#include <thread>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// Reads the command line, and prints what it asks for or what is wrong with it. It needs no display.
CommandLine answerCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    CommandLine commandLine = readCommandLine(QCoreApplication::arguments());
    if (!commandLine.reply && commandLine.packsToCheck.isEmpty() && commandLine.warning.isEmpty())
        return commandLine;

    Language language;
    language.use(commandLine.locale);
    commandLine = readCommandLine(QCoreApplication::arguments()); // again, now that it can be translated
    if (!commandLine.reply && !commandLine.packsToCheck.isEmpty())
        commandLine.reply = checkPacks(commandLine.packsToCheck);
    const Reply reply = commandLine.reply.value_or(Reply{.errors = commandLine.warning});
    QTextStream(stdout) << reply.output;
    QTextStream(stderr) << reply.errors;
    return commandLine;
}

/// Qt would have Fontconfig read its rules only once the display is open, though the one does not need the other.
/// The thread must call nothing of Qt's: QLibrary and QApplication's constructor write to one table without a lock.
std::jthread startReadingFontRules()
{
    const QFunctionPointer initialise = QLibrary::resolve(u"fontconfig"_s, 1, "FcInit");
    return std::jthread(onAnotherCore([initialise] {
        if (initialise)
            reinterpret_cast<int (*)()>(initialise)();
    }));
}

int play(int argc, char **argv, const CommandLine &commandLine)
{
    Speaker::introduceToMixers(QStringLiteral(RATCADE_ID));
    std::jthread fontRules = startReadingFontRules();
    const Application application(argc, argv);
    fontRules.join();
    // While the system's fonts are listed, this thread loads the save.
    QThreadPool::globalInstance()->start(onAnotherCore([] { QFontDatabase::families(); }));
    QApplication::setDesktopFileName(QStringLiteral(RATCADE_ID));
    Program program({.settingsFolder = commandLine.settingsFolder(),
                     .saveFolder = commandLine.saveFolder(),
                     .packFolders = breakout::Library::installedFolders(),
                     .pluginFolders = Speaker::pluginFolders(),
                     .systemLocale = QLocale::system(),
                     .locale = commandLine.locale,
                     .tab = commandLine.tab,
                     .opening = MainWindow::Opening::AtOnce,
                     .seed = commandLine.seedOrRandom(),
                     .clock = steadyClock(),
                     .today = [] { return QDate::currentDate(); }});

    OpenRequest request{.pack = commandLine.pack.isEmpty() ? QString() : QFileInfo(commandLine.pack).absoluteFilePath(),
                        .tab = commandLine.tab,
                        .locale = commandLine.locale,
                        .activationToken = qEnvironmentVariable("XDG_ACTIVATION_TOKEN")};
    if (program.arcade().isSaveInUse() && request.handOver(commandLine.saveFolder()))
        return 0;
    request.locale.clear(); // it is in use already
    program.open(request);

    const SuddenEnd end(commandLine.restartArguments());
    QObject::connect(&end, &SuddenEnd::coming, &program.window(), &MainWindow::saveEverything);
    program.window().show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"ratcade"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(RATCADE_VERSION));

    const CommandLine commandLine = answerCommandLine(argc, argv);
    const int exitCode = commandLine.reply ? commandLine.reply->exitCode : play(argc, argv, commandLine);
    SuddenEnd::passSignalOn();
    return exitCode;
}
