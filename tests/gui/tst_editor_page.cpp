#include "model/levels/pack_writer.h"
#include "tests/support/author.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/editor/level_canvas.h"

#include <QLabel>
#include <QSpinBox>
#include <QToolTip>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

class TestEditorPage : public QObject
{
    Q_OBJECT

private slots:
    void aLevelIsDrawnSavedReopenedAndWonByMouse()
    {
        Author author;
        QVERIFY(!author.find("testPlay").isEnabled());
        author.takeUp(Brick::Bomb);
        QCOMPARE(author.reads("brushName"), u"Bomb");
        author.draw({2, 0}, {2, 13});
        author.click("dropsTab");
        author.clickRow("dropPalette", static_cast<int>(PowerUp::Wider) + 1);
        author.draw({2, 5}, {2, 5});
        author.click("savePack");
        QCOMPARE(author.reads("savePack"), u"Saved");
        const Level drawn = author.draft().level();
        QCOMPARE(drawn.brickCount(), 14);
        QCOMPARE(drawn.at(2, 5), (Slot{Brick::Bomb, PowerUp::Wider}));

        author.restart();
        author.click("levels");
        author.clickRow("packList", 1);
        QCOMPARE(author.reads("packTitle"), u"My levels");
        QCOMPARE(author.reads("editPack"), u"Edit");
        author.click("editPack");
        QCOMPARE(author.draft().level(), drawn);
        author.takeUp(Brick::Bomb);
        author.draw({3, 0}, {3, 13});
        author.click("leaveEditor");
        author.click("unsavedAccept");
        QCOMPARE(author.breakoutModes().library.packs().size(), 2);
        author.click("playPack");
        QCOMPARE(author.breakoutModes().run.simulation().bricksAtStart(), 28);
        author.playArcade(author.breakoutModes().run);
        QCOMPARE(author.breakoutModes().run.phase(), Match::Phase::Won);
    }

    void everyToolIsOneUndoStep()
    {
        Author author({"...../...../....."});
        QByteArrayList steps{author.rows()};
        const auto expect = [&](const QByteArray &rows) {
            QCOMPARE(author.rows(), rows);
            steps.append(rows);
        };
        author.click("mirror");
        author.draw({0, 0}, {1, 1});
        expect("r...r/.r.r./.....");
        author.click("mirror");
        author.click("rectangleTool");
        author.takeUp(Brick::Steel);
        author.draw({2, 4}, {1, 2});
        expect("r...r/.r===/..===");
        author.draw({1, 3}, {2, 3}, Qt::RightButton);
        expect("r...r/.r=.=/..=.=");
        author.click("fillTool");
        author.click("pickTool");
        author.draw({0, 0}, {0, 0});
        QCOMPARE(author.reads("brushName"), u"Red brick");
        author.draw({2, 0}, {2, 0});
        expect("r...r/rr=.=/rr=.=");
        author.draw({2, 0}, {2, 0}); // changes nothing, and so is no step

        for (qsizetype step = steps.size() - 2; step >= 0; --step) {
            author.click("undo");
            QCOMPARE(author.rows(), steps[step]);
        }
        QVERIFY(!author.find("undo").isEnabled() && !author.arcade().packDocument().hasUnsavedWork());
        author.click("redo");
        author.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(author.rows(), steps[2]);
    }

    void theKeyboardDrawsToo()
    {
        Author author({"..../...."});
        author.hold(Qt::Key_Space);
        author.press(Qt::Key_Right);
        author.press(Qt::Key_Down);
        author.release(Qt::Key_Space);
        author.press(Qt::Key_Up);
        author.press(Qt::Key_Delete);
        QCOMPARE(author.rows(), "r.../.r..");

        author.hold(Qt::Key_Space);
        author.press(Qt::Key_Z, Qt::ControlModifier); // in mid-stroke
        author.release(Qt::Key_Space);
        QCOMPARE(author.rows(), "rr../.r..");
    }

    void levelsAreArrangedAndDescribed()
    {
        Author author({"r", "g", "b"});
        const auto &strip = author.find<PictureGrid>("thumbnails");
        author.drag(*strip.viewport(), strip.tileRect(0).center(), strip.tileRect(2).center());
        for (const char *button : {"moveEarlier", "duplicateLevel", "addLevel", "moveLater"})
            author.click(button);
        author.clickRow("thumbnails", 1);
        author.click("deleteLevel");
        author.click("settingsTab");
        author.step("columns", 2);
        author.step("rows", 1);
        author.clickRow("backdrops", 2);
        author.click("levelTitle");
        author.type(u"<b>Tom & Jo "_s);
        QCOMPARE(author.reads("levelTitle"), u"<b>Tom & Jo ");
        author.click("levelAuthor");
        author.type(u"ピップ"_s);
        author.click("dropsTab");
        author.step("scatter", 2);
        QCOMPARE(writePack(author.draft().pack()),
                 "Ratcade pack 1\ntitle: Given\nauthor: ピップ\n\nlevel:\nauthor:\nbackdrop: pantry\nbricks:\ng\n\n"
                 "level: <b>Tom & Jo\nbackdrop: garden\nbricks:\nr..\n...\nscatter: points-100 2\n\nlevel:\nauthor:\n"
                 "backdrop: garden\nbricks:\nb\n\nlevel:\nauthor:\nbackdrop: sewer\nbricks:\n.\n");

        QHelpEvent hover(QEvent::ToolTip, strip.tileRect(1).center(), {});
        QCoreApplication::sendEvent(strip.viewport(), &hover);
        QVERIFY(QToolTip::text().contains(u"&lt;b&gt;Tom &amp; Jo"));
        for (int count = 0; count < 3; ++count)
            author.click("undo");
        QCOMPARE(author.draft().level().title, QString());
        QCOMPARE(author.draft().level().backdrop, Backdrop::Garden);
    }

    void aSmallerGridErasesNothing()
    {
        Author author({"r.g../...../...../...../drop: glue 1,3"});
        author.click("settingsTab");
        author.step("columns", -2);
        QVERIFY(!author.reads("editorStatus").contains(u"cut off"));
        author.step("columns", -2);
        QVERIFY(author.reads("editorStatus").startsWith(u"A smaller grid would cut off"));
        QCOMPARE(author.reads("columns"), u"3");
        author.step("columns", 1);
        QCOMPARE(author.rows(), "r.g./..../..../....");

        author.step("rows", 1);
        author.enter(u"1"_s);
        QCOMPARE(author.reads("rows"), u"3"); // the drop counts too
        QVERIFY(author.reads("editorStatus").startsWith(u"A smaller grid would cut off"));
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.type(u"2"_s);
        author.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(author.arcade().packDocument().savedPack()->levels[0].at(2, 0).drop, PowerUp::Glue);
    }

    void theTabsHaveWordsAndTheBackdropOnShowIsMarked()
    {
        Author author({"r", "g"});
        QCOMPARE(QStringList({author.reads("bricksTab"), author.reads("dropsTab"), author.reads("settingsTab")}),
                 QStringList({u"Bricks"_s, u"Drops"_s, u"Level"_s}));
        author.click("settingsTab");
        author.clickRow("thumbnails", 1);
        QCOMPARE(author.find<PictureGrid>("backdrops").currentIndex().data().toString(), u"Pantry");
    }

    void everyCopyAndNewPackGetsATitleOfItsOwn()
    {
        Author author;
        for (const char *button : {"savePack", "leaveEditor", "makeLevels"})
            author.click(button);
        QCOMPARE(author.reads("packTitleEdit"), u"My levels (2)");
        for (const QString &title : {u"The Great Rat Run (copy)"_s, u"The Great Rat Run (copy 2)"_s}) {
            author.click("leaveEditor");
            author.clickRow("packList", 0);
            author.click("editPack");
            QCOMPARE(author.reads("packTitleEdit"), title);
            QVERIFY(!author.arcade().packDocument().hasUnsavedWork());
            author.click("savePack");
        }
        author.click("duplicateLevel");
        QCOMPARE(author.draft().level().title, u"First Crumbs (copy)");
    }

    void aCopyOfAHandWrittenPackWithTheLongestTitleDiffers()
    {
        Author author;
        const QByteArray title = "%1 %2 " + QByteArray(Pack::MaxTextLength - 6, 'x');
        QVERIFY(QDir(author.folder()).mkpath(u"packs"_s));
        writeFile(author.pathOf("packs/mine"), "# mine\nRatcade pack 1\ntitle: " + title + "\nlevel:\nbricks:\nr");
        author.restart();
        author.choose("editorAction");
        author.dropFile(author.pathOf("packs/mine"));
        QCOMPARE(author.reads("packTitleEdit").toUtf8(), title.chopped(7) + " (copy)");
    }

    void aPacksWarningIsShownAsPlainText()
    {
        Player player({.tab = Tab::Breakout});
        const QString warning = u"Line 12: “[<b>leve3]” does not name a level, so its bricks are left out."_s;
        player.dropFile(sourcePath(u"tests/fixtures/packs/mistyped.levelset"_s));
        QCOMPARE(player.reads("packWarning"), warning);
        QCOMPARE(player.find<QLabel>("packWarning").textFormat(), Qt::PlainText);
        player.click("editPack");
        QCOMPARE(player.reads("editorStatus"), warning);
        player.click("leaveEditor");
        player.clickRow("packList", 0);
        QVERIFY(!player.sees("packWarning"));
    }

    void testPlayTouchesNoScoreSaveOrWallet()
    {
        Author author({"r", "********/********"});
        author.arcade().wallet().deposit(Money{1});
        const save::SaveData before = author.saved();
        author.clickRow("thumbnails", 1);
        author.click("testPlay");
        author.playArcade(author.breakoutModes().trial);
        QCOMPARE(author.breakoutModes().trial.phase(), Match::Phase::Won);
        QCOMPARE(author.reads("levels"), u"Back to the editor");
        author.click("levels");
        QVERIFY(author.sees("levelCanvas"));
        QCOMPARE(author.draft().current(), 1);
        QVERIFY(author.saved() == before && author.breakoutModes().records.all().isEmpty());
        QCOMPARE(author.arcade().wallet().balance(), before.money);
    }

    void warnsOfLevelsThatCannotBePlayed()
    {
        Author author({"rr/==", "=?"});
        author.draw({0, 1}, {0, 1}, Qt::RightButton);
        QCOMPARE(author.reads("editorStatus"), u"1 marked brick cannot be reached by a plain ball.");
        author.draw({1, 1}, {1, 1}, Qt::RightButton);
        QVERIFY(author.reads("editorStatus").startsWith(u"Drag over the field"));
        author.clickRow("thumbnails", 1);
        QVERIFY(author.reads("editorStatus").contains(u"would skip this level"));
        QVERIFY(!author.find("checkLevel").isEnabled());
    }

    void theRobotAnswersAndCanBeStopped()
    {
        Author author({"********", QByteArray(40, '9').append('/').repeated(40)});
        author.click("checkLevel");
        QTRY_VERIFY(author.reads("editorStatus").startsWith(u"Yes! The robot cleared it"));

        author.clickRow("thumbnails", 1);
        author.click("checkLevel");
        QCOMPARE(author.reads("checkLevel"), u"Stop the robot");
        author.click("checkLevel");
        QVERIFY(!isTimerRunningIn(*author.find("checkLevel").parent()));
        author.click("checkLevel");
        author.draw({0, 0}, {0, 0}); // the window is alive, and the question is now another
        QCOMPARE(author.reads("checkLevel"), u"Can it be cleared?");
    }

    void theRobotTellsOfSealedBricks()
    {
        Author author({"r/X"});
        const QString sealed = u" 1 marked brick cannot be reached by a plain ball."_s;
        author.click("checkLevel");
        QTRY_COMPARE(author.reads("editorStatus"), u"Only with a rat’s help."_s + sealed);

        writeFile(author.pathOf("Blast"), packText({"r=/=*"}));
        author.dropFile(author.pathOf("Blast"));
        author.click("checkLevel");
        QTRY_COMPARE(author.reads("editorStatus"), u"Only with a drop or a blast."_s + sealed);
    }

    void theCampaignOpensAsACopy()
    {
        Player player({.tab = Tab::Breakout, .system = QLocale(u"de_DE"_s)});
        for (const char *button : {"levels", "editPack", "savePack", "leaveEditor"})
            player.click(button);
        const QList<PackPointer> &packs = player.arcade().breakoutModes().library.packs();
        QCOMPARE(packs.size(), 2);
        QCOMPARE(packs[1]->levels[0].title, u"Erste Krümel");
        QCOMPARE(packs[1]->id, fingerprintOf(packs[0]->levels));
    }

    void aDeletedPackLeavesTheGameButNotTheDisk()
    {
        Author author({"r"});
        for (const char *button : {"savePack", "leaveEditor", "editPack"})
            author.click(button);
        author.chooseFromFileMenu("deletePackAction");
        author.click("deletePackAccept");
        QCOMPARE(author.draft().level().brickCount(), 0);
        author.click("leaveEditor");
        QCOMPARE(author.reads("packTitle"), u"The Great Rat Run");
        QCOMPARE(author.breakoutModes().library.packs().size(), 1);
        QVERIFY(readFile(author.pathOf("packs/deleted/Given-1.ratpack")).endsWith("bricks:\nr\n"));
    }

    void aGameOnAnOwnPackOutlivesAnEdit()
    {
        Author author({"r.", "g."});
        for (const char *button : {"savePack", "leaveEditor", "playPack", "canvas", "pause", "levels", "editPack"})
            author.click(button);
        author.draw({0, 1}, {0, 1});
        author.click("savePack");
        author.restart();
        QVERIFY(author.breakoutModes().run.hasGame() && !author.breakoutModes().strandedRun);
    }

    void reopeningThePackBeingEditedShowsWhatWasJustSaved()
    {
        Author author({".."});
        author.click("savePack");
        const QString path = author.arcade().packDocument().savedPack()->path;
        author.draw({0, 1}, {0, 1});
        author.dropFile(path);
        author.click("unsavedAccept");
        QCOMPARE(author.rows(), ".r");
        QCOMPARE(author.reads("savePack"), u"Saved");
    }

    void theKeysNeverStrayIntoHarm()
    {
        Author author({"rrr", "g"});
        author.click("moveLater");
        author.press(Qt::Key_Space);
        QCOMPARE(author.draft().levelCount(), 2);

        author.click("settingsTab");
        author.step("columns", 2);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.rows(), "rrr");
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.type(u"4"_s);
        author.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(rowsOf(author.arcade().packDocument().savedPack()->levels[1]), "rrr.");
    }

    void closingAsksAboutUnsavedWork()
    {
        Author author({".."});
        author.draw({0, 0}, {0, 0});
        author.openTab(Tab::Pet);
        QVERIFY(!author.window().close());
        author.press(Qt::Key_Escape);
        QVERIFY(author.window().isVisible() && !author.sees("unsavedText"));
        author.press(Qt::Key_N, Qt::ControlModifier);
        author.click("unsavedDecline");
        QCOMPARE(author.rows(), "r.");

        QVERIFY(!author.window().close());
        author.openTab(Tab::Rps); // which withdraws the question
        author.openTab(Tab::Breakout);
        QVERIFY(!author.sees("unsavedText"));
        QVERIFY(!author.window().close());
        author.click("unsavedAlternative");
        QVERIFY(!author.window().isVisible());
        author.restart();
        QVERIFY(!author.arcade().packDocument().hasUnsavedWork());
    }

    void workOutlivesACrash()
    {
        Author author({".."});
        author.draw({0, 1}, {0, 1});
        author.restart(); // without an answer to the question
        author.openTab(Tab::Breakout);
        QCOMPARE(author.rows(), ".r");
        QVERIFY(author.reads("editorStatus").contains(u"Here is your work again"));
    }

    void aFailedSaveSaysWhyAndStays()
    {
        Author author({".."});
        writeFile(author.pathOf("packs"), "a file where the folder should be");
        author.draw({0, 1}, {0, 1});
        author.click("leaveEditor");
        author.click("unsavedAccept");
        QVERIFY(author.reads("editorStatus").contains(u"Given-1.ratpack could not be written ("));
        QCOMPARE(author.rows(), ".r");
        QVERIFY(QFile::remove(author.pathOf("packs")));
        author.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(author.reads("savePack"), u"Saved");
    }
};

RATCADE_TEST_MAIN(TestEditorPage)
#include "tst_editor_page.moc"
