// Whatever the game can reach it reads back, and a limit is named at the action that meets it.

#include "model/breakout/bot.h"
#include "model/levels/pack_writer.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"
#include "tests/support/random_levels.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::pet;
using namespace ratcade::save;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

bool isReadBack(const SaveData &data)
{
    const Decoded decoded = decode(encode(data));
    if (const auto *damage = std::get_if<Damage>(&decoded))
        qWarning() << "refused for" << damage->field;
    return std::holds_alternative<SaveData>(decoded) && std::get<SaveData>(decoded) == data;
}

/// The most bytes that a player can type as \a count characters.
QString heaviestWord(int count)
{
    return (u"鼠"_s + u"\u20d7"_s.repeated(15)).repeated(count);
}

void careAtRandom(Care &care, Random &random)
{
    const Toy toy = random.pick(Toys).id;
    const QString words = randomTitle(random);
    const std::array<std::function<void()>, 11> actions{
        [&] { care.adopt(random.pick(Breeds).id, words); },
        [&] { care.feed(); },
        [&] { care.rest(); },
        [&] { care.buyToy(toy); },
        [&] { care.declineNewToy(); },
        [&] { care.finishPlay(toy, random.pick(EnumValues<PlayResult>)); },
        [&] { care.visitVet(); },
        [&] { care.giveTreat(random.pick(Treats).id); },
        [&] { care.buyFurnishing(random.pick(Furnishings).id); },
        [&] { care.stroke(); },
        [&] {
            care.keepStory({random.pick(EnumValues<Plot>), u"Once, "_s + words});
        }};
    random.pick(actions)();
}

void throwAtRandom(rps::Series &series, Random &random)
{
    if (series.phase() == rps::Series::Phase::Playing) {
        series.play(random.pick(EnumValues<rps::Throw>));
        return;
    }
    const int length = random.between(1, 9);
    const rps::Goal goal = random.pick(EnumValues<rps::Goal>);
    series.start(length, goal, random.pick(rps::Characters).id);
}

void bounceAtRandom(BreakoutModes &modes, Random &random)
{
    ArcadeGame &run = modes.run;
    if (!run.isInProgress() || random.chance(0.05)) {
        Pack pack = randomPack(random);
        pack.id = fingerprintOf(pack.levels);
        pack.path = u"/packs/"_s + randomTitle(random).remove(QChar::Null);
        modes.startRun(std::make_shared<const Pack>(pack), random.pick(Difficulties).id);
        return;
    }
    Bot bot(random.fork());
    run.resume();
    for (int steps = random.between(1, 2 * StepsPerSecond); steps > 0 && !run.isOver(); --steps)
        run.step({PaddleInput{PaddleInput::Move::Aim, bot.aim(run.simulation()), true}});
    if (random.chance(0.2))
        run.pause();
    else if (random.chance(0.2))
        run.skipLevel();
}

SaveData withFullDiary()
{
    SaveData data{.rat = ratWithToys()};
    data.rat->age = Rat::MaxAge;
    data.rat->diary.fill({.age = Rat::MaxAge}, Rat::MaxDiaryDays);
    return data;
}

SaveData withFullScrapbook()
{
    return {.rat = ratWithToys(),
            .household = {.scrapbook = QList<KeptStory>(Household::MaxStories, {.text = u"Old"_s})}};
}

/// With a rat that the next day will kill.
SaveData withFullAlbum()
{
    SaveData data{.rat = ratWithToys(),
                  .household = {.earlierRats = QList<EarlierRat>(Household::MaxEarlierRats, {u"Old"_s})}};
    data.rat->stats = {.hunger = Stats::Max, .health = 1};
    return data;
}

SaveData withLongestSeries()
{
    return {.series = {.length = rps::Series::MaxLength,
                       .rounds = QList<rps::Round>(rps::Series::MaxRounds - 1, {rps::Throw::Rock, rps::Throw::Rock}),
                       .goal = rps::Goal::Wins}};
}

/// Levels that take \a bytes, or a little more.
QList<Level> levelsOfSize(qint64 bytes)
{
    Level level = Level().resized({Level::MaxColumns, Level::MaxRows});
    level.grid.fill({Brick::Red, PowerUp::Glue});
    const qsizetype each = writePack({.levels = {level, level}}).size() - writePack({.levels = {level}}).size();
    return QList<Level>(bytes / each + 1, level);
}

} // namespace

class TestLimits : public QObject
{
    Q_OBJECT

private slots:
    void aNamePastedWithAByteOrderMarkIsReadBack()
    {
        const Player player;
        player.arcade().care().adopt(Breed::Brown, u"\ufeffPip"_s);
        QVERIFY(isReadBack(player.arcade().snapshot()));
    }

    void anyStateOfRandomPlayIsReadBack()
    {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const QTemporaryDir folder;
            Arcade arcade(folder.path(), Seed{seed});
            Random random(Seed{seed});
            if (seed % 2 == 1)
                arcade.wallet().setBalance(Wallet::MaxBalance);
            for (int turn = 0; turn < 60; ++turn) {
                for (int count = random.between(0, 8); count > 0; --count)
                    careAtRandom(arcade.care(), random);
                throwAtRandom(arcade.series(), random);
                bounceAtRandom(arcade.breakoutModes(), random);
                QVERIFY2(isReadBack(arcade.snapshot()), qPrintable(u"seed %1, turn %2"_s.arg(seed).arg(turn)));
            }
            QVERIFY(arcade.saveWithTurnInPlay() && arcade.snapshot().rat && !arcade.snapshot().records.isEmpty());
            QVERIFY(SaveStore(folder.path()).load().data == arcade.snapshot());
        }
    }

    void aFullSaveIsImportedAndItsLimitNamed_data()
    {
        using Action = std::function<void(Player &)>;
        QTest::addColumn<SaveData>("data");
        QTest::addColumn<Action>("action");
        QTest::addColumn<QString>("limit");
        QTest::newRow("diary") << withFullDiary() << Action([](Player &player) { player.arcade().care().rest(); })
                               << u"diary is full (limit: 100,000)"_s;
        QTest::newRow("earlier rats") << withFullAlbum()
                                      << Action([](Player &player) { player.arcade().care().rest(); })
                                      << u"rats is full (limit: 5,000)"_s;
        QTest::newRow("stories") << withFullScrapbook() << Action([](Player &player) {
            player.startMiniGame(MiniGame::Story);
            player.finishMiniGame(MiniGame::Story);
            QCOMPARE(player.arcade().care().household().scrapbook, withFullScrapbook().household.scrapbook);
        }) << u"scrapbook is full (limit: 10,000)"_s;
        QTest::newRow("money") << SaveData{.money = Wallet::MaxBalance}
                               << Action([](Player &player) { player.arcade().wallet().deposit({1}); })
                               << u"$999,999,999"_s;
        QTest::newRow("series") << withLongestSeries()
                                << Action([](Player &player) { player.arcade().series().play(rps::Throw::Rock); })
                                << u"game 9,999"_s;
    }

    void aFullSaveIsImportedAndItsLimitNamed()
    {
        QFETCH(SaveData, data);
        QFETCH(std::function<void(Player &)>, action);
        QFETCH(QString, limit);
        Player player;
        const QString path = player.folder() + u"/full.json"_s;
        writeFile(path, encode(data));
        player.choose("importAction");
        player.chooseFile(path);
        player.click("useSave");
        data.achievements = player.arcade().achievements().earned();
        QVERIFY(player.arcade().snapshot() == data);

        action(player);
        QVERIFY2(player.reads("saveNotice").contains(limit), qPrintable(player.reads("saveNotice")));
        QVERIFY(player.saved() == player.arcade().snapshot());
    }

    void aLimitOfEveryDayIsReportedOnce()
    {
        const QTemporaryDir folder;
        Arcade arcade(folder.path(), Seed{1});
        const QSignalSpy reports(&arcade, &Arcade::limitReached);
        arcade.wallet().setBalance(Wallet::MaxBalance);
        QCOMPARE(reports.size(), 0);
        arcade.wallet().deposit({1});
        arcade.wallet().deposit({1});
        QCOMPARE(reports.size(), 1);
    }

    void aPackBeyondTheLastRecordIsPlayedWithoutOne()
    {
        Records::ByPack full;
        for (int index = 0; index < Records::MaxPacks; ++index)
            full.insert(QString::number(index), {});
        Records records;
        records.restore(full);
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        records.follow(game);
        const QSignalSpy reports(&records, &Records::limitReached);
        game.start(packFrom(packText({"r"})), Difficulty::Easy);
        QCOMPARE(reports.size(), 1);
        records.enter(u"new"_s, Difficulty::Easy, {10, 0});
        QCOMPARE(records.all().size(), Records::MaxPacks);
        records.enter(u"7"_s, Difficulty::Easy, {10, 0});
        QCOMPARE(records.lastPlace(), 0);
    }

    void aRunWithEveryCountAtItsLimitGoesOn()
    {
        const QTemporaryDir folder;
        Arcade arcade(folder.path(), Seed{1});
        ArcadeGame &run = arcade.breakoutModes().run;
        const PackPointer pack = packFrom(packText({"****", "r"}));
        run.start(pack, Difficulty::Easy);
        RunState state = *run.state();
        state.score = ArcadeGame::MaxScore;
        state.winnings = {ArcadeGame::MaxScore};
        state.match.flightTime = MaxCount * StepTime;
        LevelProgress &progress = state.levelState.progress;
        progress.bricksBroken = progress.chain = progress.returns = MaxCount;
        state.levelState.timers.fill({.stepsLeft = MaxCount}, MaxTimers);
        run.continueFrom(pack, state);
        const QSignalSpy reports(&arcade, &Arcade::limitReached);

        Bot bot(Seed{1});
        const auto play = [&] { run.step({PaddleInput{PaddleInput::Move::Aim, bot.aim(run.simulation()), true}}); };
        while (run.simulation().bricks().requiredLeft() == 4)
            play();
        QVERIFY(std::holds_alternative<QByteArray>(encodeReadably(arcade.snapshot())));
        while (run.phase() != Match::Phase::LevelCleared && !run.isOver())
            play();
        QVERIFY(reports.contains(QVariantList{QVariant::fromValue(Limit::Score)}));
    }

    void theMostThatCanBeTypedFitsASave()
    {
        constexpr int Sample = 10;
        constexpr int LongestPlot = 500;
        const QString name = heaviestWord(Rat::MaxNameLength);
        QVERIFY(!checkName(name) && checkName(name + u"\u20d7"_s));
        const QString story =
            name + heaviestWord(BlankCount * StoryGame::MaxWordLength) + u"鼠"_s.repeated(LongestPlot);
        SaveData data{.rat = ratWithToys()};
        data.rat->age = Rat::MaxAge;
        data.household.scrapbook.fill({Plot::Detective, story}, Sample);
        data.household.earlierRats.fill({name}, Sample * Household::MaxEarlierRats / Household::MaxStories);
        data.rat->diary.fill({Rat::MaxAge, Action::BuyAndPlay, {100, 100, 100}, MaxBond, Toy::Hammock, Treat::Peas},
                             Sample * Rat::MaxDiaryDays / Household::MaxStories);
        QVERIFY(isReadBack(data));
        QVERIFY(encode(data).size() * (Household::MaxStories / Sample) < MaxFileSize);
    }

    void whatTheFirstReleaseWroteAndRefusedOpens()
    {
        SaveData large;
        large.household.scrapbook.fill({.text = heaviestWord(120)}, 3000);
        QVERIFY(encode(large).size() > qsizetype{16} * 1024 * 1024 && isReadBack(large));
        const QByteArray bytes =
            QString::fromUtf8(fixture("save-v3.json"))
                .replace(QRegularExpression(uR"("bricksBroken": \d+)"_s), uR"("bricksBroken": 16401)"_s)
                .toUtf8();
        const SaveData data = std::get<SaveData>(decode(bytes));
        QCOMPARE(data.run.value().levelState.progress.bricksBroken, 16401);
    }

    void whatCouldNotBeReadIsNeverWritten()
    {
        const Player player({.save = SaveData{.money = {77}}});
        const SaveData before = player.arcade().snapshot();
        SaveData tooLarge;
        tooLarge.household.scrapbook.fill({.text = u"\x01"_s.repeated(KeptStory::MaxLength)}, 3000);
        QCOMPARE(player.arcade().replaceSave(tooLarge)->damage.kind, Damage::Kind::TooLarge);
        QVERIFY(player.arcade().snapshot() == before && player.arcade().backups().all().isEmpty());

        player.arcade().care().keepStory({.text = u"x"_s.repeated(KeptStory::MaxLength + 1)});
        QVERIFY(player.saved() == before);
        QVERIFY(player.reads("saveNotice").contains(u"household.scrapbook[0].text"));
        player.choose("exportAction");
        player.chooseFile(player.folder() + u"/export.json"_s);
        QVERIFY(!QFile::exists(player.folder() + u"/export.json"_s));
        player.arcade().care().restore({});
        QVERIFY(player.arcade().saveNow());
    }

    void aDraftTooLargeToSaveIsRecoveredAndCanOnlyShrink()
    {
        Player player({.tab = Tab::Breakout});
        player.quit();
        const QList<Level> levels = levelsOfSize(Pack::MaxFileSize);
        QVERIFY(QDir(player.folder()).mkdir(u"drafts"_s));
        writeFile(player.folder() + u"/drafts/draft-1.ratpack"_s, writePack({.levels = levels}));
        player.restart();
        editor::PackDocument &document = player.arcade().packDocument();
        QVERIFY(document.draft().pack().levels == levels);

        player.click("packTitleEdit");
        player.type(u"x"_s);
        QVERIFY2(player.reads("editorStatus").contains(u"larger than 8 MiB"), qPrintable(player.reads("editorStatus")));
        QVERIFY(player.reads("packTitleEdit").isEmpty() && document.draft().pack().title.isEmpty());
        QVERIFY(document.draft().admit(document.draft().deleteLevel()));
        document.discard();
    }
};

RATCADE_TEST_MAIN(TestLimits)
#include "tst_limits.moc"
