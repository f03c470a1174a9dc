#include "model/breakout/arcade/bot_check.h"
#include "model/editor/areas.h"
#include "model/editor/toolbox.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;

namespace {

Level levelFrom(const QByteArray &rows)
{
    return packFrom(packText({rows}))->levels.first();
}

Level drawn(const QByteArray &rows, Brush brush, Shape shape, const QList<Cell> &path,
            Symmetry symmetry = Symmetry::None)
{
    Stroke stroke(levelFrom(rows), brush, shape, symmetry, path.first());
    for (const Cell cell : path.sliced(1))
        stroke.moveTo(cell);
    return stroke.result();
}

BotCheck &playedOut(BotCheck &botCheck)
{
    while (!botCheck.isOver())
        botCheck.step();
    return botCheck;
}

const Brush Red = Brush::of(Brick::Red);

} // namespace

class TestDrawing : public QObject
{
    Q_OBJECT

private slots:
    void thePenLeavesNoGapsAndStopsAtTheEdge()
    {
        QCOMPARE(rowsOf(drawn("..../..../....", Red, Shape::Freehand, {{0, 0}, {2, 2}, {2, 99}})), "r.../.r../..rr");
    }

    void aRectangleShrinksAgain()
    {
        QCOMPARE(rowsOf(drawn("b.../..../....", Red, Shape::Rectangle, {{2, 3}, {-5, -5}, {1, 2}})), "b.../..rr/..rr");
    }

    void aFillKeepsToItsAreaAndCrossesNoCorner()
    {
        QCOMPARE(rowsOf(drawn("..b./.b../b...", Red, Shape::Fill, {{0, 0}, {2, 3}})), "rrb./rb../b...");
        QCOMPARE(rowsOf(drawn("bbg/b.b/drop: glue 2,1", Brush::eraser(), Shape::Fill, {{0, 0}})), "..g/..b");
    }

    void theMirrorDrawsBothSides()
    {
        QCOMPARE(rowsOf(drawn("...../.....", Red, Shape::Freehand, {{0, 0}, {0, 1}, {1, 2}}, Symmetry::LeftRight)),
                 "rr.rr/..r..");
    }

    void bricksAndDropsAreTwoLayers()
    {
        const QByteArray rows = "b/drop: glue 1,1";
        const auto slotAfter = [&](Brush brush) { return drawn(rows, brush, Shape::Freehand, {{0, 0}}).at(0, 0); };
        QCOMPARE(slotAfter(Red), (Slot{Brick::Red, PowerUp::Glue}));
        QCOMPARE(slotAfter(Brush::of(PowerUp::Gun)), (Slot{Brick::Blue, PowerUp::Gun}));
        QCOMPARE(slotAfter({.layer = Brush::Layer::Drops}), Slot{Brick::Blue});
        QCOMPARE(slotAfter(Brush::eraser()), Slot{});
    }

    void pickingReturnsToTheToolBefore()
    {
        Toolbox toolbox;
        toolbox.setTool(Tool::Fill);
        toolbox.setTool(Tool::Pick);
        toolbox.pick({});
        QCOMPARE(toolbox.tool(), Tool::Pick);
        toolbox.pick({Brick::Bomb, PowerUp::Gun});
        QCOMPARE(toolbox.tool(), Tool::Fill);
        QCOMPARE(toolbox.brush(), Brush::of(Brick::Bomb));
        toolbox.setBrush(Brush::of(PowerUp::Glue));
        toolbox.pick({Brick::Bomb, PowerUp::Gun});
        QCOMPARE(toolbox.brush(), Brush::of(PowerUp::Gun));
    }

    void findsSealedBricks()
    {
        QCOMPARE(sealedBricks(levelFrom("r=r/=.r")), (QList<Cell>{{0, 0}}));
        QCOMPARE(sealedBricks(levelFrom("r?3/O@X")), (QList<Cell>{{0, 0}, {0, 2}}));
        QCOMPARE(sealedBricks(levelFrom("rrr/=3=")), QList<Cell>());
    }

    void theBotTellsHowALevelFell()
    {
        BotCheck easy(packFrom(packText({"********"})), 0, Difficulty::Normal, Seed{1});
        QVERIFY(playedOut(easy).isCleared() && !easy.wasHelped() && easy.games() == 1);
        BotCheck sealed(packFrom(packText({"r/X"})), 0, Difficulty::Normal, Seed{1});
        QVERIFY(playedOut(sealed).isCleared() && sealed.wasHelped());
        const QByteArray deadly = QByteArray(40, '*').append('/').repeated(20) + "scatter: lose-life 800";
        BotCheck cruel(packFrom(packText({QByteArray(40, 'r') + '/' + QByteArray(40, 'X') + '/' + deadly})), 0,
                       Difficulty::Normal, Seed{1});
        QVERIFY(playedOut(cruel).isCleared());
        QCOMPARE(cruel.game().difficulty(), Difficulty::Easy);
    }
};

RATCADE_TEST_MAIN(TestDrawing)
#include "tst_drawing.moc"
