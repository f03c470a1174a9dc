#include "tests/support/player.h"
#include "widgets/breakout/canvas.h"

#include <QAbstractItemView>

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

Start at(int levelReached, const QMap<int, Stars> &stars = {})
{
    return {
        .tab = Tab::Breakout,
        .save = {{.rat = ratWithToys(), .records = {{u"campaign"_s, {.levelReached = levelReached, .stars = stars}}}}}};
}

} // namespace

class TestWorlds : public QObject
{
    Q_OBJECT

private slots:
    void aLevelIsOneClickAndThenOneMoreAwayAndItsStarIsKept()
    {
        Player player({.tab = Tab::Breakout});
        player.click("showMap");
        QCOMPARE(player.reads("mapLevelTitle"), u"First Crumbs");
        player.click("mapLevel1");
        QCOMPARE(player.reads("playLevel"), u"Not reached yet");
        player.click("mapLevel0");
        player.click("assist");
        QVERIFY(player.reads("difficultyMeaning").contains(u"no turn is ever lost"));
        player.click("playLevel");
        const ArcadeGame &game = player.arcade().breakoutModes().run;
        player.playArcade(game, [&game] { return game.levelIndex() == 1; });
        QVERIFY(game.tally() && game.tally()->prize > ArcadeGame::CampaignBonus);

        player.restart();
        player.click("showMap");
        QCOMPARE(player.reads("mapLevelTitle"), u"Tea Trolley");
        QVERIFY(!player.reads("mapWorld").contains(u": 0 of"));
        player.click("continueCampaign");
        QCOMPARE(player.reads("levelNumber"), u"World 1, level 2 · Assist");
    }

    void starsOpenASideLevel()
    {
        const Stars all{{true, true, true}};
        for (const bool hasEnough : {false, true}) {
            Player player(at(14, {{10, all}, {hasEnough ? 11 : 1, all}}));
            player.click("showMap");
            player.click("mapLevel3");
            QCOMPARE(player.reads("playLevel"), hasEnough ? u"Play this level" : u"Stars needed: 6");
            player.click("earlierWorld");
            QCOMPARE(player.reads("mapLevelTitle"), u"First Crumbs");
        }
    }

    void aLostGameOffersToContinueAndIsInTheTopTen()
    {
        Player player(at(4));
        player.click("showMap");
        player.click("hard");
        player.click("playLevel");
        const ArcadeGame &game = player.arcade().breakoutModes().run;
        while (!game.isOver()) {
            player.click("canvas");
            player.wind(std::chrono::milliseconds(100));
            player.pointAtField(
                game.world().balls().empty() || game.world().ball().position.x() < FieldWidth / 2 ? FieldWidth : 0);
        }
        QCOMPARE(player.reads("continueLevel"), u"Continue: World 1, level 5");
        player.click("resultScores");
        QCOMPARE(player.find<QAbstractItemView>("topTen").model()->index(0, 0).data().toString(),
                 QLocale().toString(game.score()));
        player.press(Qt::Key_Escape);
        player.click("playLevel");
        QCOMPARE(std::pair(game.levelIndex(), game.score()), std::pair(4, 0));
    }

    void theRatRidesAlongAndTakesAFindHomeFromABoss()
    {
        Player player(at(9));
        player.click("showMap");
        player.click("assist");
        player.click("playLevel");
        const ArcadeGame &game = player.arcade().breakoutModes().run;
        QCOMPARE(player.reads("levelTitle"), u"The Toaster");
        QCOMPARE(game.setup().perk, Upgrade::Whiskers);
        auto &canvas = player.find<Canvas>("canvas");
        const QColor aboveThePaddle = canvas.grab().toImage().pixelColor(canvas.fieldTransform().map(QPoint(268, 574)));
        QCOMPARE_GT(aboveThePaddle.red(), aboveThePaddle.blue() + 40); // brown fur against the night

        player.playArcade(game, [&game] { return game.levelIndex() == LevelsPerWorld; });
        QVERIFY(player.arcade().petWorld().home().isOut(pet::ItemKind::Teacup));
        QVERIFY(player.saved().petWorld.home.owned.contains(pet::ItemKind::Teacup));
    }
};

RATCADE_TEST_MAIN(TestWorlds)
#include "tst_worlds.moc"
