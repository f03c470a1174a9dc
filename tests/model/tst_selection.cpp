#include "model/editor/selection.h"
#include "model/levels/pack_writer.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// The editor without its window.
struct Desk
{
    explicit Desk(const QByteArrayList &levels)
    {
        draft.open(*packFrom(packText(levels)));
        QObject::connect(&selection, &Selection::edited, &draft, [this](const Level &level) { record(level); });
        QObject::connect(&selection, &Selection::refused, &draft, [this](Refusal why) { refusals.append(why); });
    }

    void record(const Level &level) { inverses.append(draft.apply(draft.replaceLevel(level))); }
    void undo() { draft.apply(inverses.takeLast()); }
    QByteArray shown() const { return rowsAndPartsOf(draft.level()); }

    void drag(Cell from, Cell to)
    {
        selection.beginDrag(from);
        selection.dragTo(to);
        selection.endDrag();
    }

    Draft draft;
    Toolbox toolbox;
    Selection selection{draft, toolbox};
    QList<Edit> inverses;
    QList<Refusal> refusals;
};

Cell randomCell(Random &random)
{
    return {random.between(-1, 8), random.between(-1, 8)};
}

void drawAtRandom(Desk &desk, Random &random)
{
    const std::array brushes{Brush::of(random.pick(Bricks).id), Brush::of(random.pick(PowerUps).id),
                             Brush::of(random.pick(PartKinds).id), Brush::of(random.pick(BossKeys).id),
                             Brush::eraser()};
    desk.toolbox.setBrush(random.pick(brushes));
    desk.toolbox.setSymmetry(random.pick(std::array{Symmetry::None, Symmetry::LeftRight}));
    Stroke stroke = desk.toolbox.beginStroke(desk.draft.level(), desk.toolbox.brush(), randomCell(random));
    stroke.moveTo(randomCell(random));
    if (!stroke.refusal())
        desk.record(stroke.result());
}

void actAtRandom(Desk &desk, Random &random)
{
    Selection &selection = desk.selection;
    const Cell one = randomCell(random);
    const Cell other = randomCell(random);
    const QList<std::function<void()>> actions{
        [&] { drawAtRandom(desk, random); },
        [&] { drawAtRandom(desk, random); },
        [&] { desk.drag(one, other); },
        [&] { selection.extend(one, other); },
        [&] { selection.selectAll(); },
        [&] { selection.copy(); },
        [&] { random.chance(0.2) ? selection.cut() : selection.paste(); },
        [&] { selection.moveBy(pointOf(one) - pointOf(other)); },
        [&] {
            selection.mirror(random.pick(std::array{Qt::Horizontal, Qt::Vertical}));
        },
        [&] { desk.draft.select(random.between(0, 1)); },
        [&] {
            desk.inverses.append(desk.draft.apply(desk.draft.resizeLevel({one.column, one.row})));
        }};
    random.pick(actions)();
}

} // namespace

class TestSelection : public QObject
{
    Q_OBJECT

private slots:
    void bricksDropsAndWholePartsMoveTogether()
    {
        Desk desk({"rg../..../drop: glue 2,1/part: moth 1,1 2,1/part: portal 1,1 4,2"});
        desk.drag({0, 1}, {0, 0});
        QCOMPARE(desk.toolbox.tool(), Tool::Select);
        QVERIFY(desk.inverses.isEmpty());
        desk.drag({0, 0}, {1, 1});
        QCOMPARE(desk.shown(), "..../.rg./portal 1,1 4,2/moth 2,2 3,2");
        QCOMPARE(desk.draft.level().at(1, 2).drop, PowerUp::Glue);
        QCOMPARE(desk.inverses.size(), 1);
    }

    void aMoveStopsAtTheEdgeAndUncoversWhatItPassed()
    {
        Desk desk({"rgb."});
        desk.selection.select({0, 0}, {0, 0});
        desk.selection.moveBy({1, 0});
        QCOMPARE(desk.shown(), ".rb.");
        desk.selection.moveBy({9, 9});
        QCOMPARE(desk.shown(), ".gbr");
        desk.selection.moveBy({1, 0});
        QCOMPARE(desk.inverses.size(), 2);
    }

    void aDragThatComesBackOrIsCancelledIsNoEdit()
    {
        Desk desk({"r../part: cheese 1,1/part: cheese 3,1"});
        desk.selection.select({0, 0}, {0, 0});
        desk.selection.beginDrag({0, 0});
        desk.selection.dragTo({0, 1});
        QCOMPARE(rowsOf(desk.selection.result()), ".r.");
        desk.selection.dragTo({0, 0});
        desk.selection.endDrag();
        desk.selection.beginDrag({0, 0});
        desk.selection.dragTo({0, 2});
        desk.selection.cancelDrag();
        QCOMPARE(desk.selection.area(), QRect(0, 0, 1, 1));
        QVERIFY(desk.inverses.isEmpty());
    }

    void aPasteFloatsOverItsOriginal()
    {
        Desk desk({"rg.."});
        desk.selection.select({0, 0}, {0, 1});
        desk.selection.copy();
        desk.selection.paste();
        desk.selection.mirror(Qt::Horizontal);
        desk.drag({0, 0}, {0, 2});
        QCOMPARE(desk.shown(), "rggr");
        desk.selection.erase();
        QCOMPARE(desk.shown(), "rg..");
    }

    void aPasteIsKeptInsideAnotherLevelOrRefused()
    {
        Desk desk({"r.g../...../part: wind 1,1 3,1", "bbbb", "bb"});
        desk.selection.selectAll();
        desk.selection.cut();
        QCOMPARE(desk.shown(), "...../.....");
        desk.draft.select(1);
        desk.drag({0, 3}, {0, 3});
        desk.selection.paste();
        QCOMPARE(desk.shown(), "rbgb/wind 1,1 3,1");
        desk.draft.select(2);
        desk.selection.paste();
        QCOMPARE(desk.shown(), "bb");
        QCOMPARE(desk.refusals, {Refusal::LargerThanGrid});
    }

    void aPasteMeetsTheLimitsOnParts()
    {
        Desk desk({"../part: boss cat 1,1 2,1", ".." + "/part: cheese 1,1"_ba.repeated(Level::MaxParts)});
        desk.selection.selectAll();
        desk.selection.copy();
        desk.selection.paste();
        desk.draft.select(1);
        desk.selection.paste();
        QCOMPARE(desk.refusals, QList({Refusal::SecondBoss, Refusal::TooManyParts}));
        QVERIFY(desk.inverses.isEmpty());
    }

    void theWholeLevelIsMirroredIfNothingIsSelected()
    {
        Desk desk({"rg./.../part: wind 1,1 2,2/part: cheese 1,1"});
        desk.selection.mirror(Qt::Horizontal);
        QCOMPARE(desk.shown(), ".gr/.../wind 3,1 2,2/cheese 3,1");
        desk.selection.mirror(Qt::Vertical);
        QCOMPARE(desk.shown(), ".../.gr/wind 3,2 2,1/cheese 3,2");
        QVERIFY(desk.selection.isEmpty());
    }

    void aMirroredRingTurnsTheOtherWay()
    {
        Desk desk({".../part: ring r 2,1 3,1"});
        desk.selection.mirror(Qt::Vertical);
        QCOMPARE(desk.shown(), ".../ring r 2,1 1,1");
        desk.selection.mirror(Qt::Horizontal);
        QCOMPARE(desk.shown(), ".../ring r 2,1 3,1");
    }

    void anotherToolLevelOrEditEndsIt()
    {
        Desk desk({"r.", "r."});
        const QList<std::function<void()>> endings{[&] { desk.toolbox.setBrush(Brush::eraser()); },
                                                   [&] { desk.draft.select(1); },
                                                   [&] {
                                                       desk.selection.mirror(Qt::Horizontal);
                                                       desk.undo();
                                                   }};
        for (const auto &end : endings) {
            desk.selection.selectAll();
            end();
            QVERIFY(desk.selection.isEmpty());
        }
    }

    void randomEditsReadBackEqualAndUndoExactly()
    {
        Random random(Seed{1});
        for (int round = 0; round < 20; ++round) {
            Desk desk({"rr../.gg./....", "......./...b.../......./......./......."});
            QList<QList<Level>> before;
            for (int step = 0; step < 100; ++step) {
                const QList<Level> levels = desk.draft.pack().levels;
                actAtRandom(desk, random);
                QVERIFY(desk.inverses.size() <= before.size() + 1);
                before.resize(desk.inverses.size(), levels);
                QCOMPARE(packFrom(writePack(desk.draft.pack()))->levels, desk.draft.pack().levels);
            }
            while (!before.isEmpty()) {
                desk.undo();
                QCOMPARE(desk.draft.pack().levels, before.takeLast());
            }
        }
    }
};

RATCADE_TEST_MAIN(TestSelection)
#include "tst_selection.moc"
