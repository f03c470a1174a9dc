#include "model/breakout/breakout_modes.h"
#include "model/breakout/pack_query.h"
#include "model/save/save_format.h"
#include "tests/support/fallible_player.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

struct Modes
{
    void playLevel()
    {
        const int level = modes.run.levelIndex();
        for (FalliblePlayer player(Seed{1}); !modes.run.isOver() && modes.run.levelIndex() == level;)
            player.step(modes.run);
    }

    void loseBall()
    {
        for (modes.run.serve(); modes.run.phase() == Match::Phase::Playing;)
            modes.run.step(
                {{{PaddleInput::Move::Aim, modes.run.world().ball().position.x() < FieldWidth / 2 ? FieldWidth : 0}}});
    }

    QTemporaryDir data;
    QTemporaryDir installed;
    BreakoutModes modes{Seed{1}, Random(Seed{2}), data.path(), {installed.path()}};
    PackPointer pack = modes.library.add(campaign());
};

} // namespace

class TestCampaign : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelHasItsThreeStarsAndEveryWorldItsIdeaAndBoss()
    {
        const Pack pack = campaign();
        QCOMPARE(pack.levels.size(), CampaignLevels);
        for (int index = 0; const Level &level : pack.levels) {
            QVERIFY(level.par > 0 && level.has(PartKind::Cheese));
            QCOMPARE(level.backdrop, Worlds[index / LevelsPerWorld]);
            QCOMPARE(level.has(PartKind::Boss), ++index % LevelsPerWorld == 0);
        }
        using enum PartKind;
        for (int world = 0; const PartKind idea : {Shuttle, Ring, Portal, Moth, Switch, Wind}) {
            const auto first =
                std::ranges::find_if(pack.levels, [idea](const Level &level) { return level.has(idea); });
            QCOMPARE(first - pack.levels.begin(), LevelsPerWorld * world++ + 1);
        }
    }

    void starsAddUpAndOpenASideLevelThatTheMainWayPasses()
    {
        Modes app;
        const Records &records = app.modes.records;
        app.modes.startRun(app.pack, Difficulty::Assist, 2);
        app.playLevel();
        QCOMPARE(app.modes.run.levelIndex(), 4);
        QVERIFY(records.starsOf(2)[Star::Cleared]);
        QCOMPARE(records.starsOf(2)[Star::Par], app.modes.run.tally()->seconds <= app.pack->levels[2].par);
        QVERIFY(records.isReached(*app.pack, 4) && !records.isReached(*app.pack, 3));

        Records::ByPack all = records.all();
        all[app.pack->id].stars[0] = all[app.pack->id].stars[1] = {{true, true, true}};
        app.modes.records.restore(all);
        QVERIFY(records.isReached(*app.pack, 3) && !records.isReached(*app.pack, 7));
        app.modes.startRun(app.pack, Difficulty::Assist, 0);
        app.playLevel();
        QVERIFY(records.starsOf(0) == (Stars{{true, true, true}}));
    }

    void anEarlierCampaignMovesIntoTheWorlds()
    {
        QJsonObject json = QJsonDocument::fromJson(readFile(sourcePath(u"tests/fixtures/save-v5.json"_s))).object();
        QJsonObject run = json[u"run"].toObject();
        run[u"pack"] = u"campaign"_s;
        run[u"level"] = 6;
        json[u"run"] = run;
        json[u"records"] =
            QJsonDocument::fromJson(R"([{"pack": "campaign", "path": "", "levelReached": 6, "completed": false,
            "easy": [], "normal": [{"score": 900, "level": 4}], "hard": []}])")
                .array();
        const auto data = std::get<save::SaveData>(save::decode(QJsonDocument(json).toJson()));
        const PackRecord record = data.records[u"campaign"_s];
        const Pack pack = campaign();
        QCOMPARE(pack.levels[data.run->level].title, u"Sunflower Seeds");
        QCOMPARE(record.levelReached, data.run->level);
        QCOMPARE(pack.levels[record.scores[Difficulty::Normal].constFirst().level].title, u"Self-Portrait");
        QCOMPARE(record.stars.keys(), (QList{0, 2, 5, 8, 10, 12}));
    }

    void eachPackAndPartyKeepsItsOwnGame()
    {
        Modes app;
        app.modes.startRun(app.pack, Difficulty::Hard);
        app.loseBall();
        const int score = app.modes.run.score();
        const PackPointer midnight = app.modes.freshPack(Made::Midnight);
        app.modes.startRun(midnight, Difficulty::Easy);
        app.loseBall();
        app.modes.choices.set(&GameSetup::party, Party::Together);
        QVERIFY(!app.modes.gameIn(*app.pack));
        app.modes.startRun(app.pack, Difficulty::Easy);
        QCOMPARE(app.modes.parked.size(), 2);

        app.modes.choices.set(&GameSetup::party, Party::Solo);
        app.modes.goOnWith(app.pack);
        QCOMPARE(std::tuple(app.modes.run.score(), app.modes.run.turnsLeft()), std::tuple(score, 2));
        app.modes.goOnWith(app.modes.freshPack(Made::Midnight));
        QVERIFY(app.modes.run.pack()->levels == midnight->levels);
        QVERIFY(app.modes.records.scores(*app.pack, Difficulty::Hard).isEmpty());
    }

    void playersInTurnsEachHaveTheirOwnWallAndPlaceInTheTable()
    {
        Modes app;
        app.modes.choices.set({.party = Party::Turns, .turnTakers = 3, .names = {u" Ada "_s, u"Bo"_s}});
        app.modes.startRun(packFrom(packText({"rrrrrrrrrrrrrr/rrrrrrrrrrrrrr/rrrrrrrrrrrrrr/rrrrrrrrrrrrrr"})),
                           Difficulty::Hard);
        ArcadeGame &game = app.modes.run;
        QByteArray seats;
        std::array<int, 3> bricksLeft{56, 56, 56};
        connect(&game, &Match::ballMissed, [&] { bricksLeft[game.seat()] = game.simulation().requiredLeft(); });
        while (!game.isOver()) {
            seats += QByteArray::number(game.seat());
            QCOMPARE(game.simulation().requiredLeft(), bricksLeft[game.seat()]);
            const save::SaveData data{.run = game.state()};
            QVERIFY(std::get<save::SaveData>(save::decode(save::encode(data))) == data);
            app.loseBall();
        }
        QCOMPARE(seats, "012012012");
        QSet<QString> names;
        for (const HighScore &entry : app.modes.records.scores(game.pack()->id, Difficulty::Hard, Party::Turns))
            names.insert(entry.name);
        QCOMPARE(names, (QSet{u"Ada"_s, u"Bo"_s, QString()}));
        QVERIFY(app.modes.records.scores(*game.pack(), Difficulty::Hard).isEmpty());
    }

    void assistLosesNoTurnAndARecallSavesNoLowBall()
    {
        Modes app;
        ArcadeGame &game = app.modes.run;
        app.modes.startRun(app.pack, Difficulty::Assist);
        for (int ball = 0; ball < 3; ++ball)
            app.loseBall();
        QCOMPARE(game.phase(), Match::Phase::Serving);

        game.give({.serves = true, .aimTurn = 20});
        QCOMPARE_GT(game.world().ball().direction.x(), 0.7);
        game.step({{{.recalls = true}}});
        QVERIFY(!game.world().ball().heldAt);
        for (const bool comesBack : {true, false}) { // the second is too soon
            for (game.serve(); game.world().ball().position.y() > FieldHeight / 2;)
                game.step({});
            game.give({.recalls = true});
            QCOMPARE(game.world().ball().heldAt.has_value(), comesBack);
        }
    }

    void theCatalogueIsSearchedSortedAndMixed()
    {
        Modes app;
        QVERIFY(!app.modes.freshPack(Made::Mix));
        Modes full;
        for (int count = 1; count <= 80; ++count)
            writeFile(full.installed.filePath(u"Pâté %1"_s.arg(count)), packText(QByteArrayList(count, "rg")));
        full.modes.discoverPacks();
        QVERIFY(full.modes.catalogue.isReading());
        QTRY_VERIFY(!full.modes.catalogue.isReading());
        QCOMPARE(full.modes.library.packs().size(), 1);

        const auto lengths = [&full](const PackQuery &query) {
            QList<int> counts;
            for (const PackSummary &entry : query.appliedTo(full.modes.catalogue.entries(), full.modes.records))
                counts.append(entry.levelCount);
            return counts;
        };
        QCOMPARE(lengths({.words = u"PATE 8"_s, .order = PackQuery::Order::Longest}),
                 (QList{80, 78, 68, 58, 48, 38, 28, 18, 8}));
        QCOMPARE(lengths({.shelf = PackQuery::Shelf::FirstPicks, .order = PackQuery::Order::Shortest}),
                 (QList{60, 13, 14, 15, 16, 17}));

        const PackPointer mix = full.modes.freshPack(Made::Mix);
        QCOMPARE(QSet(mix->recipe.sources.begin(), mix->recipe.sources.end()).size(), LevelsPerMix);
        QCOMPARE(rowsOf(mix->levels.constLast()), "rg");
    }
};

RATCADE_TEST_MAIN(TestCampaign)
#include "tst_campaign.moc"
