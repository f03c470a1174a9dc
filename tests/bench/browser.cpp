// Times the pack browser's first screen with 5,000 installed packs, and measures the memory once all have been read.

#include "model/levels/pack_writer.h"
#include "tests/support/files.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

using namespace Qt::StringLiterals;

using namespace ratcade;

namespace {

int residentMegabytes()
{
    QFile status(u"/proc/self/statm"_s);
    return status.open(QFile::ReadOnly) ? status.readAll().split(' ').value(1).toInt() * 4 / 1024 : 0;
}

} // namespace

int main(int argc, char **argv)
{
    constexpr int Packs = 5000;
    constexpr int Levels = 20;
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    breakout::Pack pack = breakout::campaign();
    pack.levels.resize(Levels);
    for (int number = 0; number < Packs; ++number) {
        pack.title = u"Pack %1"_s.arg(number);
        pack.levels.first().setScatterCount(breakout::PowerUp::Gun, 1 + number % 100);
        pack.levels.first().setScatterCount(breakout::PowerUp::Floor, 1 + number / 100);
        test::writeFile(folder.filePath(pack.title), breakout::writePack(pack));
    }

    const test::Player player({.tab = Tab::Breakout, .packFolders = {folder.path()}});
    QElapsedTimer timer;
    timer.start();
    player.click("levels");
    QTextStream out(stdout);
    out << "first_screen_ms " << timer.elapsed() << Qt::endl;
    const breakout::Catalogue &catalogue = player.arcade().breakoutModes().catalogue;
    while (catalogue.isReading())
        QCoreApplication::processEvents();
    out << "all_read_ms " << timer.elapsed() << "\npacks " << catalogue.entries().size() << "\nresident_mb "
        << residentMegabytes() << Qt::endl;
    return 0;
}
