#include "app/command_line.h"
#include "app/pack_check.h"
#include "app/program.h"

#include <QApplication>
#include <QFontDatabase>
#include <QTextStream>
#include <QThreadPool>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// Prints help, the version, a check of packs or an error. It needs no display.
int answer(int argc, char **argv, const QStringList &arguments, const QString &locale)
{
    const QCoreApplication application(argc, argv);
    Language language;
    language.use(locale);
    const CommandLine commandLine = readCommandLine(arguments); // again, now that it can be translated
    const Reply reply = commandLine.reply ? *commandLine.reply : checkPacks(commandLine.packsToCheck);
    QTextStream(stdout) << reply.output;
    QTextStream(stderr) << reply.errors;
    return reply.exitCode;
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"ratcade"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(RATCADE_VERSION));

    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));
    const CommandLine commandLine = readCommandLine(arguments);
    if (commandLine.reply || !commandLine.packsToCheck.isEmpty())
        return answer(argc, argv, arguments, commandLine.locale);

    const QApplication application(argc, argv);
    // Listing the system's fonts is the slowest step of the start. Meanwhile, this thread loads the save.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    QApplication::setDesktopFileName(QStringLiteral(RATCADE_ID));
    Program program({.settingsFolder = commandLine.settingsFolder(),
                     .saveFolder = commandLine.saveFolder(),
                     .packFolders = breakout::Library::installedFolders(),
                     .pluginFolders = Speaker::pluginFolders(),
                     .systemLocale = QLocale::system(),
                     .locale = commandLine.locale,
                     .tab = commandLine.tab,
                     .seed = commandLine.seedOrRandom(),
                     .clock = steadyClock()});
    if (!commandLine.pack.isEmpty())
        program.window().openPack(commandLine.pack);
    if (commandLine.tab)
        program.window().showTab(*commandLine.tab);
    program.window().show();
    return QApplication::exec();
}
