#include "model/editor/dead_ends.h"
#include "model/levels/conversion.h"
#include "model/levels/pack_writer.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

using editor::DeadEnd;
using Loss = Conversion::Loss;

namespace {

bool survives(const Pack &pack)
{
    const PackPointer read = packFrom(writePack(pack));
    return read->title == pack.title && read->levels == pack.levels;
}

Conversion converted(ForeignFormat format, const QByteArray &level)
{
    return convertFor(format, *packFrom(packText({level})));
}

} // namespace

class TestPackWriter : public QObject
{
    Q_OBJECT

private slots:
    void writesWhatAPersonWould()
    {
        const QByteArray text =
            "Ratcade pack 1\ntitle: A & <B>\nauthor: Pip\n\nlevel: One\nbackdrop: moon\nbricks:\nr.\n=3\n"
            "drop: extra-ball 1,1 2,2\nscatter: glue 2\n\nlevel:\nauthor:\nbricks:\n*\n";
        QCOMPARE(writePack(*packFrom(text)), text);
    }

    void anyPackSurvivesOurFormat()
    {
        QVERIFY(survives(campaign()));
        Random random(Seed{1});
        for (int round = 0; round < 300; ++round)
            QVERIFY2(survives(randomPack(random)), qPrintable(QString::number(round)));
    }

    void everyInstalledPackSurvivesOurFormatAndItsOwn()
    {
        int count = 0;
        for (const QString &folder : Library::installedFolders()) {
            for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
                const PackResult result = readPackFile(file.filePath());
                const auto *pack = std::get_if<Pack>(&result);
                if (!pack)
                    continue;
                ++count;
                QVERIFY2(survives(*pack), qPrintable(pack->path));
                const auto format = folder.contains(u"kbreakout") ? ForeignFormat::KBreakout : ForeignFormat::LBreakout;
                QCOMPARE(packFrom(convertFor(format, *pack).bytes())->id, pack->id);
            }
        }
        if (count == 0)
            QSKIP("No other game's packs are installed");
        qInfo("%d installed packs", count);
    }

    void anExportReadsBackAsItWasAnnounced()
    {
        Random random(Seed{2});
        for (int round = 0; round < 200; ++round) {
            const Pack pack = randomPack(random);
            for (const ForeignFormat format : {ForeignFormat::LBreakout, ForeignFormat::KBreakout}) {
                const Conversion conversion = convertFor(format, pack);
                QCOMPARE(conversion.levels.size() + conversion.losses.value(Loss::EmptyLevel) +
                             conversion.losses.value(Loss::Unbreakable),
                         pack.levels.size());
                if (conversion.levels.isEmpty())
                    continue;
                const PackPointer read = packFrom(conversion.bytes());
                QVERIFY2(read->levels == conversion.levels, qPrintable(QString::number(round)));
                const Conversion again = convertFor(format, *read);
                QVERIFY(again.losses.isEmpty() && again.swappedBricks.isEmpty() && again.swappedDrops.isEmpty());
            }
        }
    }

    void lbreakoutLevelsHave41ShortLines()
    {
        Random random(Seed{3});
        for (int round = 0; round < 100; ++round) {
            const Pack pack = randomPack(random);
            const QByteArrayList lines = convertFor(ForeignFormat::LBreakout, pack).bytes().split('\n');
            QCOMPARE(lines.size(), 2 + 41 * pack.levels.size());
            for (const QByteArray &line : lines)
                QVERIFY(line.size() <= Conversion::MaxLBreakoutTextBytes && line.isValidUtf8());
        }
    }

    void namesWhatLBreakoutCannotHold()
    {
        const Conversion narrow =
            converted(ForeignFormat::LBreakout,
                      "cC/backdrop: moon/drop: magic-eye 1,1/scatter: glue 1/author: " + QByteArray(31, 'a'));
        QCOMPARE(narrow.losses.keys(), QList({Loss::Narrowed, Loss::Unscattered, Loss::LongText, Loss::Backdrop}));
        QCOMPARE(narrow.swappedBricks.values(), QList({Brick::Blue, Brick::Tough3}));
        QCOMPARE(narrow.swappedDrops.value(PowerUp::Glue), PowerUp::Sticky);
        QVERIFY(narrow.swappedDrops.contains(PowerUp::MagicEye) && !narrow.swappedDrops[PowerUp::MagicEye]);
        QVERIFY(narrow.bytes().contains("\n......gc......\n"));

        QVERIFY(converted(ForeignFormat::LBreakout, ".rrrrrrrrrrrrrr.").losses.isEmpty());
        QCOMPARE(converted(ForeignFormat::LBreakout, "rrrrrrrrrrrrrrr.").losses.keys(), QList{Loss::CutOff});
    }

    void neverWritesWhatWouldHangOrEndKBreakout()
    {
        const PackPointer pack = packFrom(packText({"..", "rr./drop: glue 1,1 3,1/scatter: extra-life 9/author: Pip"}));
        const Conversion conversion = convertFor(ForeignFormat::KBreakout, *pack);
        QCOMPARE(conversion.losses.keys(), QList({Loss::Narrowed, Loss::StrayDrops, Loss::EmptyLevel, Loss::Author}));
        QCOMPARE(conversion.levels.size(), 1);
        QCOMPARE(conversion.levels[0].scatterCount(PowerUp::ExtraLife), 1);
    }

    void aLevelThatKBreakoutWouldNeverEndIsLeftOut()
    {
        const PackPointer pack = packFrom(packText({"O=X@", "?", "XXX/XrX/XXX"}));
        const Conversion conversion = convertFor(ForeignFormat::KBreakout, *pack);
        QCOMPARE(conversion.losses.value(Loss::Unbreakable), 1);
        QCOMPARE(conversion.sources, QList({1, 2}));
        QCOMPARE(editor::deadEndsIn(conversion).value(DeadEnd::Certain), QList{2});
    }

    void findsWhereAPlayerWouldBeStuck_data()
    {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<QList<DeadEnd>>("inKBreakout");
        QTest::addColumn<QList<DeadEnd>>("inLBreakout");
        const auto row = [](const char *name, const QByteArray &level, const QList<DeadEnd> &inKBreakout,
                            const QList<DeadEnd> &inLBreakout) {
            QTest::newRow(name) << level << inKBreakout << inLBreakout;
        };
        using enum DeadEnd;
        const QByteArray vault = "=r=/===/.g.";
        row("open", "=r=/=r=", {}, {});
        row("sealed", vault, {Certain}, {Certain});
        row("opened by the wider grid", "r../===", {}, {});
        row("sealed by the cut", "...rrrrrrrrrrrrrr.../.==================.", {}, {Certain});
        row("fire burns steel, a bomb does not", "=r=/===/.+.", {}, {Certain});
        row("a bomb reaches round a corner", "=r=./.=*.", {}, {});
        row("fire behind fire", "=r=/===/=+=/===/.+.", {}, {Certain});
        row("a key outside", vault + "/drop: energy 2,3", {DependsOnADrop}, {DependsOnADrop});
        row("a key inside", vault + "/drop: energy 2,1", {Certain}, {Certain});
        row("a key in no brick", vault + "/drop: energy 1,3", {Certain}, {Certain});
        row("a key that one game lacks", vault + "/scatter: magic-wand 1", {DependsOnADrop}, {Certain});
        row("only hidden bricks", "44", {}, {});
        row("only hidden bricks, sealed", "=4=/===", {Certain}, {Certain});
        row("a shy brick sealed", "=?=/===/.g.", {}, {Certain});
        row("and a drop that shows it", "=?=/===/.g./drop: magic-eye 2,3", {DependsOnADrop}, {Certain});
        row("steel beside the paddle", QByteArray(20, 'r').append('/').repeated(23) + QByteArray(20, '='), {}, {});
    }

    void findsWhereAPlayerWouldBeStuck()
    {
        QFETCH(QByteArray, level);
        QTEST(editor::deadEndsIn(converted(ForeignFormat::KBreakout, level)).keys(), "inKBreakout");
        QTEST(editor::deadEndsIn(converted(ForeignFormat::LBreakout, level)).keys(), "inLBreakout");
    }

    void proposesNamesThatTheOtherGamesTake()
    {
        QCOMPARE(fileNameFor(ForeignFormat::KBreakout, u"Mine"_s), u"default.levelset");
        QCOMPARE(fileNameFor(ForeignFormat::LBreakout, u"Mine"_s), u"Mine");
        QCOMPARE(fileNameFor(ForeignFormat::LBreakout, u"The-Great-Rat-Run-copy"_s), u"The-Great-Rat-Run");
        QCOMPARE(fileNameFor(ForeignFormat::LBreakout, u"Мои-уровни-копия"_s), u"Мои-уровн");
        QCOMPARE(fileNameFor(ForeignFormat::LBreakout, u'e' + u"\u0301"_s.repeated(20)), u"levels");
    }
};

RATCADE_TEST_MAIN(TestPackWriter)
#include "tst_pack_writer.moc"
