// Usage: bench_cage [SECONDS [FOLDER]]
// Measures the CPU that a full cage takes, on show and behind another tab. Run it under a real X server.
// Its save stays in FOLDER, to time the start with.

#include "app/program.h"
#include "tests/support/files.h"
#include "tests/support/households.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>
#include <QTimer>

#include <ctime>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// In per cent of one core.
double cpuOver(std::chrono::seconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const std::clock_t before = std::clock();
    loop.exec();
    return 100.0 * double(std::clock() - before) / CLOCKS_PER_SEC / double(time.count());
}

} // namespace

int main(int argc, char **argv)
{
    using std::chrono::seconds;
    const QApplication application(argc, argv);
    const QTemporaryDir temporary;
    const QDir folder(QApplication::arguments().value(2, temporary.path()));
    const save::SaveData household = test::fullHousehold();
    test::writeFile(folder.filePath(u"save.json"_s), save::encode(household));
    Program program(
        {.settingsFolder = folder.path(), .saveFolder = folder.path(), .tab = Tab::Pet, .clock = steadyClock()});
    program.window().show();
    cpuOver(seconds(2));

    QTextStream out(stdout);
    out << "rats " << household.household.mates.size() + 1 << "\nitems "
        << program.arcade().petWorld().home().habitat().items().size() << "\nshown_percent "
        << cpuOver(seconds(QApplication::arguments().value(1, u"60"_s).toInt())) << Qt::endl;
    program.window().showTab(Tab::Breakout);
    cpuOver(seconds(1));
    out << "hidden_percent " << cpuOver(seconds(5)) << Qt::endl;
    return 0;
}
