#include "app/appearance.h"
#include "app/arcade.h"
#include "app/command_line.h"
#include "app/language.h"
#include "app/main_window.h"
#include "app/settings.h"
#include "widgets/common/motion.h"

#include <QApplication>
#include <QTextStream>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// Prints help, the version or an error. It needs no display.
int answer(int argc, char **argv, const QStringList &arguments, const QString &locale)
{
    const QCoreApplication application(argc, argv);
    Language language;
    language.use(locale);
    const Reply reply = *readCommandLine(arguments).reply; // read again, now that it can be translated
    QTextStream(reply.exitCode == 0 ? stdout : stderr) << reply.text;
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
    if (commandLine.reply)
        return answer(argc, argv, arguments, commandLine.locale);

    const QApplication application(argc, argv);
    Settings settings(commandLine.settingsFolder());
    Appearance appearance;
    appearance.use(settings.theme());
    Language language;
    language.use(commandLine.locale.isEmpty() ? settings.language() : commandLine.locale);

    Motion motion(steadyClock());
    motion.setReduced(settings.isMotionReduced());

    Arcade arcade(commandLine.saveFolder(), commandLine.seedOrRandom());
    MainWindow window(arcade, {settings, language, appearance, motion});
    if (commandLine.tab)
        window.showTab(*commandLine.tab);
    window.show();
    return QApplication::exec();
}
