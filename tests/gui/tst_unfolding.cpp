#include "tests/support/painted_text.h"
#include "tests/support/player.h"

#include <QApplication>

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::test;

namespace {

const QByteArrayList BreakoutExtras{"runsPage", "bonusPage", "playersPage"};
const QByteArrayList RpsExtras{"notebookPage", "practicePage", "tournamentPage"};

Start atLevel(int level)
{
    return {.tab = Tab::Breakout, .save = {{.records = {{u"campaign"_s, {.levelReached = level}}}}}};
}

QByteArrayList onShow(const Player &player, QByteArrayList buttons)
{
    buttons.removeIf([&player](const QByteArray &name) { return !player.sees(name); });
    return buttons;
}

bool isMarkedAsNew(const Player &player, const QByteArray &button)
{
    return player.find(button).accessibleDescription() == u"This is new!";
}

} // namespace

class TestUnfolding : public QObject
{
    Q_OBJECT

private slots:
    void theCampaignUnfoldsOnePageAtATime()
    {
        for (const auto &[level, count] : {std::pair(0, 0), {2, 0}, {3, 1}, {5, 2}, {7, 3}}) {
            Player player(atLevel(level));
            player.click("showMap");
            QCOMPARE(onShow(player, BreakoutExtras), BreakoutExtras.first(count));
            QCOMPARE(player.sees("moreBreakout"), count < BreakoutExtras.size());
            QCOMPARE(onShow(player, {"mapPage", "classicGame", "packsPage", "controlsPage"}).size(), 4);
        }
    }

    void theTallyTellsOfANewPageWhichIsMarkedUntilItIsVisited()
    {
        Player player(atLevel(2));
        for (const char *button : {"showMap", "assist", "playLevel"})
            player.click(button);
        const breakout::ArcadeGame &game = player.arcade().breakoutModes().run;
        player.playArcade(game, [&game] { return game.tally().has_value(); });
        player.watch(1);
        QVERIFY(std::ranges::any_of(textPaintedIn(player.window()), [](const PaintedText &words) {
            return words.text == u"A new way to play waits beside the map.";
        }));
        player.click("pause");
        player.click("showMap");
        QVERIFY(isMarkedAsNew(player, "runsPage"));
        player.click("runsPage");
        QVERIFY(!isMarkedAsNew(player, "runsPage"));
    }

    void eachRungUnfoldsOnePage()
    {
        Player player({.tab = Tab::Rps});
        player.click("ladderPage");
        for (int won = 0; won < RpsExtras.size(); ++won) {
            QCOMPARE(onShow(player, RpsExtras), RpsExtras.first(won));
            player.click("rung" + QByteArray::number(won + 1));
            player.click("challenge");
            player.beatTheHabit();
            player.click("newSeries");
            QVERIFY(isMarkedAsNew(player, RpsExtras[won]));
        }
        QVERIFY(!player.sees("moreRps"));
    }

    void moreShowsEverythingByKeyboardAndKeepsTheFocusOnTheRail()
    {
        Player player({.tab = Tab::Rps});
        player.find("duelPage").setFocus();
        player.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), u"moreRps");
        player.press(Qt::Key_Space);
        QCOMPARE(onShow(player, RpsExtras), RpsExtras);
        QCOMPARE(QApplication::focusWidget()->objectName(), u"notebookPage");
    }

    void aPageThatWasFoundEarlyAndUsedStaysInView()
    {
        Player player({.tab = Tab::Breakout});
        for (const char *button : {"showMap", "moreBreakout", "playersPage", "together", "runsPage", "dailyRun"})
            player.click(button);
        player.openTab(Tab::Rps);
        for (const char *button : {"moreRps", "tournamentPage", "startKnockout"})
            player.click(button);

        player.restart();
        player.openTab(Tab::Rps);
        QCOMPARE(onShow(player, RpsExtras), {"tournamentPage"});
        player.openTab(Tab::Breakout);
        player.click("showMap");
        QCOMPARE(onShow(player, BreakoutExtras), (QByteArrayList{"runsPage", "playersPage"}));
    }
};

RATCADE_TEST_MAIN(TestUnfolding)
#include "tst_unfolding.moc"
