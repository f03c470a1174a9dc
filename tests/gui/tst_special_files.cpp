// A link stays a link, and what is no file is named, never waited on and never replaced.

#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"

#include <QFileDialog>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// Has quit, so that the folder can be tampered with.
struct Tinkerer : Player
{
    Tinkerer()
        : Player({.save = save::SaveData{.money = {777}, .rat = ratWithToys()}})
    {
        click("rest");
        quit();
        QDir(folder()).mkdir(u"drafts"_s);
        QDir(folder()).mkdir(u"elsewhere"_s);
    }

    QString path(const QString &name) const { return QDir(folder()).filePath(name); }
    editor::PackDocument &document() const { return arcade().packDocument(); }

    void clear(const QString &name) const
    {
        if (!QFile::remove(path(name)))
            QDir(path(name)).removeRecursively();
    }

    void link(const QString &name, const QString &target) const
    {
        clear(name);
        QVERIFY(QFile::link(target, path(name)));
    }

    void retitleDraft(const QString &title) const
    {
        document().draft().apply(document().draft().renamePack(title));
        QCoreApplication::processEvents();
    }
};

bool isLink(const QString &path)
{
    return QFileInfo(path).isSymLink();
}

bool isPipe(const QString &path)
{
    return obstacleAt(path).value_or(FileError()).cause == FileError::Cause::Pipe;
}

} // namespace

class TestSpecialFiles : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!makeNamedPipe(QTemporaryDir().filePath(u"pipe"_s)))
            QSKIP("This system has no named pipes");
    }

    void aLinkedFileStaysLinked_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        for (const char *name : {"save.json", "save.backup.json"}) {
            QTest::addRow("%s, good", name) << QString::fromUtf8(name) << save::encode({.money = {777}});
            QTest::addRow("%s, dangling", name) << QString::fromUtf8(name) << QByteArray();
            QTest::addRow("%s, damaged", name) << QString::fromUtf8(name) << "damaged"_ba;
        }
        QTest::newRow("settings, good") << u"settings.ini"_s << "[view]\nhints=true\n"_ba;
        QTest::newRow("settings, dangling") << u"settings.ini"_s << QByteArray();
    }

    void aLinkedFileStaysLinked()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        Tinkerer player;
        const QString target = player.path(u"elsewhere/real"_s);
        if (!bytes.isEmpty())
            writeFile(target, bytes);
        player.link(name, u"elsewhere/real"_s);
        player.restart();
        player.arcade().wallet().setBalance({4321});
        player.settings().setVolume(43);
        player.quit();
        QVERIFY(isLink(player.path(name)));
        QVERIFY(readFile(target).contains(name.endsWith(u".ini") ? "volume=43" : "4321"));
        const QString aside = player.path(u"save.damaged-1.json"_s);
        QVERIFY(!isLink(aside));
        QCOMPARE(readFile(aside), bytes == "damaged" ? bytes : QByteArray());
    }

    void aLinkIsFollowedFromWhereItReallyIs()
    {
        const Tinkerer player;
        QVERIFY(QDir(player.folder()).mkdir(u"elsewhere/deep"_s));
        player.link(u"short"_s, u"elsewhere/deep"_s);
        player.link(u"elsewhere/deep/file"_s, u"../real"_s);
        QVERIFY(!writeWholeFile(player.path(u"short/file"_s), "new"));
        QCOMPARE(readFile(player.path(u"elsewhere/real"_s)), "new");
    }

    /// The save may be on a disk that is not mounted yet, and must not be overwritten once it is.
    void aLinkThatLeadsNowhereIsLeftAlone()
    {
        for (const QString &target : {u"disk/save.json"_s, u"save.json"_s}) {
            Tinkerer player;
            player.link(u"save.json"_s, target);
            player.restart();
            QVERIFY(player.reads("saveNotice").contains(u"a link that leads nowhere"));
            QVERIFY(QDir(player.folder()).mkdir(u"disk"_s));
            player.click("rest");
            QVERIFY(isLink(player.savePath()) && !QFile::exists(player.savePath()));
        }
    }

    void linkedDraftsPacksAndExportsStayLinked()
    {
        Tinkerer player;
        const QString draft = u"drafts/draft-1.ratpack"_s;
        const QString real = player.path(u"elsewhere/draft"_s);
        writeFile(real, "Ratcade pack 1\ndamaged");
        player.link(draft, real);
        player.restart();
        QCOMPARE(readFile(player.path(u"drafts/damaged-1.ratpack"_s)), "Ratcade pack 1\ndamaged");
        player.retitleDraft(u"One"_s);
        QVERIFY(readFile(real).contains("One"));
        QVERIFY(!player.document().save());
        QVERIFY(isLink(player.path(draft)) && !QFile::exists(real));

        const QString pack = u"packs/One-1.ratpack"_s;
        QVERIFY(QFile::rename(player.path(pack), player.path(u"elsewhere/pack"_s)));
        player.link(pack, u"../elsewhere/pack"_s);
        player.retitleDraft(u"Two"_s);
        QVERIFY(!player.document().save());
        QVERIFY(isLink(player.path(pack)) && readFile(player.path(pack)).contains("Two"));

        player.link(u"export.json"_s, u"elsewhere/export"_s);
        player.choose("exportAction");
        player.chooseFile(player.path(u"export.json"_s));
        QVERIFY(isLink(player.path(u"export.json"_s)) && QFile::exists(player.path(u"elsewhere/export"_s)));
    }

    void aPipeInTheDataFolderIsNamed_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"save.json", "save.backup.json", "save.lock", "backups", "settings.ini", "settings.ini.lock"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void aPipeInTheDataFolderIsNamed()
    {
        QFETCH(QString, name);
        Tinkerer player;
        player.clear(name);
        QVERIFY(makeNamedPipe(player.path(name)));
        player.restart();
        player.click("rest");
        player.settings().setVolume(43);
        player.window().saveEverything();
        const QString notice = player.reads("saveNotice");
        QVERIFY2(notice.contains(name) && notice.contains(u"(it is a named pipe)"), qPrintable(notice));
        QVERIFY(isPipe(player.path(name)));
        QCOMPARE(player.settings().volume(), 43);
    }

    void aPipeThatAppearsDuringPlayIsNamedToo()
    {
        for (const QString &name : {u"save.json"_s, u"save.lock"_s, u"settings.ini"_s}) {
            Tinkerer player;
            player.restart();
            player.clear(name);
            QVERIFY(makeNamedPipe(player.path(name)));
            player.settings().setVolume(43);
            player.click("rest");
            QCoreApplication::processEvents();
            QVERIFY(player.reads("saveNotice").contains(u"named pipe") && isPipe(player.path(name)));
            player.clear(name);
            QVERIFY(player.window().saveEverything());
            QCOMPARE(Settings(player.folder()).volume(), 43);
        }
    }

    void aPipeAmongTheBackupsIsPassedOver()
    {
        Tinkerer player;
        QVERIFY(makeNamedPipe(player.path(u"backups/2-start.json"_s)));
        player.restart();
        player.click("rest");
        QVERIFY(player.arcade().saveNow() && isPipe(player.path(u"backups/2-start.json"_s)));
        QCOMPARE(player.arcade().backups().all().size(), 2);
    }

    void aPipeAmongTheDraftsIsNamedAndPassedOver()
    {
        Tinkerer player;
        QVERIFY(makeNamedPipe(player.path(u"drafts/draft-1.ratpack"_s)));
        QVERIFY(makeNamedPipe(player.path(u"drafts/draft-2.ratpack.lock"_s)));
        player.restart();
        player.openTab(Tab::Breakout);
        QVERIFY2(player.reads("editorStatus").contains(u"pipe"), qPrintable(player.reads("editorStatus")));
        player.retitleDraft(u"Kept"_s);
        QVERIFY(readFile(player.path(u"drafts/draft-3.ratpack"_s)).contains("Kept"));
        QVERIFY(isPipe(player.path(u"drafts/draft-1.ratpack"_s)));
    }

    void aPipeIsNeitherImportedNorExportedTo()
    {
        Tinkerer player;
        const QString pipe = player.path(u"pipe.json"_s);
        player.restart();
        player.choose("exportAction");
        QVERIFY(makeNamedPipe(pipe));
        QCOMPARE(editor::PackDocument::write(pipe, "pack")->error.cause, FileError::Cause::Pipe);
        emit player.find<QFileDialog>("QFileDialog").fileSelected(pipe); // as after agreeing to replace it
        player.find<QFileDialog>("QFileDialog").reject();
        QVERIFY(player.reads("saveNotice").contains(u"could not be written (it is a named pipe)"));
        player.restart();
        player.choose("importAction");
        player.chooseFile(pipe);
        QVERIFY(player.reads("saveNotice").contains(u"cannot be read (it is a named pipe)") && isPipe(pipe));
    }

    void socketsAndDevicesAreToldApart()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        const QString socket = folder.filePath(u"socket"_s);
        QCOMPARE(mknod(QFile::encodeName(socket).constData(), S_IFSOCK | S_IRWXU, 0), 0);
        QCOMPARE(writeWholeFile(socket, "x")->cause, FileError::Cause::Socket);
        QCOMPARE(readWholeFile(socket, 1).error->cause, FileError::Cause::Socket);
#endif
        QCOMPARE(obstacleAt(QProcess::nullDevice())->cause, FileError::Cause::Device);
    }
};

RATCADE_TEST_MAIN(TestSpecialFiles)
#include "tst_special_files.moc"
