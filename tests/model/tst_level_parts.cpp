#include "model/editor/areas.h"
#include "model/editor/dead_ends.h"
#include "model/editor/pack_document.h"
#include "model/editor/toolbox.h"
#include "model/levels/pack_writer.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::editor;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Level levelFrom(const QByteArray &text)
{
    return packFrom(packText({text}))->levels.constFirst();
}

Stroke dragged(const Toolbox &toolbox, const Level &level, Cell from, Cell to)
{
    Stroke stroke = toolbox.beginStroke(level, toolbox.brush(), from);
    stroke.moveTo(to);
    return stroke;
}

/// Every kind of part and every boss, placed with the editor's tools.
Pack packOfAllParts()
{
    Draft draft;
    Toolbox toolbox;
    const auto draw = [&](const Brush &brush, Cell from, Cell to) {
        toolbox.setBrush(brush);
        draft.apply(draft.replaceLevel(dragged(toolbox, draft.level(), from, to).result()));
    };
    draft.apply(draft.renamePack(u"All parts"_s));
    draft.apply(draft.resizeLevel({14, 12}));
    draw(Brush::of(Brick::Tough2), {0, 0}, {0, 13});
    for (int row = 2; const PartInfo &info : PartKinds) {
        draw(Brush::of(info.id), {row, row}, {row, row + 2});
        ++row;
    }
    Level timed = draft.level();
    timed.par = 90;
    draft.apply(draft.replaceLevel(timed));
    for (const auto &boss : BossKeys) {
        draft.apply(draft.addLevel());
        draw(Brush::of(boss.id), {3, 3}, {3, 10});
    }
    return draft.pack();
}

} // namespace

/// Parts in the editor, in its files and in its exports.
class TestLevelParts : public QObject
{
    Q_OBJECT

private slots:
    void movingPartsAreOfTheLastBrickThatCanMove()
    {
        Toolbox toolbox;
        const auto shuttleAfter = [&toolbox](Brick brick) {
            toolbox.setBrush(Brush::of(brick));
            toolbox.setBrush(Brush::of(PartKind::Shuttle));
            return rowsAndPartsOf(dragged(toolbox, levelFrom("..."), {0, 2}, {0, 0}).result());
        };
        QCOMPARE(shuttleAfter(Brick::Steel), ".../shuttle = 3,1 1,1");
        QCOMPARE(shuttleAfter(Brick::Bomb), ".../shuttle r 3,1 1,1");
        toolbox.pick(levelFrom("../part: ring b 1,1 2,1"), {0, 1});
        QCOMPARE(toolbox.brush(), Brush::of(PartKind::Ring));
        QCOMPARE(toolbox.movingBrick(), Brick::Blue);
    }

    void theMirrorGivesAPartATwinButNotABoss()
    {
        Toolbox toolbox;
        toolbox.setSymmetry(Symmetry::LeftRight);
        const auto placed = [&toolbox](const Brush &brush, Cell to) {
            toolbox.setBrush(brush);
            return rowsAndPartsOf(dragged(toolbox, levelFrom("...."), {0, 0}, to).result());
        };
        QCOMPARE(placed(Brush::of(PartKind::Moth), {0, 1}), "..../moth 1,1 2,1/moth 4,1 3,1");
        QCOMPARE(placed(Brush::of(PartKind::Portal), {0, 3}), "..../portal 1,1 4,1");
        QCOMPARE(placed(Brush::of(Boss::Cat), {0, 1}), "..../boss cat 1,1 2,1");
    }

    void aStrokeMeetsTheLimits()
    {
        Toolbox toolbox;
        const auto refusal = [&toolbox](const Brush &brush, const QByteArray &level) {
            toolbox.setBrush(brush);
            return dragged(toolbox, levelFrom(level), {}, {}).refusal();
        };
        const QByteArray cheese = "/part: cheese 1,1";
        QCOMPARE(refusal(Brush::of(Boss::Wasp), "./part: boss cat 1,1 1,1"), Refusal::SecondBoss);
        QCOMPARE(refusal(Brush::of(PartKind::Moth), '.' + cheese.repeated(Level::MaxParts)), Refusal::TooManyParts);
        QCOMPARE(refusal(Brush::of(PartKind::Moth), '.' + cheese.repeated(Level::MaxParts - 1)), std::nullopt);
        QCOMPARE(refusal(Brush::of(PartKind::Portal), "."), Refusal::SameCell);
    }

    void eitherEndErasesAPart()
    {
        const Level level = levelFrom("rrr/part: moth 1,1 3,1");
        const auto erased = [&level](const Brush &brush, int column) {
            return rowsAndPartsOf(Toolbox().beginStroke(level, brush, {0, column}).result());
        };
        QCOMPARE(erased(Brush::eraser(), 0), ".rr");
        QCOMPARE(erased(Brush::eraser(), 1), "r.r/moth 1,1 3,1");
        QCOMPARE(erased({.layer = Brush::Layer::Parts}, 2), "rrr");
        QCOMPARE(erased({.layer = Brush::Layer::Drops}, 2), "rrr/moth 1,1 3,1");
    }

    void switchesAndPortalsOpenSeals_data()
    {
        QTest::addColumn<QByteArray>("parts");
        QTest::addColumn<int>("sealed");
        QTest::newRow("none") << ""_ba << 2;
        QTest::newRow("switch") << "/part: switch 1,3 1,2"_ba << 0;
        QTest::newRow("switch at nothing") << "/part: switch 1,3 2,3"_ba << 2;
        QTest::newRow("sealed switch") << "/part: switch 2,1 1,2"_ba << 2;
        QTest::newRow("portal") << "/part: portal 2,1 1,3"_ba << 1;
        QTest::newRow("sealed portal") << "/part: portal 2,1 4,1"_ba << 2;
        QTest::newRow("portal to a switch") << "/part: switch 2,1 3,1/part: portal 1,3 2,1"_ba << 0;
        QTest::newRow("sealed shuttle") << "/part: shuttle r 2,1 4,1"_ba << 3;
        QTest::newRow("shuttle that comes out") << "/part: shuttle r 2,1 2,3"_ba << 2;
    }

    void switchesAndPortalsOpenSeals()
    {
        QFETCH(QByteArray, parts);
        QTEST(static_cast<int>(sealedBricks(levelFrom("r.=.r/=====/....." + parts)).size()), "sealed");
    }

    void partsOutliveResizingDuplicationAndACrash()
    {
        const QTemporaryDir folder;
        Library library({}, folder.filePath(u"packs"_s));
        {
            PackDocument document(library, folder.filePath(u"drafts"_s));
            Draft &draft = document.draft();
            draft.apply(draft.replaceLevel(levelFrom("..../..../..../part: ring b 1,1 3,2/par: 40")));
            draft.apply(draft.resizeLevel({1, 1}));
            draft.apply(draft.duplicateLevel({}));
        }
        PackDocument document(library, folder.filePath(u"drafts"_s));
        document.recover();
        QCOMPARE(document.draft().levelCount(), 2);
        for (const Level &level : document.draft().pack().levels) {
            QCOMPARE(rowsAndPartsOf(level), ".../.../ring b 1,1 3,2");
            QCOMPARE(level.par, 40);
        }
    }

    void partsCountTowardTheSizeOfAPack()
    {
        Level level = Level{.title = QString(Pack::MaxTextLength, u'x')}.resized({Level::MaxColumns, Level::MaxRows});
        Draft draft;
        draft.open({.levels = QList<Level>(Pack::MaxLevels, level)});
        level.parts.append({.kind = PartKind::Cheese});
        QVERIFY(!draft.admit(draft.replaceLevel(level)));
    }

    void anExportTellsWhatItLosesWithTheParts()
    {
        using enum Conversion::Loss;
        const QByteArray gated = "r" + "."_ba.repeated(19) + '/' + "="_ba.repeated(20) + '/' + "."_ba.repeated(20);
        const PackPointer pack =
            packFrom(packText({"r./part: moth 1,1 2,1", "=./part: boss cat 1,1 2,1", "r/par: 9", "r"}));
        for (const ForeignFormat format : {ForeignFormat::LBreakout, ForeignFormat::KBreakout}) {
            const Conversion conversion = convertFor(format, *pack);
            QCOMPARE(conversion.sources, QList({0, 2, 3}));
            QCOMPARE(conversion.losses.value(Parts), 2);
            QCOMPARE(conversion.losses.value(OnlyParts), 1);
            QVERIFY(!conversion.losses.contains(Unbreakable) && conversion.levels[0].parts.isEmpty());
        }
        const PackPointer switched = packFrom(packText({gated + "/part: switch 1,3 1,2"}));
        QVERIFY(deadEndsIn(convertFor(ForeignFormat::KBreakout, *switched)).contains(DeadEnd::Certain));
    }

    void badLinesAreRefused_data()
    {
        using enum PackError::Cause;
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<PackError::Cause>("cause");
        const auto add = [](const QByteArray &lines, PackError::Cause cause) {
            QTest::newRow(lines.right(40)) << lines << cause;
        };
        add("part:", UnknownWord);
        add("part: dragon 1,1 2,1", UnknownWord);
        add("part: boss dragon 1,1 2,1", UnknownWord);
        add("part: shuttle 1,1 2,1", UnknownWord);
        add("part: ring * 1,1 2,1", FixedBrick);
        add("part: boss", BadNumber);
        add("part: moth 1,1", BadNumber);
        add("part: cheese 1,1 2,1", BadNumber);
        add("part: moth 0,1 2,1", BadNumber);
        add("part: moth 1,1 two", BadNumber);
        add("part: moth 1,1 3,1", OutsideGrid);
        add("part: boss cat 1,1 2,1/part: boss wasp 1,1 2,1", TooManyParts);
        add("part: cheese 1,1/"_ba.repeated(Level::MaxParts) + "part: cheese 2,1", TooManyParts);
        add("level:/part: cheese 1,1", Expected);
        add("par:", BadNumber);
        add("par: 0", BadNumber);
        add("par: 3601", BadNumber);
        add("par: soon", BadNumber);
    }

    void badLinesAreRefused()
    {
        QFETCH(QByteArray, lines);
        const QByteArray text = packText({"rr/" + lines});
        const PackResult result = readPack(text, {});
        QVERIFY(std::holds_alternative<PackError>(result));
        QTEST(std::get<PackError>(result).cause, "cause");
        QCOMPARE(std::get<PackError>(result).line, text.count('\n'));
    }

    void onlyPartsOrAParMakeVersionTwo()
    {
        const auto heading = [](const QByteArray &text) { return writePack(*packFrom(text)).split('\n').constFirst(); };
        QCOMPARE(heading(fixture("packs/version-1.ratpack")), "Ratcade pack 1");
        QCOMPARE(heading(fixture("packs/draft-1.ratpack")), "Ratcade pack 1");
        QCOMPARE(heading(packText({"r", "r/par: 5"})), "Ratcade pack 2");
        QCOMPARE(heading(packText({"r/part: cheese 1,1"})), "Ratcade pack 2");
    }

    void aVersionTwoPackOpensWhole()
    {
        const QByteArray bytes = fixture("packs/version-2.ratpack");
        const PackPointer pack = packFrom(bytes);
        QCOMPARE(pack->levels, packOfAllParts().levels);
        QCOMPARE(pack->levels[0].parts.size(), 10);
        QVERIFY(pack->warnings.isEmpty());
        QCOMPARE(writePack(*pack), bytes);
    }
};

RATCADE_TEST_MAIN(TestLevelParts)
#include "tst_level_parts.moc"
