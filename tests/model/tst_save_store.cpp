#include "model/common/logging.h"
#include "model/save/save_store.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace ratcade;
using namespace ratcade::save;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

using Kind = SaveProblem::Kind;

/// A folder in which $77 have been saved.
struct Folder : QTemporaryDir
{
    Folder()
    {
        SaveStore store(path());
        store.load();
        store.save({.money = {77}});
    }

    Loaded load() const { return SaveStore(path()).load(); }
    QString save() const { return filePath(u"save.json"_s); }
    QString backup() const { return filePath(u"save.backup.json"_s); }
};

} // namespace

class TestSaveStore : public QObject
{
    Q_OBJECT

private slots:
    void logsOnlyWhenAskedTo()
    {
        QVERIFY(!logSave().isDebugEnabled());
        QLoggingCategory::setFilterRules(u"ratcade.save=true"_s);
        const auto silence = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression(uR"(wrote \d+ bytes to .*save\.json)"_s));
        const QTemporaryDir folder;
        SaveStore store(folder.path());
        store.load();
        QVERIFY(!store.save({}));
    }

    void aFirstStartIsQuietAndMakesItsFolder()
    {
        const QTemporaryDir parent;
        SaveStore store(parent.filePath(u"a/b"_s));
        const Loaded loaded = store.load();
        QVERIFY(!loaded.problem && !loaded.recovery);
        QCOMPARE(loaded.data, SaveData());
        QVERIFY(!store.save({.money = {5}}));
        QCOMPARE(readFile(store.savePath()), encode({.money = {5}}));
    }

    void eachDamagedSaveIsSetAsideAndTheBackupRestored()
    {
        const Folder folder;
        QStringList kept;
        for (const QByteArray &damage : {"first"_ba, "second"_ba}) {
            writeFile(folder.save(), damage);
            const Loaded loaded = folder.load();
            QCOMPARE(loaded.data.money, Money{77});
            QVERIFY(loaded.recovery->restoredBackup && !loaded.problem);
            kept.append(loaded.recovery->setAsideAs);
            QVERIFY(!folder.load().recovery);
        }
        QCOMPARE(readFile(kept[0]), "first");
        QCOMPARE(readFile(kept[1]), "second");
    }

    void everyKindOfDamageIsSurvived()
    {
        const Folder folder;
        const QByteArray good = readFile(folder.save());
        QByteArrayList damaged{QByteArray(good.size(), '\0'), good + QByteArray(MaxFileSize, ' '),
                               QByteArray(100'000, '['), QByteArray(good).replace("77", "1e30"),
                               QByteArray(good).replace("77", "-77")};
        for (qsizetype size = 0; size < good.trimmed().size(); size += 7)
            damaged << good.left(size) << good.left(size).leftJustified(good.size(), '\0');
        for (const QByteArray &bytes : std::as_const(damaged)) {
            writeFile(folder.save(), bytes);
            const Loaded loaded = folder.load();
            QCOMPARE(loaded.data.money, Money{77});
            QVERIFY(loaded.recovery && readFile(loaded.recovery->setAsideAs) == bytes);
        }
    }

    void aReadOnlyFolderIsAFailedWriteEvenWithAnOldLock()
    {
        const Folder folder;
        writeFile(folder.filePath(u"save.lock"_s), "999999999\nratcade\n");
        const QFile::Permissions usual = QFile::permissions(folder.path());
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([&] { QFile::setPermissions(folder.path(), usual); });
        if (QFileInfo(folder.path()).isWritable())
            QSKIP("Permissions do not bind this user");
        SaveStore store(folder.path());
        QCOMPARE(store.load().data.money, Money{77});
        QCOMPARE(store.save({.money = {1}})->kind, Kind::WriteFailed);
        QFile::setPermissions(folder.path(), usual);
        QVERIFY(!store.save({.money = {1}}));
    }

    void aMissingSaveIsRestoredWithANotice()
    {
        const Folder folder;
        QFile::remove(folder.save());
        const Loaded loaded = folder.load();
        QCOMPARE(loaded.data.money, Money{77});
        QCOMPARE(loaded.recovery->damage.kind, Damage::Kind::Missing);
    }

    void aDamagedBackupIsKeptToo()
    {
        const Folder folder;
        writeFile(folder.save(), "one");
        writeFile(folder.backup(), "two");
        const Loaded loaded = folder.load();
        QCOMPARE(loaded.data, SaveData());
        QVERIFY(!loaded.recovery->restoredBackup);
        QCOMPARE(readFile(folder.filePath(u"save.damaged-1.json"_s)), "one");
        QCOMPARE(readFile(folder.filePath(u"save.damaged-2.json"_s)), "two");
    }

    void aNewerSaveIsLeftUntouched()
    {
        const QByteArray newer = R"({"version": 999})";
        for (const auto file : {&Folder::save, &Folder::backup}) {
            const Folder folder;
            writeFile((folder.*file)(), newer);
            SaveStore store(folder.path());
            QCOMPARE(store.load().problem->kind, Kind::NewerVersion);
            QCOMPARE(store.save({})->kind, Kind::NewerVersion);
            QCOMPARE(readFile((folder.*file)()), newer);
        }
    }

    void anUnreadableSaveIsNotReplaced()
    {
        const Folder folder;
        QFile::remove(folder.save());
        QDir().mkdir(folder.save());
        SaveStore store(folder.path());
        const Loaded loaded = store.load();
        QCOMPARE(loaded.problem->kind, Kind::Unreadable);
        QVERIFY(store.save({}));
        QCOMPARE(readFile(folder.backup()), encode({.money = {77}}));
    }

    void aSecondInstanceNeverWrites()
    {
        const Folder folder;
        SaveStore second(folder.path());
        {
            SaveStore first(folder.path());
            first.load();
            QCOMPARE(second.load().problem->kind, Kind::InUse);
            QVERIFY(!first.save({.money = {1}}));
        }
        QCOMPARE(second.save({.money = {2}})->kind, Kind::Overtaken);
        QCOMPARE(folder.load().data.money, Money{1});
    }

    void aFullDiskLeavesTheOldSaveWhole()
    {
        if (!FullDisk::isSupported())
            QSKIP("This platform cannot limit the size of files");
        const Folder folder;
        SaveStore store(folder.path());
        store.load();
        const QByteArray before = readFile(folder.save());
        for (const qint64 room : {0, 10}) {
            const auto problem = [&] {
                const FullDisk disk(room);
                return store.save({.money = {1}});
            }();
            QCOMPARE(problem->kind, Kind::WriteFailed);
            QVERIFY(!problem->error.reason.isEmpty());
            QCOMPARE(readFile(folder.save()), before);
        }
        QVERIFY(!store.save({.money = {1}}));
    }

    void anInstanceThatCouldNotLockDoesNotOverwriteALaterOne()
    {
        if (!FullDisk::isSupported())
            QSKIP("This platform cannot limit the size of files");
        const Folder folder;
        SaveStore early(folder.path());
        {
            const FullDisk disk(0);
            early.load();
        }
        writeFile(folder.save(), encode({.money = {500}}));
        QCOMPARE(early.save({})->kind, Kind::Overtaken);
    }

    void aFolderThatCannotBeMadeIsAFailedWrite()
    {
        const Folder folder;
        SaveStore store(folder.save() + u"/inside"_s);
        store.load();
        QCOMPARE(store.save({})->kind, Kind::WriteFailed);
    }
};

RATCADE_TEST_MAIN(TestSaveStore)
#include "tst_save_store.moc"
