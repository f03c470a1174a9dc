#include "tests/support/author.h"
#include "tests/support/test_main.h"

#include <QListView>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

struct Builder : Author
{
    using Author::Author;

    QByteArray shown() const { return rowsAndPartsOf(draft().level()); }
    LevelCanvas &canvas() const { return find<LevelCanvas>("levelCanvas"); }
    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton) const
    {
        clickAt(canvas(), canvas().centreOf(cell), button);
    }

    void takeUpPart(PartKind kind, Boss boss = Boss::Toaster) const
    {
        click("partsTab");
        clickRow("partPalette", 1 + static_cast<int>(kind) + static_cast<int>(boss));
    }
};

} // namespace

/// Selecting and placing parts.
class TestEditorTools : public QObject
{
    Q_OBJECT

private slots:
    void theMouseAloneMovesCopiesAndMirrors()
    {
        Builder builder({"rg../..../part: moth 1,1 2,1", "..../...."});
        builder.click("selectTool");
        QVERIFY(!builder.find("copySelection").isEnabled());
        QCOMPARE(builder.find("copySelection").accessibleDescription(), u"Nothing is selected.");
        QCOMPARE(builder.find("pasteSelection").accessibleDescription(), u"Copy something first.");
        builder.draw({0, 0}, {0, 1});
        QCOMPARE(builder.reads("selectionSize"), u"The selection is 2 × 1.");
        builder.draw({0, 0}, {1, 1});
        QCOMPARE(builder.shown(), "..../.rg./moth 2,2 3,2");
        builder.click("mirrorLeftRight");
        builder.click("cutSelection");
        QCOMPARE(builder.shown(), "..../....");

        builder.clickRow("thumbnails", 1);
        builder.clickCell({1, 3});
        builder.click("pasteSelection");
        QCOMPARE(builder.shown(), "..../..gr/moth 4,2 3,2");
        builder.click("selectAll");
        builder.click("mirrorTopBottom");
        QCOMPARE(builder.shown(), "..gr/..../moth 4,1 3,1");
        builder.click("deleteSelection");
        for (int step = 0; step < 6; ++step)
            builder.click("undo");
        QCOMPARE(builder.shown(), "rg../..../moth 1,1 2,1");
        QVERIFY(!builder.find("undo").isEnabled());
    }

    void theKeyboardAloneDoesTheSame()
    {
        Builder builder({"rg../...."});
        builder.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(builder.sees("selectAll"));
        builder.press(Qt::Key_C, Qt::ControlModifier);
        builder.press(Qt::Key_V, Qt::ControlModifier);
        builder.press(Qt::Key_Down, Qt::ControlModifier);
        builder.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(builder.shown(), "rg../gr..");
        builder.hold(Qt::Key_Space);
        builder.press(Qt::Key_Right);
        builder.release(Qt::Key_Space);
        QCOMPARE(builder.shown(), "rg../.gr.");
        builder.press(Qt::Key_Escape);
        builder.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(builder.shown(), ".gr./rg..");
        builder.press(Qt::Key_A, Qt::ControlModifier);
        builder.press(Qt::Key_X, Qt::ControlModifier);
        builder.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(builder.shown(), ".gr./rg..");
        builder.press(Qt::Key_Delete);
        QCOMPARE(builder.shown(), "..../....");
    }

    void aTextFieldKeepsItsOwnClipboardKeys()
    {
        Builder builder({"rg"});
        builder.click("packTitleEdit");
        builder.press(Qt::Key_A, Qt::ControlModifier);
        builder.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(builder.reads("packTitleEdit"), u"");
        QCOMPARE(builder.shown(), "rg");
    }

    void eachTabLeadsBackToDrawing()
    {
        Builder builder({".."});
        for (const char *tab : {"settingsTab", "partsTab", "bricksTab", "bricksTab"}) {
            builder.click("selectTool");
            QVERIFY(builder.sees("selectAll"));
            builder.click(tab);
            QVERIFY(!builder.sees("selectAll") && builder.find<QAbstractButton>("penTool").isChecked());
        }
    }

    void theTabKeyReachesTheTabsAndTheButtonsWhileSelecting()
    {
        Builder builder({"r."});
        builder.press(Qt::Key_A, Qt::ControlModifier);
        QStringList reached;
        for (int step = 0; step < 12; ++step) {
            builder.press(Qt::Key_Tab);
            reached.append(QApplication::focusWidget()->objectName());
        }
        QVERIFY(reached.contains(u"bricksTab") && reached.contains(u"copySelection"));
    }

    void partsArePlacedByADragOrTwoClicks()
    {
        Builder builder({"r.../...."});
        builder.takeUp(Brick::Blue);
        builder.takeUpPart(PartKind::Shuttle);
        builder.draw({0, 0}, {0, 3});
        builder.takeUpPart(PartKind::Portal);
        builder.clickCell({1, 0});
        builder.clickCell({1, 2});
        builder.takeUpPart(PartKind::Cheese);
        builder.clickCell({1, 3});
        QCOMPARE(builder.shown(), "r.../..../shuttle b 1,1 4,1/portal 1,2 3,2/cheese 4,2");
        builder.clickCell({0, 0}, Qt::RightButton);
        builder.clickCell({1, 2}, Qt::RightButton);
        QCOMPARE(builder.shown(), "r.../..../cheese 4,2");
        builder.click("undo");
        QCOMPARE(builder.draft().level().parts.size(), 2);
    }

    void twoKeyPressesPlaceAPartAndEscapeGivesItUp()
    {
        Builder builder({"..."});
        builder.takeUpPart(PartKind::Beetle);
        builder.clickCell({0, 0});
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
            builder.press(key);
        QCOMPARE(builder.shown(), ".../beetle 2,1 3,1");
        builder.press(Qt::Key_Delete);
        QCOMPARE(builder.shown(), "...");
    }

    void aLimitIsNamedAsItIsMet()
    {
        Builder builder({"../part: boss cat 1,1 2,1" + "/part: cheese 1,1"_ba.repeated(Level::MaxParts - 1)});
        builder.takeUpPart(PartKind::Boss, Boss::Saucer);
        QCOMPARE(builder.reads("brushName"), u"The Cheese Snatcher");
        builder.clickCell({0, 0});
        QCOMPARE(builder.reads("editorStatus"), u"A level can have only one boss.");
        builder.takeUpPart(PartKind::Moth);
        builder.draw({0, 0}, {0, 1});
        QVERIFY(builder.reads("editorStatus").startsWith(u"A level can have at most 40 part"));
        QVERIFY(!builder.find("undo").isEnabled());
    }

    void partsMoveOnlyWhileThereIsSomethingToSee()
    {
        Builder builder({"..../part: shuttle r 1,1 4,1", "r"});
        const QImage before = builder.canvas().grab().toImage();
        builder.watch(0.5);
        QVERIFY(builder.canvas().grab().toImage() != before);
        builder.settings().setMotionReduced(true);
        QVERIFY(!isTimerRunningIn(builder.canvas()));
        builder.settings().setMotionReduced(false);
        QVERIFY(isTimerRunningIn(builder.canvas()));
        builder.openTab(Tab::Rps);
        QVERIFY(!isTimerRunningIn(builder.canvas()));
        builder.openTab(Tab::Breakout);
        QVERIFY(isTimerRunningIn(builder.canvas()));
        builder.clickRow("thumbnails", 1);
        QVERIFY(!isTimerRunningIn(builder.canvas()));
    }

    void aParTimeIsOneUndoStepAndTheExportTellsOfItsLoss()
    {
        Builder builder({"r"});
        builder.click("settingsTab");
        builder.step("par", 3);
        QCOMPARE(builder.draft().level().par, 3);
        builder.chooseFromFileMenu("exportLBreakoutAction");
        const QAbstractItemModel &losses = *builder.find<QListView>("exportLosses").model();
        QCOMPARE(losses.match(losses.index(0, 0), Qt::DisplayRole, u"Parts and par times"_s).size(), 1);
        builder.click("exportCancel");
        builder.click("undo");
        QCOMPARE(builder.draft().level().par, 0);
    }
};

RATCADE_TEST_MAIN(TestEditorTools)
#include "tst_editor_tools.moc"
