#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_list.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTabBar>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

enum Page { Diary, Scrapbook, Medals, EarlierRats };

void turnTo(const Player &player, Page page)
{
    const auto &tabs = player.find<QTabBar>("albumTabs");
    player.clickAt(tabs, tabs.tabRect(page).center());
}

const EntryModel &entriesOf(const Player &player, const char *list)
{
    return *qobject_cast<const EntryModel *>(player.find<PictureList>(list).model());
}

} // namespace

class TestAlbum : public QObject
{
    Q_OBJECT

private slots:
    void theDiaryTellsEachDayAndRevealsThePersonality()
    {
        Rat rat = ratWithToys();
        rat.stats = {20, 50, 100};
        rat.bond = 2;
        rat.personality = Personality::Sleepy;
        const Player player({.save = save::SaveData{.rat = rat}});
        player.click("feed");
        player.click("album");
        const QAbstractItemModelTester tester(player.find<PictureList>("diary").model());
        QCOMPARE(entriesOf(player, "diary").entry(0).detail, u"I ate until my whiskers curled.");
        QVERIFY(!player.reads("personality").contains(u"sleepy"));
        const QImage chart = player.find("lifeChart").grab().toImage();

        player.press(Qt::Key_Escape);
        player.click("rest");
        player.click("rest");
        player.click("album");
        QCOMPARE(entriesOf(player, "diary").rowCount(), 3);
        QCOMPARE(entriesOf(player, "diary").entry(0).title, u"Day 3");
        QVERIFY(player.reads("personality").contains(u"sleepy"));
        QVERIFY(player.find("lifeChart").grab().toImage() != chart);
    }

    void storiesAreKeptAcrossARestartAndCanBeCopied()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys()}});
        QStringList told;
        for (int count = 0; count < 2; ++count) {
            player.startMiniGame(MiniGame::Story);
            player.finishMiniGame(MiniGame::Story);
            told.append(player.reads("storyOutcome"));
            player.leaveMiniGame(MiniGame::Story);
        }
        player.restart();
        player.click("album");
        turnTo(player, Scrapbook);
        QCOMPARE(player.reads("keptStory"), told[1]);
        const auto &list = player.find<PictureList>("scrapbook");
        player.clickAt(*list.viewport(), list.visualRect(list.model()->index(1, 0)).center());
        player.click("copyStory");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith(u"\n\n"_s + told[0]));
    }

    void anAchievementIsAnnouncedAndListed()
    {
        Player player;
        player.choose("albumAction");
        turnTo(player, Medals);
        QVERIFY(player.sees("achievements"));
        QVERIFY(entriesOf(player, "achievements").entry(0).isFaded);
        player.click("closeAlbum");
        player.enter(u"Pip"_s);
        QCOMPARE(player.reads("toast"), u"New Friend");
        QVERIFY(!entriesOf(player, "achievements").entry(0).isFaded);
        player.watch(5);
        QVERIFY(!player.sees("toast"));
        QCOMPARE(player.saved().achievements, QList{Achievement::NewFriend});
    }

    void earlierRatsAreRemembered()
    {
        const Player player({.save = save::SaveData{.money = {5}, .rat = ratWithToys()}});
        for (const char *button : {"rest", "warningAccept", "endingAlbum"})
            player.click(button);
        turnTo(player, EarlierRats);
        QCOMPARE(entriesOf(player, "earlierRats").entry(0).title, u"Pip");
        QVERIFY(entriesOf(player, "earlierRats").entry(0).detail.contains(u"1 day together"));
    }

    void aVersion1SaveGoesOn()
    {
        Player player;
        player.quit();
        writeFile(player.savePath(), fixture("save-v1.json"));
        player.restart();
        QVERIFY(!player.sees("saveNotice"));
        player.click("feed");
        QCOMPARE(player.reads("ratName"), u"Käse");
        QCOMPARE(player.saved().rat->diary.first().age, 4);
        QVERIFY(player.saved().achievements.contains(Achievement::FirstToy));
    }
};

RATCADE_TEST_MAIN(TestAlbum)
#include "tst_album.moc"
