#include "model/common/random.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

using Cause = PackError::Cause;

constexpr std::array Samples{"packs/version-1.ratpack", "packs/Crumbs", "packs/crumbs.levelset"};

QByteArray xmlLevel(const QByteArray &content)
{
    return "<Set>\n<Level>" + content + "</Level></Set>";
}

} // namespace

class TestPackReader : public QObject
{
    Q_OBJECT

private slots:
    void tablesAreInOrderAndCoverBothGames()
    {
        for (std::size_t index = 0; index < Bricks.size(); ++index)
            QCOMPARE(findSymbol(Bricks, &BrickInfo::symbol, Bricks[index].symbol), static_cast<Brick>(index));
        for (std::size_t index = 0; index < PowerUps.size(); ++index)
            QCOMPARE(idOf(PowerUps, PowerUps[index].key), static_cast<PowerUp>(index));
        for (const char symbol : QByteArray("E#@defghijkFGHIJKabcvxyz*!"))
            QVERIFY(findSymbol(Bricks, &BrickInfo::lbreakoutSymbol, symbol));
        for (const char symbol : QByteArray("123456mxuh"))
            QVERIFY(findSymbol(Bricks, &BrickInfo::kbreakoutSymbol, symbol));
        for (const char symbol : QByteArray("012345g+-lbsm*wp<>}{j&?!fdc~W"))
            QVERIFY(findSymbol(PowerUps, &PowerUpInfo::lbreakoutSymbol, symbol));
        QCOMPARE(std::ranges::count_if(PowerUps, [](const PowerUpInfo &info) { return !info.kbreakoutType.isEmpty(); }),
                 19);
    }

    void readsOurVersion1()
    {
        const PackPointer pack = packFrom(fixture(Samples[0]));
        QCOMPARE(pack->title, u"Crumbs");
        QCOMPARE(pack->id, u"a5a08e95efacc1c72a12"); // scores are kept under it
        QCOMPARE(pack->authors(), (QStringList{u"Ratcade"_s, u"The rat"_s}));
        const Level &level = pack->levels[0];
        QCOMPARE(level.backdrop, Backdrop::Pantry);
        QCOMPARE(level.at(1, 1), (Slot{Brick::Red, PowerUp::ExtraBall}));
        QCOMPARE(level.at(0, 0), (Slot{{}, PowerUp::ExtraBall}));
        QCOMPARE(level.scattered, (QList<Scatter>{{PowerUp::Points500, 2}}));
        QCOMPARE(pack->levels[1].title, u"Käse & <Co>");
    }

    void readsLBreakout()
    {
        const PackPointer pack = packFrom(fixture(Samples[1]));
        QCOMPARE(pack->levels.size(), 2);
        QCOMPARE(pack->levels[0].title, u"#1 Käse");
        QCOMPARE(pack->levels[0].at(1, 0), (Slot{Brick::Wall}));
        QCOMPARE(pack->levels[0].at(1, 13), (Slot{Brick::Seed, PowerUp::Energy}));
        QCOMPARE(pack->brickCount(), 5); // not the fifteenth column, nor the unknown character
        QCOMPARE(pack->levels[1].author, u"");
        QVERIFY(!pack->levels[1].isPlayable());
    }

    void readsKBreakout()
    {
        const PackPointer pack = packFrom(fixture(Samples[2]));
        const Level &level = pack->levels[0];
        QCOMPARE(level.title, u"Käse & Co");
        QCOMPARE(level.columns, 20);
        QCOMPARE(level.at(1, 1), (Slot{Brick::Red, PowerUp::SplitBalls}));
        QCOMPARE(level.at(2, 2).brick, Brick::Hidden);
        QCOMPARE(level.scattered, (QList<Scatter>{{PowerUp::ExtraLife, 2}}));
        QCOMPARE(pack->levels[1].at(3, 1).brick, Brick::Blue);
        QCOMPARE(packFrom("[level1]\nline4=66\nGiftMagicEye=1\n")->levels[0], pack->levels[1]);
    }

    void readsKBreakoutsOddities()
    {
        const auto levelIn = [](const QByteArray &content) { return packFrom(xmlLevel(content))->levels[0]; };
        QCOMPARE(levelIn("<Line Bricks='  11 '/><Gift Type='GiftAddBall' Position='0,0'/>").brickCount(), 4);
        QCOMPARE(packFrom("[level10]\nline1=1\n[level2]\nline1=11\n")->levels[0].brickCount(), 2);
        QCOMPARE(levelIn("<Line>?</Line>").at(0, 0).brick, Brick::Red);
        QCOMPARE(levelIn("<Line>" + QByteArray(23, '1') + "</Line>").columns, 23);
        QCOMPARE(levelIn("<Line>11</Line><Line Number='1'>-22</Line>").brickCount(), 3);
        QCOMPARE(levelIn("<Line>1</Line><Gift Type='GiftAddBall' Position='5,5'/>"), levelIn("<Line>1</Line><Note/>"));
        QCOMPARE(
            levelIn("<Line>1</Line><Gift Type='GiftAddBall'>1,1</Gift><Gift Type='GiftAddLife'>1,1</Gift>").scattered,
            (QList<Scatter>{{PowerUp::ExtraBall, 1}}));
        QCOMPARE(packFrom("<Set><Level/><!-- note --><Other/><Level><Line>1</Line></Level></Set>")->levels.size(), 2);
    }

    void whatFollowsTheLastLBreakoutLevelIsNoLevel_data()
    {
        QTest::addColumn<QByteArray>("tail");
        QTest::newRow("a note") << "\nThanks for playing!\nWrite to me.\n"_ba;
        QTest::newRow("a note that uses the keywords")
            << "Level: 2 is hard\nBricks:\n a takes one hit\n c takes three hits\nBonus: none\n"_ba;
        QTest::newRow("a row too many") << "..............\n"_ba;
        QTest::newRow("NUL padding") << QByteArray(300, '\0');
        QTest::newRow("DOS padding") << QByteArray(100, '\x1a');
        QTest::newRow("a note and padding") << "The end" + QByteArray(9, '\0');
    }

    void whatFollowsTheLastLBreakoutLevelIsNoLevel()
    {
        QFETCH(QByteArray, tail);
        const PackPointer pack = packFrom(fixture(Samples[1]) + tail);
        QCOMPARE(pack->levels, packFrom(fixture(Samples[1]))->levels);
        QVERIFY(pack->warnings.isEmpty());
    }

    void anLBreakoutPackThatIsCutShortNeverLosesALevelUnnoticed()
    {
        const QByteArray whole = fixture(Samples[1]);
        for (qsizetype size = whole.lastIndexOf("Level:") + 1; size < whole.trimmed().size(); ++size)
            QVERIFY2(std::holds_alternative<PackError>(readPack(whole.first(size), {})), QByteArray::number(size));
    }

    /// Each level has as many bricks as its number.
    void readsIniGroupsAsKBreakoutDoes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QList<int>>("levels");
        QTest::addColumn<QList<PackWarning>>("warnings");
        const auto row = [](const char *name, QByteArray text, const QList<int> &levels,
                            const QList<PackWarning> &warnings = {}) {
            QTest::newRow(name) << text.replace('/', '\n') << levels << warnings;
        };
        using enum PackWarning::Cause;
        const QByteArray two = "[level1]/line1=1/[level2]/line1=11/";
        row("General first", "[General]/Name=Mine/" + two, {1, 2});
        row("General last", two + "[General]/linewidth=3/gifts=many", {1, 2});
        row("a key first", "Name=Mine/" + two, {1, 2});
        row("a key with our name", "RatcadeVersion=1/" + two, {1, 2});
        row("prose first", "My levels/; by me/" + two, {1, 2});
        row("levelset", "[levelset]/name=Mine/" + two, {1, 2});
        row("comments and padding", "[level1] # easy/; note/line1=1/" + QByteArray(9, '\0'), {1});
        row("the last mistyped", two + "[leve3]/line1=111", {1, 2}, {{MistypedLevel, 5, u"[leve3]"_s}});
        row("a letter too many", two + "[levell3]/line1=111", {1, 2}, {{MistypedLevel, 5, u"[levell3]"_s}});
        row("a lost bracket", two + "[level3/line1=111", {1, 2}, {{MistypedLevel, 5, u"[level3"_s}});
        row("one between mistyped", two + "[leve3]/line1=111/[level4]/line1=1111", {1, 2},
            {{MistypedLevel, 5, u"[leve3]"_s}, {LevelAfterGap, 7, u"[level4]"_s}});
        row("stray lines", two + "line2 11/lineColor=red/GiftAddLife=two", {1, 2},
            {{StrayLine, 5, u"line2 11"_s}, {StrayLine, 6, u"lineColor=red"_s}, {StrayLine, 7, u"GiftAddLife=two"_s}});
        // KBreakout plays less of these, or nothing. Scores hang on the way in which we have always read them.
        row("a gap", two + "[level4]/line1=1111", {1, 2, 4});
        row("a repeat", two + "[Level2]/line1=11", {1, 2, 2});
        row("no numbers", "[levelOne]/line1=1/[level]/line1=11", {1, 2});
    }

    void readsIniGroupsAsKBreakoutDoes()
    {
        QFETCH(QByteArray, text);
        const PackPointer pack = packFrom(text);
        QList<int> levels;
        for (const Level &level : pack->levels)
            levels.append(level.brickCount());
        QTEST(levels, "levels");
        QTEST(pack->warnings, "warnings");
    }

    void warningsAreBounded()
    {
        QCOMPARE(packFrom("[level1]\n" + QByteArray("?\n").repeated(999))->warnings.size(), Pack::MaxWarnings);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("saved");
        for (const char *sample : Samples) {
            const QByteArray clean = fixture(sample);
            const auto row = [&](const char *name, const QByteArray &saved) {
                QTest::addRow("%s, %s", sample, name) << clean << saved;
            };
            const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
                return QByteArray(QStringEncoder(encoding, flags)(QString::fromUtf8(clean)));
            };
            row("byte-order mark", encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom));
            row("UTF-16", encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom));
            row("UTF-16 without a mark", encoded(QStringConverter::Utf16BE));
            row("Latin-1", encoded(QStringConverter::Latin1));
            row("CRLF", QByteArray(clean).replace("\n", "\r\n"));
            row("CR", QByteArray(clean).replace("\n", "\r"));
            row("trailing spaces", QByteArray(clean).replace("\n", " \t\n").replace("</Line", " </Line"));
            row("no last line break", clean.trimmed());
            row("blank lines", "\n \n" + QByteArray(clean).replace("\nLevel:", "\n\n\nLevel:") + "\n\n");
            row("keyword case", QByteArray(clean)
                                    .replace("Level", "LEVEL")
                                    .replace("level:", "Level:")
                                    .replace("ricks", "RICKS")
                                    .replace("Gift", "gift"));
            row("comments", QByteArray(clean).replace("<Level", "<!-- a --><Level").replace("xuh", "x<!-- b -->uh"));
        }
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, saved);
        QCOMPARE(packFrom(saved)->levels, packFrom(clean)->levels);
    }

    void namesLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<int>("line");
        const auto row = [](const char *name, const QByteArray &bytes, Cause cause, int line) {
            QTest::newRow(name) << bytes << cause << line;
        };
        row("empty", "\n\n", Cause::NoLevels, 0);
        row("prose", "\nDear diary", Cause::UnknownFormat, 2);
        row("newer", "Ratcade pack 3", Cause::NewerFormat, 1);
        row("unknown brick", editedFixture(Samples[0], ".r3*=.", ".r3*%."), Cause::UnknownWord, 11);
        row("uneven row", editedFixture(Samples[0], ".r3*=.", ".r3"), Cause::UnevenRow, 11);
        row("unknown drop", editedFixture(Samples[0], "extra-ball", "extra-cat"), Cause::UnknownWord, 12);
        row("drop outside", editedFixture(Samples[0], "2,2", "7,2"), Cause::OutsideGrid, 12);
        row("lost level line", editedFixture(Samples[0], "level: Käse & <Co>", ""), Cause::Expected, 17);
        row("short row", editedFixture(Samples[1], "..............\n", ".....\n"), Cause::ShortRow, 6);
        row("wrong keyword", editedFixture(Samples[1], "Bonus:", "Bones:"), Cause::Expected, 24);
        row("cut short", fixture(Samples[1]).chopped(15), Cause::EndsEarly, 82);
        const QByteArray lastLevel = fixture(Samples[1]).sliced(fixture(Samples[1]).lastIndexOf("Level:"));
        row("mistyped last level", fixture(Samples[1]) + "Levle:" + lastLevel.sliced(6), Cause::Expected, 84);
        row("a note between levels", fixture(Samples[1]) + "Part two\n" + lastLevel, Cause::Expected, 84);
        row("only a note", "Version: 1.00\nTo do", Cause::Expected, 2);
        row("some other INI file", "\n[levelset]\nName=Mine", Cause::UnknownFormat, 2);
        row("the only group mistyped", "[General]\n[leve1]\nline1=1", Cause::Expected, 2);
        row("INI row too wide", "[level1]\nline1=" + QByteArray(41, '1'), Cause::GridTooLarge, 2);
        row("broken XML", "\n" + editedFixture(Samples[2], "xuh</Line>", "xuh"), Cause::BadXml, 9);
        row("two roots", fixture(Samples[2]) + "<More/>", Cause::BadXml, 14);
        row("row number", xmlLevel("<Line Number='two'>1</Line>"), Cause::BadNumber, 2);
        row("entities", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", Cause::UnknownWord, 1);
        row("steel for a comment", packText({"rrrr/#rr#/rrrr"}), Cause::UnknownWord, 5);
        row("level in a level", xmlLevel("<Level/>"), Cause::UnknownWord, 2);
        row("levels in a group", "<Set><Group><Level/></Group></Set>", Cause::UnknownWord, 1);
        row("misspelt level", "<Set><Levle><Line>1</Line></Levle></Set>", Cause::UnknownWord, 1);
        row("too many attributes", xmlLevel("<Line" + QByteArray(" a=''").repeated(200'000) + "/>"),
            Cause::TooManyAttributes, 2);
        row("too large", QByteArray(Pack::MaxFileSize + 1, 'x'), Cause::TooLarge, 0);
        row("too wide", packText({QByteArray(41, 'r')}), Cause::GridTooLarge, 4);
        row("too high", xmlLevel("<Line Number='2000000000'>1</Line>"), Cause::GridTooLarge, 2);
        row("too deep", QByteArray("<a>").repeated(100'000), Cause::NestedTooDeeply, 1);
        row("too many", packText(QByteArrayList(5001, "r")), Cause::TooManyLevels, 15'002);
    }

    void namesLineAndCause()
    {
        QFETCH(QByteArray, bytes);
        const PackResult result = readPack(bytes, u"my.pack"_s);
        QVERIFY(std::holds_alternative<PackError>(result));
        const auto &error = std::get<PackError>(result);
        QTEST(error.cause, "cause");
        QTEST(error.line, "line");
        QCOMPARE(error.path, u"my.pack");
    }

    void mangledFilesGiveASoundPackOrAnError()
    {
        Random random(Seed{1});
        int accepted = 0;
        for (int trial = 0; trial < 6000; ++trial) {
            QByteArray bytes = fixture(random.pick(Samples));
            for (int edits = random.between(1, 3); edits > 0; --edits) {
                const auto anywhere = [&] { return random.between(0, static_cast<int>(bytes.size()) - 1); };
                const QByteArray piece =
                    random.chance(0.5) ? bytes.mid(anywhere(), 9) : QByteArray(1, char(random.between(0, 255)));
                const int start = anywhere();
                bytes.replace(start, random.between(0, 4), piece);
            }
            const PackResult result = readPack(bytes, {});
            if (const auto *pack = std::get_if<Pack>(&result)) {
                ++accepted;
                for (const Level &level : pack->levels)
                    QVERIFY(level.rows() >= 1 && level.grid.size() == qsizetype{level.rows()} * level.columns);
            }
        }
        QVERIFY(accepted > 100 && accepted < 5900);
    }

    void whatIsNoFileIsCalledWhatItIs()
    {
        const QTemporaryDir folder;
        QCOMPARE(std::get<PackError>(readPackFile(folder.path())).cause, Cause::Folder);
        QCOMPARE(std::get<PackError>(readPackFile(folder.filePath(u"pipe"_s))).cause, Cause::NotAFile);
        if (!makeNamedPipe(folder.filePath(u"pipe"_s)))
            QSKIP("This system has no named pipes among its files");
        QCOMPARE(std::get<PackError>(readPackFile(folder.filePath(u"pipe"_s))).cause, Cause::PipeOrDevice);

        QVERIFY(QDir(folder.path()).mkdir(u"deleted"_s));
        Library library({}, folder.path());
        library.discover();
        QCOMPARE(library.errors().size(), 1);
        QCOMPARE(library.errors()[0].cause, Cause::PipeOrDevice);
    }

    void aListedTwinHidesNoWarning()
    {
        Library library({});
        library.add(*packFrom("[level1]\nline1=1"));
        QCOMPARE(library.add(*packFrom("[level1]\nline1=1\n[leve2]\nline1=1"))->warnings.size(), 1);
        QCOMPARE(library.packs().size(), 1);
    }

    void theLibraryListsEqualPacksOnceAndBadOnesApart()
    {
        const QTemporaryDir first;
        const QTemporaryDir second;
        writeFile(first.filePath(u"Zebra"_s), fixture(Samples[1]));
        writeFile(second.filePath(u"Zebra copy"_s), fixture(Samples[1]).replace("\n", "\r\n"));
        writeFile(second.filePath(u"ant.levelset"_s), fixture(Samples[2]));
        writeFile(second.filePath(u"junk"_s), "junk");
        Library library({first.path(), second.path(), first.filePath(u"missing"_s)});
        QVERIFY(library.packs().isEmpty());
        library.discover();

        QStringList titles;
        for (const PackPointer &pack : library.packs())
            titles.append(pack->title);
        QCOMPARE(titles, (QStringList{u"The Great Rat Run"_s, u"ant"_s, u"Zebra"_s}));
        QCOMPARE(library.errors().size(), 1);
        library.discover({sourcePath(u"tests/fixtures/packs/version-1.ratpack"_s)});
        QCOMPARE(library.packs().size(), 4);
    }
};

RATCADE_TEST_MAIN(TestPackReader)
#include "tst_pack_reader.moc"
