// Kills a process that does nothing but save, at random moments, and checks after each kill that no save was lost.

#include "model/common/random.h"
#include "model/save/save_store.h"
#include "tests/support/households.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

constexpr int Kills = 1000;
constexpr int LongestWaitMicroseconds = 30'000;

/// Each save has one dollar more than the last, and is reported once it is on disk.
int saveForEver(const QString &folder)
{
    save::SaveStore store(folder);
    save::SaveData data = store.load().data;
    QTextStream out(stdout);
    for (data.money.dollars += 1; !store.save(data); data.money.dollars += 1)
        out << data.money.dollars << Qt::endl;
    return 1;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (argc == 2)
        return saveForEver(QCoreApplication::arguments().at(1));

    const QTemporaryDir folder;
    save::SaveData expected = test::fullHousehold();
    expected.money = Wallet::StartingBalance;
    expected.parlour.ladder = {rps::RungCount, {rps::Character::Bear}};
    expected.household.scrapbook.fill({.text = u"A long story. "_s.repeated(20)}, 500);
    if (save::SaveStore(folder.path()).save(expected))
        return 1;

    Random random(Seed{1});
    int lost = 0;
    int betweenFiles = 0;
    for (int kill = 0; kill < Kills; ++kill) {
        QProcess saver;
        saver.start(QCoreApplication::applicationFilePath(), {folder.path()});
        const bool isSaving = saver.waitForReadyRead();
        QThread::usleep(random.between(0, LongestWaitMicroseconds));
        saver.kill();
        saver.waitForFinished();
        const int reported = saver.readAllStandardOutput().trimmed().split('\n').last().toInt();

        save::SaveStore store(folder.path());
        const save::Loaded loaded = store.load();
        betweenFiles += int{readWholeFile(store.savePath(), save::MaxFileSize).bytes !=
                            readWholeFile(store.backupPath(), save::MaxFileSize).bytes};
        expected.money = std::clamp(loaded.data.money, Money{reported}, Money{reported + 1});
        lost += int{!isSaving || loaded.recovery || loaded.problem || loaded.data != expected};
    }
    QTextStream(stdout) << Kills << " kills during " << expected.money.dollars - Wallet::StartingBalance.dollars
                        << " saves, " << betweenFiles << " of them between a save and its backup: " << lost << " lost, "
                        << QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() << " files left\n";
    return lost == 0 ? 0 : 1;
}
