#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"

#include <QAbstractItemView>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

struct Keeper : Player
{
    Keeper()
        : Player({.save = save::SaveData{.money = {777}, .rat = ratWithToys()}})
    {
    }

    QString path() const { return elsewhere.filePath(u"<b>other.json"_s); }
    int savesOnOffer() const { return find<QAbstractItemView>("saves").model()->rowCount(); }

    void import(const QByteArray &bytes) const
    {
        writeFile(path(), bytes);
        choose("importAction");
        chooseFile(path());
    }

    QTemporaryDir elsewhere;
};

save::SaveData dataIn(const QByteArray &bytes)
{
    return std::get<save::SaveData>(save::decode(bytes));
}

} // namespace

class TestSaveTransfer : public QObject
{
    Q_OBJECT

private slots:
    void anExportIsTheWholeGame()
    {
        const Keeper player;
        player.click("rest");
        player.choose("exportAction");
        player.chooseFile(player.path());
        QVERIFY(player.reads("saveNotice").contains(u"<b>other.json"));
        QCOMPARE(readFile(player.path()), readFile(player.savePath()));
    }

    void everyVersionIsImportedAndCanBeTakenBack_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (int version = 1; version <= save::FormatVersion; ++version)
            QTest::addRow("version %d", version)
                << fixture(("save-v" + QByteArray::number(version) + ".json").constData());
    }

    void everyVersionIsImportedAndCanBeTakenBack()
    {
        QFETCH(QByteArray, bytes);
        Keeper player;
        player.startMiniGame(pet::MiniGame::GuessNumber);
        player.openTab(Tab::Breakout);
        for (const char *button : {"canvas", "pause", "levels", "playPack", "canvas"})
            player.click(button);
        player.import(bytes);
        const save::SaveData before = player.saved();
        QVERIFY(before.run);
        player.click("useSave");
        save::SaveData expected = dataIn(bytes);
        expected.achievements = player.saved().achievements; // an old rat may have earned some
        QVERIFY(player.saved() == expected && !player.arcade().breakoutModes().classic.isUnderway());
        QVERIFY(!expected.rat || player.arcade().achievements().has(Achievement::NewFriend));
        player.openTab(Tab::Pet);
        QVERIFY(expected.rat ? player.reads("ratName") == expected.rat->name : player.sees("nameSubmit"));

        player.restart();
        player.choose("restoreAction");
        player.click("useSave");
        QVERIFY(player.saved() == before);
    }

    void aBadImportNamesItsCauseAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = fixture("save-v4.json");
        QTest::newRow("empty") << QByteArray() << u"is empty"_s;
        QTest::newRow("truncated") << good.left(good.size() / 2) << u"is not valid JSON"_s;
        QTest::newRow("zero-filled") << QByteArray(good.size(), '\0') << u"is not valid JSON"_s;
        QTest::newRow("oversized") << good + QByteArray(save::MaxFileSize, ' ') << u"is larger than"_s;
        QTest::newRow("deeply nested") << QByteArray(100'000, '[') << u"nested too deeply"_s;
        QTest::newRow("out of range") << R"({"version": 1, "money": -5})"_ba << u"“money”"_s;
        QTest::newRow("newer") << R"({"version": 999})"_ba << u"newer version"_s;
    }

    void aBadImportNamesItsCauseAndChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Keeper player;
        player.click("rest");
        const save::SaveData before = player.saved();
        player.import(bytes);
        QVERIFY2(player.reads("saveNotice").contains(cause), qPrintable(player.reads("saveNotice")));
        QVERIFY(player.saved() == before && player.arcade().snapshot() == before);
    }

    void withoutRoomForTheBackupNothingIsReplaced()
    {
        const Keeper player;
        writeFile(QDir(player.folder()).filePath(u"backups"_s), "a file where the folder should be");
        player.startMiniGame(pet::MiniGame::GuessNumber);
        player.import(fixture("save-v4.json"));
        player.click("useSave");
        QVERIFY(player.reads("saveNotice").startsWith(u"The save was not replaced."));
        QCOMPARE(player.saved().money, Money{777});
        QCOMPARE(player.reads("wallet"), u"$777");
        QVERIFY(player.sees("numberLine"));
    }

    void unsavedLevelsAreAskedAboutFirst()
    {
        const Keeper player;
        player.choose("editorAction");
        player.click("levelCanvas");
        player.import(fixture("save-v4.json"));
        player.click("useSave");
        QCOMPARE(player.reads("wallet"), u"$777");
        player.click("unsavedAccept");
        QCOMPARE(player.saved().money, dataIn(fixture("save-v4.json")).money);
    }

    void theLatestStartsCanBeRestored()
    {
        Keeper player;
        player.choose("restoreAction");
        QVERIFY(!player.sees("useSave"));
        player.click("keepSave");
        for (int start = 0; start < save::Backups::MaxStarts + 3; ++start) {
            player.restart(); // a start without a change needs no backup
            player.restart();
            player.arcade().wallet().deposit(Money{1});
        }
        player.choose("restoreAction");
        QCOMPARE(player.savesOnOffer(), save::Backups::MaxStarts);
        player.clickRow("saves", save::Backups::MaxStarts - 1);
        player.click("useSave");
        QCOMPARE(player.reads("wallet"), u"$780");
    }

    void anOlderBackupStepsInWhenBothFilesAreDamaged()
    {
        Keeper player;
        player.click("rest");
        player.quit();
        for (const auto *name : {u"save.json", u"save.backup.json"})
            writeFile(QDir(player.folder()).filePath(QString::fromUtf16(name)), QByteArray(99, '\0'));
        player.restart();
        QVERIFY(player.reads("saveNotice").contains(u"restored"));
        QCOMPARE(player.reads("wallet"), u"$777");
    }
};

RATCADE_TEST_MAIN(TestSaveTransfer)
#include "tst_save_transfer.moc"
