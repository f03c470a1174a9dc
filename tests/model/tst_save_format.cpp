#include "model/save/save_format.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

using namespace ratcade;
using namespace ratcade::save;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray edited(const char *from, const char *to, const char *file = "save-v1.json")
{
    QByteArray bytes = fixture(file);
    if (!bytes.contains(from))
        abandonTest(file + " has no "_ba + from);
    return bytes.replace(from, to);
}

/// \a json with \a value at the place that \a steps lead to. A number among them is an index.
QJsonValue withValueAt(const QJsonValue &json, const QStringList &steps, const QJsonValue &value)
{
    if (steps.isEmpty())
        return value;
    if (json.isArray()) {
        QJsonArray array = json.toArray();
        const int index = steps.first().toInt();
        array[index] = withValueAt(array.at(index), steps.mid(1), value);
        return array;
    }
    QJsonObject object = json.toObject();
    object.insert(steps.first(), withValueAt(object.value(steps.first()), steps.mid(1), value));
    return object;
}

/// The \a file with \a value at a \a path such as "run.stage.balls[0].x".
QByteArray withValue(const char *file, const QString &path, const QJsonValue &value)
{
    const QStringList steps = QString(path).remove(u']').replace(u'[', u'.').split(u'.');
    return QJsonDocument(withValueAt(QJsonDocument::fromJson(fixture(file)).object(), steps, value).toObject())
        .toJson();
}

QByteArray encodedAs(QStringConverter::Encoding encoding, QStringConverter::Flags flags = {})
{
    return QStringEncoder(encoding, flags)(QString::fromUtf8(fixture("save-v1.json")));
}

/// Whether \a json is the same as \a earlier, but for keys that have been added.
bool holdsAllOf(const QJsonValue &json, const QJsonValue &earlier)
{
    const auto isKept = [&](const QString &key) { return holdsAllOf(json[key], earlier[key]); };
    return earlier.isObject() ? std::ranges::all_of(earlier.toObject().keys(), isKept) : json == earlier;
}

} // namespace

class TestSaveFormat : public QObject
{
    Q_OBJECT

private slots:
    void opensVersion1Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v1.json")));
        QCOMPARE(data.money, Money{40});
        QCOMPARE(data.rat->name, u"Käse");
        QCOMPARE(data.rat->breed, pet::Breed::Grey);
        QCOMPARE(data.rat->age, 3);
        QCOMPARE(data.rat->stats, (pet::Stats{10, 70, 50}));
        QCOMPARE(data.rat->toys, QList{pet::Toy::ToiletPaper});
        QCOMPARE(data.series.length, 5);
        QCOMPARE(data.series.rounds.size(), 2);
        QCOMPARE(data.series.rounds[1].player, rps::Throw::Scissors);
    }

    void aVersion1RatGetsACharacterThatStays()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v1.json")));
        QCOMPARE(data.rat->bond, 3);
        QCOMPARE(std::get<SaveData>(decode(fixture("save-v1.json"))), data);
        QCOMPARE(std::get<SaveData>(decode(encode(data))), data);

        const auto ended = std::get<SaveData>(decode(edited("\"age\"", R"("ending": "money", "age")")));
        QCOMPARE(ended.household.earlierRats.first().name, u"Käse");
    }

    void opensVersion2Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v2.json")));
        QCOMPARE(data.rat->name, u"Clover");
        QCOMPARE(data.rat->diary.size(), 1);
        QCOMPARE(data.rat->diary[0].toy, pet::Toy::CardboardTube);
        QCOMPARE(data.rat->diary[0].treat, pet::Treat::Banana);
        QCOMPARE(data.rat->treatToday, pet::Treat::Peas);
        QCOMPARE(data.household.furnishings.size(), 6);
        QCOMPARE(data.household.earlierRats.first().name, u"Pepper");
        QVERIFY(data.household.scrapbook.first().text.contains(u"Pepper"));
        QVERIFY(data.achievements.contains(Achievement::Decorator));
    }

    void opensVersion3Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v3.json")));
        QCOMPARE(data.run->packId, u"campaign");
        QCOMPARE(data.run->difficulty, breakout::Difficulty::Normal);
        QCOMPARE(data.run->levelState.columns, 14);
        QVERIFY(data.run->levelState.progress.bricksBroken > 0 && !data.run->levelState.balls.first().heldAt);
        QCOMPARE(data.records[u"campaign"_s].scores[1].size(), 1);
        QCOMPARE(std::get<SaveData>(decode(encode(data))), data);
    }

    void opensVersion4Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v4.json")));
        QCOMPARE(data.series.character, rps::Character::MindReader);
        QCOMPARE(data.series.goal, rps::Goal::Wins);
        QCOMPARE(data.rivalries.remembered, data.series.rounds);
        QCOMPARE(data.rivalries.with(rps::Character::Copycat).series.wins, 1);
        QCOMPARE(std::get<SaveData>(decode(encode(data))), data);
    }

    void opensVersion6Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v6.json")));
        QCOMPARE(data.household.mates.size(), 1);
        QCOMPARE(data.rat->variety, pet::Variety::Hooded);
        QCOMPARE(data.petWorld.home.cage, pet::CageSize::Medium);
        QCOMPARE(data.petWorld.photos.size(), 1);
        QCOMPARE(data.petWorld.course.runners.size(), 1);
        QJsonObject written = QJsonDocument::fromJson(fixture("save-v6.json")).object();
        written.remove(u"version");
        QVERIFY(holdsAllOf(QJsonDocument::fromJson(encode(data)).object(), written));
    }

    void opensVersion7Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v7.json")));
        QVERIFY(data.run->levelState.boss && !data.run->waiting.isEmpty() && !data.parkedRuns.isEmpty());
        QJsonObject written = QJsonDocument::fromJson(fixture("save-v7.json")).object();
        written.remove(u"version");
        QVERIFY(holdsAllOf(QJsonDocument::fromJson(encode(data)).object(), written));
    }

    void opensVersion8Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v8.json")));
        QVERIFY(data.series.isOnLadder && !data.series.signs.isEmpty() && !data.parlour.ladder.notebook.isEmpty());
        QVERIFY(!data.parlour.readingDays.isEmpty() && !data.parlour.tournament.bouts.isEmpty());
        QCOMPARE(QJsonDocument::fromJson(encode(data)), QJsonDocument::fromJson(fixture("save-v8.json")));
    }

    void aHabitThatAnEarlierVersionToldIsInTheNotebook()
    {
        const QJsonObject score{{u"won"_s, 1}, {u"lost"_s, 0}, {u"tied"_s, 0}};
        const QJsonObject record{{u"series"_s, score}, {u"games"_s, score}};
        const auto data = std::get<SaveData>(decode(withValue("save-v7.json", u"rivalries.tortoise"_s, record)));
        QVERIFY(data.parlour.ladder.notebook.contains(rps::Character::Tortoise));
        QCOMPARE(data.parlour.ladder.rungsWon, 0);
    }

    void anEarlierHouseholdHasItsDaysAndStoriesCounted()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v2.json")));
        QCOMPARE(data.household.days, data.rat->age + data.household.earlierRats.first().age);
        QCOMPARE(data.household.plotsTold, QList{data.household.scrapbook.first().plot});
        QVERIFY(data.household.mates.isEmpty() && !data.rat->variety);
    }

    void anOlderRunGoesOnWhereItStood_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QJsonObject fuse{{u"column"_s, 2}, {u"fire"_s, true}, {u"row"_s, 3}};
        QByteArray bytes = withValue("save-v3.json", u"run.stage.fuses"_s, QJsonArray{fuse});
        QTest::newRow("version 3") << bytes;
        QTest::newRow("version 4") << withValue("save-v4.json", u"run"_s, QJsonDocument::fromJson(bytes)[u"run"]);
    }

    void anOlderRunGoesOnWhereItStood()
    {
        using namespace breakout;
        QFETCH(QByteArray, bytes);
        const auto data = std::get<SaveData>(decode(bytes));
        QCOMPARE(std::get<SaveData>(decode(encode(data))), data);

        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.restore(std::make_shared<const Pack>(campaign()), *data.run);
        QCOMPARE(game.world().ball().position, QPointF(496.8635885303443, 315.15968396641017));
        QCOMPARE(game.world().paddle().x(), QJsonDocument::fromJson(bytes)[u"run"][u"stage"][u"paddleX"].toDouble());
        QCOMPARE(game.simulation().bricks().requiredLeft(), 25);
        game.resume();
        QCOMPARE(game.phase(), Match::Phase::GettingReady);
        for (int step = 0; step < (ReadyTime + std::chrono::milliseconds(100)) / StepTime; ++step)
            game.step({});
        QCOMPARE(game.simulation().bricks().requiredLeft(), 23); // the fire has burnt its neighbours
    }

    void anOlderHeldBallStaysOnThePaddle()
    {
        const auto data = std::get<SaveData>(decode(withValue("save-v3.json", u"run.stage.balls[0].held"_s, true)));
        const breakout::LevelState &level = data.run->levelState;
        QCOMPARE(level.balls[0].heldAt, level.balls[0].position.x() - level.paddles[0].x);
        QVERIFY(!data.run->match.isBallInFlight);
    }

    void opensVersion5Whole()
    {
        const auto data = std::get<SaveData>(decode(fixture("save-v5.json")));
        const breakout::LevelState &level = data.run->levelState;
        QCOMPARE(data.run->match.phase, breakout::Match::Phase::Paused);
        QVERIFY(level.progress.returns > 0 && level.progress.chain > 0);
        QVERIFY(!level.timers.isEmpty() && !level.shots.isEmpty());
        QVERIFY(holdsAllOf(QJsonDocument::fromJson(encode(data))[u"run"],
                           QJsonDocument::fromJson(fixture("save-v5.json"))[u"run"]));
    }

    void everyStateSurvivesARoundTrip()
    {
        Random random(Seed{1});
        for (int trial = 0; trial < 300; ++trial) {
            SaveData data{.money = {random.between(0, Wallet::MaxBalance.dollars)}};
            pet::Rat rat{.name = u"\"<b>\\ %1 فأر 🐀"_s,
                         .breed = random.pick(pet::Breeds).id,
                         .age = random.between(0, 99'999),
                         .stats = {random.between(0, 100), random.between(1, 100), random.between(0, 100)}};
            for (const pet::Toy toy : pet::toysOf(rat.breed)) {
                if (random.chance(0.5))
                    rat.toys.prepend(toy);
            }
            if (!rat.toys.isEmpty() && random.chance(0.3))
                rat.newToy = rat.toys.last();
            else if (random.chance(0.3))
                rat.ending = static_cast<pet::Ending>(random.between(0, 1));
            rat.personality = random.pick(pet::Personalities).id;
            rat.favourite = random.pick(pet::Treats).id;
            rat.bond = random.between(0, pet::MaxBond);
            rat.treatsTried = {random.pick(pet::Treats).id};
            rat.wasStrokedToday = random.chance(0.5);
            rat.diary.append({rat.age, static_cast<pet::Action>(random.between(0, int(pet::Action::VisitVet))),
                              rat.stats, rat.bond, rat.newToy, random.pick(pet::Treats).id});
            data.household = {{random.pick(pet::Furnishings).id},
                              {{rat.name, rat.breed, rat.age, rat.bond, pet::Ending::OutOfMoney}},
                              {{static_cast<pet::Plot>(random.between(0, pet::PlotCount - 1)), rat.name}}};
            data.achievements = {random.pick(AllAchievements).id};
            if (random.chance(0.9))
                data.rat = rat;
            data.series.length = random.between(0, 9);
            for (int count = random.between(0, data.series.length); count > 0; --count)
                data.series.rounds.append({random.pick(rps::AllThrows), random.pick(rps::AllThrows)});
            QCOMPARE(std::get<SaveData>(decode(encode(data))), data);
        }
    }

    void readsAFileAsEditorsSaveIt_data()
    {
        constexpr auto Mark = QStringConverter::Flag::WriteBom;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark") << encodedAs(QStringConverter::Utf8, Mark);
        QTest::newRow("UTF-16") << encodedAs(QStringConverter::Utf16LE, Mark);
        QTest::newRow("UTF-16 without a mark") << encodedAs(QStringConverter::Utf16BE);
        QTest::newRow("Latin-1") << encodedAs(QStringConverter::Latin1);
        QTest::newRow("CRLF and trailing spaces") << edited("\n", " \r\n");
        QTest::newRow("a number with a point") << edited("\"age\": 3", "\"age\": 3.0");
    }

    void readsAFileAsEditorsSaveIt()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(std::get<SaveData>(decode(bytes)), std::get<SaveData>(decode(fixture("save-v1.json"))));
    }

    void namesTheBadField_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *field, const QByteArray &bytes) { QTest::newRow(field) << bytes; };
        row("version", "[]");
        row("money", edited("\"money\": 40", "\"money\": -1"));
        row("rat.age", edited("\"age\": 3", "\"age\": 1e99"));
        row("rat.hunger", edited("\"hunger\": 10", "\"hunger\": \"10\""));
        row("rat.happiness", edited("\"happiness\": 50", "\"happiness\": 101"));
        row("rat.health", edited("\"health\": 70", "\"health\": 0"));
        row("rat.name", edited("Käse", " "));
        row("rat.breed", edited("grey", "tartan"));
        row("rat.toys[0]", edited("toilet-paper", "hammock"));
        row("rat.toys[1]", edited("\"toilet-paper\"", R"("toilet-paper", "toilet-paper")"));
        row("rat.newToy", edited("\"age\"", R"("newToy": "apple-stick", "age")"));
        row("rat.diary[0]", edited("1 buy", "1 fly", "save-v2.json"));
        row("rat.treatToday", edited(R"("treatToday": "peas")", R"("treatToday": "onion")", "save-v2.json"));
        row("household.furnishings[1]", edited("painting", "bunting", "save-v2.json"));
        row("achievements[0]", edited("new-friend", "old-foe", "save-v2.json"));
        row("run.lives", edited(R"("lives": )", R"("lives": -)", "save-v3.json"));
        row("run.stage.bricks[0]", edited(R"("..............")", R"("%.............")", "save-v3.json"));
        row("run.stage.hits[0]", edited(R"("00000000000000")", R"("9")", "save-v3.json"));
        const auto rowInRun = [&row](const char *field, const QJsonValue &value) {
            row(field, withValue("save-v5.json", QString::fromLatin1(field), value));
        };
        const auto rowInHousehold = [&row](const char *field, const QJsonValue &value) {
            row(field, withValue("save-v6.json", QString::fromLatin1(field), value));
        };
        rowInHousehold("rat.variety", u"tartan"_s);
        rowInHousehold("rat.hat", u"bow-tie"_s);
        rowInHousehold("rat.skills.stars.spin", 4);
        rowInHousehold("household.friendships", QJsonArray());
        rowInHousehold("household.friendships[0].points", 101);
        rowInHousehold("petWorld.home.placed[0].at", u"500 392 0 9"_s);
        rowInHousehold("petWorld.home.owned", QJsonArray{u"hammock"_s});
        rowInHousehold("petWorld.surprises.lastSeen", u"2027-02-30"_s);
        rowInHousehold("petWorld.surprises.wishes", QJsonArray{u"owl"_s});
        rowInHousehold("petWorld.course.tiles", QJsonArray{u"..."_s});
        rowInHousehold("petWorld.course.runners[0].memory", u"9"_s);
        rowInHousehold("petWorld.photos[0].rats[0].item", u"rocket"_s);
        rowInHousehold("petWorld.rosettes.looks", 5);
        rowInHousehold("prizes.milliseconds", -1);
        rowInRun("run.phase", u"won"_s);
        rowInRun("run.served", 1);
        rowInRun("run.inFlight", {});
        rowInRun("run.flightSteps", -1);
        rowInRun("run.waitSteps", 501);
        rowInRun("run.winnings", -1);
        rowInRun("run.seed", 12);
        rowInRun("run.stage.seed", u"-000000000000001"_s);
        rowInRun("run.stage.chain", 1e9);
        rowInRun("run.stage.returns", -1);
        rowInRun("run.stage.reloadSteps", 0.5);
        rowInRun("run.stage.stuckSteps", -1);
        rowInRun("run.stage.skipped", u"no"_s);
        rowInRun("run.stage.paddles", QJsonArray());
        rowInRun("run.stage.paddles[0].x", 721);
        rowInRun("run.stage.paddles[0].target", -1);
        rowInRun("run.stage.paddles[0].width", 0);
        rowInRun("run.stage.paddles[0].solid", 0);
        rowInRun("run.stage.paddles[0].restSteps", -1);
        rowInRun("run.stage.balls[0].paddle", 1);
        rowInRun("run.stage.balls[0].heldAt", 1e9);
        rowInRun("run.stage.balls[0].idleSteps", -1);
        rowInRun("run.stage.shots[0].y", -1);
        rowInRun("run.stage.timers[0].kind", u"egg"_s);
        rowInRun("run.stage.timers[0].row", 41);
        rowInRun("run.stage.timers[0].steps", 0);
        row("series.games", edited("\"games\": 5", "\"games\": 1000"));
        row("series.player", edited("\"games\": 5", "\"games\": 1"));
        row("series.opponent", edited(R"("opponent": ")", R"("opponent": "R)"));
    }

    void namesTheBadField()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(std::get<Damage>(decode(bytes)).field, QString::fromUtf8(QTest::currentDataTag()));
    }

    void namesOtherDamage()
    {
        const auto kindOf = [](const QByteArray &bytes) { return std::get<Damage>(decode(bytes)).kind; };
        QCOMPARE(kindOf({}), Damage::Kind::Empty);
        QCOMPARE(kindOf(QByteArray(300, '\0')), Damage::Kind::NotJson);
        QCOMPARE(kindOf(QByteArray(100'000, '[')), Damage::Kind::TooDeep);
        QCOMPARE(kindOf(QByteArray(MaxFileSize + 1, ' ')), Damage::Kind::TooLarge);
        QCOMPARE(std::get<Damage>(decode("{\n\"version\": 1,\n oops\n}")).line, 3);
    }

    void noTruncationPassesForASave()
    {
        const QByteArray whole = fixture("save-v1.json").trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(std::holds_alternative<Damage>(decode(whole.left(size))));
    }

    void aNewerVersionIsNotDamage()
    {
        QVERIFY(std::holds_alternative<FromNewerVersion>(decode(R"({"version": 999, "money": "lots"})")));
    }
};

RATCADE_TEST_MAIN(TestSaveFormat)
#include "tst_save_format.moc"
