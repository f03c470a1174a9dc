#include "model/editor/pack_document.h"
#include "model/levels/pack_writer.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// One running instance. Destroying it is like a crash: nothing is saved or discarded.
struct Instance
{
    explicit Instance(const QTemporaryDir &folder)
        : library({}, folder.filePath(u"packs"_s))
        , document(library, folder.filePath(u"drafts"_s))
    {
        document.recover();
    }

    void rename(const QString &title)
    {
        draft.apply(draft.renamePack(title));
        QCoreApplication::processEvents();
    }

    Library library;
    PackDocument document;
    Draft &draft = document.draft();
};

QStringList filesIn(const QTemporaryDir &folder, const QString &name)
{
    return QDir(folder.filePath(name)).entryList(QDir::Files, QDir::Name);
}

} // namespace

class TestPackDocument : public QObject
{
    Q_OBJECT

private slots:
    void levelsAreAddedMovedAndDeleted()
    {
        Draft draft;
        const auto levels = [&draft] {
            QByteArrayList all;
            for (const Level &level : draft.pack().levels)
                all.append(rowsOf(level));
            return all.join(' ') + " at " + QByteArray::number(draft.current());
        };
        draft.open(*packFrom(packText({"r", "gg"})));
        draft.apply(draft.duplicateLevel({}));
        draft.apply(draft.moveLevelTo(99));
        QCOMPARE(levels(), "r gg r at 2");
        draft.select(1);
        draft.apply(draft.addLevel());
        QCOMPARE(levels(), "r gg .. r at 2");
        for (int count = 0; count < 4; ++count)
            draft.apply(draft.deleteLevel());
        QCOMPARE(levels(), ". at 0");

        draft.open({.levels = QList<Level>(Pack::MaxLevels, draft.level())});
        QVERIFY(!draft.isChangedBy(draft.addLevel()) && !draft.isChangedBy(draft.duplicateLevel({})));
    }

    void arrangingLevelsChangesNoBackdrop()
    {
        Random random(Seed{1});
        for (int round = 0; round < 50; ++round) {
            // A level and its duplicates are known by their width.
            Draft draft;
            draft.open(*packFrom(packText({"r", "rr", "rrr/backdrop: moon", "rrrr", "rrrrr", "rrrrrr", "rrrrrrr"})));
            const Pack original = draft.pack();
            for (int step = 0; step < 6; ++step) {
                draft.select(random.between(0, draft.levelCount() - 1));
                const int target = random.between(0, draft.levelCount() - 1);
                draft.apply(random.pick(std::array{draft.addLevel(), draft.duplicateLevel({}), draft.deleteLevel(),
                                                   draft.moveLevelTo(target)}));
                for (int index = 0; index < draft.levelCount(); ++index) {
                    if (const int bricks = draft.pack().levels[index].brickCount(); bricks > 0)
                        QCOMPARE(draft.pack().backdropOf(index), original.backdropOf(bricks - 1));
                }
            }
        }
    }

    void aSavedPackIsListedOnceAndKeepsItsFile()
    {
        const QTemporaryDir folder;
        Instance app(folder);
        app.rename(u"My <best> levels"_s);
        QVERIFY(!app.document.save() && app.document.isSaved());
        app.rename(u"Renamed"_s);
        QVERIFY(!app.document.isSaved() && !app.document.save());
        QCOMPARE(filesIn(folder, u"packs"_s), QStringList{u"My-best-levels-1.ratpack"_s});
        QCOMPARE(filesIn(folder, u"drafts"_s), QStringList());
        QCOMPARE(app.library.packs().size(), 1);
        QCOMPARE(app.document.savedPack()->title, u"Renamed");
    }

    void anyTitleGivesAFileInTheFolder()
    {
        const QTemporaryDir folder;
        Instance app(folder);
        Random random(Seed{1});
        for (int round = 1; round <= 50; ++round) {
            app.document.open({.title = round == 1 ? u"𠮷"_s.repeated(99) : randomTitle(random)});
            QVERIFY(!app.document.save());
            QCOMPARE(filesIn(folder, u"packs"_s).size(), round);
            QVERIFY(app.document.editsInPlace(*app.document.savedPack()));
        }
    }

    void onlyItsOwnFilesAreOverwritten()
    {
        const QTemporaryDir folder;
        Instance app(folder);
        QDir(folder.path()).mkdir(u"packs"_s);
        const QString byHand = folder.filePath(u"packs/Crumbs-1.ratpack"_s);
        writeFile(byHand, fixture("packs/version-1.ratpack"));
        app.library.discover();
        app.document.open(*app.library.listedAt(byHand));
        QVERIFY(!app.document.save());
        QCOMPARE(readFile(byHand), fixture("packs/version-1.ratpack"));
        QCOMPARE(app.library.packs().size(), 3); // the campaign, and two with the same levels

        const QString copy = app.document.savedPack()->path;
        writeFile(copy, "changed by something else");
        QVERIFY(!app.document.save());
        QCOMPARE(readFile(copy), "changed by something else");
        QCOMPARE(filesIn(folder, u"packs"_s).size(), 3);
    }

    void aFailedSaveKeepsTheWorkAndTheOldFile()
    {
        if (!FullDisk::isSupported())
            QSKIP("This system cannot limit the size of files");
        const QTemporaryDir folder;
        Instance app(folder);
        QVERIFY(!app.document.save());
        const QString path = app.document.savedPack()->path;
        const QByteArray before = readFile(path);
        std::optional<WriteFault> fault;
        {
            const FullDisk disk(40);
            app.rename(u"New"_s);
            fault = app.document.save();
        }
        QVERIFY(fault && !fault->error.reason.isEmpty() && app.document.autosaveFault());
        QCOMPARE(readFile(path), before);
        QVERIFY(app.document.hasUnsavedWork());
        QVERIFY(!app.document.save() && !app.document.autosaveFault());
        QVERIFY(readFile(path).contains("title: New"));
    }

    void aPackTooLargeToOpenIsNotWritten()
    {
        const QTemporaryDir folder;
        Instance app(folder);
        app.document.open(
            {.levels = QList<Level>(Pack::MaxLevels, Level{.title = u"x"_s.repeated(99)}.resized({40, 40}))});
        QCOMPARE(app.document.save()->cause, WriteFault::Cause::TooLarge);
        QCOMPARE(filesIn(folder, u"packs"_s), QStringList());
    }

    void recoveredWorkGoesBackIntoItsFile()
    {
        const QTemporaryDir folder;
        {
            Instance crashed(folder);
            crashed.rename(u"Käse"_s);
            QVERIFY(!crashed.document.save());
            crashed.rename(u"Unsaved"_s);
        }
        QVERIFY(Instance(folder).document.hasUnsavedWork()); // and it crashes again
        Instance app(folder);
        QCOMPARE(app.draft.pack().title, u"Unsaved");
        QVERIFY(!app.document.save());
        QCOMPARE(filesIn(folder, u"packs"_s), QStringList{u"Käse-1.ratpack"_s});
        QCOMPARE(filesIn(folder, u"drafts"_s), QStringList());
    }

    void aDraftOfTheFirstVersionIsRecovered()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir(u"drafts"_s);
        writeFile(folder.filePath(u"drafts/draft-1.ratpack"_s), fixture("packs/draft-1.ratpack"));
        const Instance app(folder);
        QVERIFY(app.document.hasUnsavedWork());
        QVERIFY(fixture("packs/draft-1.ratpack").endsWith(writePack(app.draft.pack())));
    }

    void twoInstancesKeepTheirWorkApart()
    {
        const QTemporaryDir folder;
        {
            Instance first(folder);
            first.rename(u"First"_s);
            Instance second(folder);
            QVERIFY(!second.document.hasUnsavedWork());
            second.rename(u"Second"_s);
        }
        QStringList titles;
        for (int start = 0; start < 3; ++start) {
            Instance app(folder);
            titles.append(app.draft.pack().title);
            app.document.discard();
        }
        titles.sort();
        QCOMPARE(titles, QStringList({u""_s, u"First"_s, u"Second"_s}));
    }

    void aDamagedDraftIsSetAside()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir(u"drafts"_s);
        writeFile(folder.filePath(u"drafts/draft-1.ratpack"_s), "Ratcade pack 1\nlevel:\nbricks:\nrr\nr");
        Instance app(folder);
        app.rename(u"New"_s);
        QCOMPARE(app.document.recoveryError()->line, 5);
        QVERIFY(readFile(app.document.recoveryError()->path).endsWith("rr\nr"));
    }
};

RATCADE_TEST_MAIN(TestPackDocument)
#include "tst_pack_document.moc"
