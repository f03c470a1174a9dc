#include "app/appearance.h"
#include "app/arcade.h"
#include "app/command_line.h"
#include "app/language.h"
#include "app/main_window.h"
#include "app/pack_check.h"
#include "app/settings.h"
#include "widgets/common/motion.h"
#include "widgets/sound/speaker.h"

#include <QApplication>
#include <QTextStream>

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
    Settings settings(commandLine.settingsFolder());
    Appearance appearance;
    appearance.use(settings.theme());
    Language language;
    language.use(commandLine.locale.isEmpty() ? settings.language() : commandLine.locale);

    Motion motion(steadyClock());
    motion.setReduced(settings.isMotionReduced());
    Speaker speaker(Speaker::pluginFolders());
    speaker.setVolume(settings.volume());
    speaker.setMuted(settings.isMuted());

    Arcade arcade(commandLine.saveFolder(), commandLine.seedOrRandom(), breakout::Library::installedFolders());
    MainWindow window(arcade, {settings, language, appearance, motion, speaker});
    if (!commandLine.pack.isEmpty())
        window.openPack(commandLine.pack);
    if (commandLine.tab)
        window.showTab(*commandLine.tab);
    window.show();
    return QApplication::exec();
}
