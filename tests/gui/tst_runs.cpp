#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"

#include <QAbstractItemView>

using namespace Qt::StringLiterals;

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

struct Runner : Player
{
    explicit Runner(const Start &start = {})
        : Player(start)
    {
        openTab(Tab::Breakout);
        click("showMap");
        click("assist");
        click("moreBreakout");
        click("runsPage");
    }

    const ArcadeGame &game() const { return arcade().breakoutModes().run; }
    int rowsIn(const QByteArray &list) const { return find<QAbstractItemView>(list).model()->rowCount(); }
};

} // namespace

class TestRuns : public QObject
{
    Q_OBJECT

private slots:
    void aRunOffersUpgradesSurvivesARestartAndEntersTheHistory()
    {
        Runner runner({.today = {2027, 3, 1}});
        runner.click("midnightRun");
        runner.playArcade(runner.game(), [&runner] { return !runner.game().offers().isEmpty(); });
        const QString offered = runner.reads("upgrade1");
        runner.restart();
        QCOMPARE(runner.reads("upgrade1"), offered);
        const Upgrade chosen = runner.game().offers().at(1);
        runner.click("upgrade1");
        QVERIFY(!runner.sees("upgrade1"));
        QCOMPARE(runner.saved().run->loadout[chosen], 1);
        runner.press(Qt::Key_Space);
        QCOMPARE(runner.game().phase(), Match::Phase::Playing);

        runner.press(Qt::Key_P);
        runner.click("showMap");
        runner.click("runsPage");
        runner.click("midnightRun");
        QVERIFY(runner.reads("replaceRunText").startsWith(u"Midnight Run: Level 2."));
        runner.click("replaceRunAccept");
        runner.click("showMap");
        runner.click("runsPage");
        QCOMPARE(runner.rowsIn("pastRuns"), 1);
        QCOMPARE(runner.saved().pastRuns.constFirst().date, QDate(2027, 3, 1));
    }

    void theDailyRunIsTheSameOnAnotherMachine()
    {
        QList<QList<Level>> runs;
        for (const auto &[seed, day] : {std::pair(1, 1), std::pair(2, 1), std::pair(1, 2)}) {
            Runner runner({.seed = static_cast<Seed>(seed), .today = {2027, 3, day}});
            runner.click("dailyRun");
            runs.append(runner.game().pack()->levels);
        }
        QVERIFY(runs[0] == runs[1] && runs[0] != runs[2]);
    }

    void aNewDayOffersItsOwnRunAndKeepsTheOldOne()
    {
        Runner runner({.today = {2027, 3, 1}});
        const auto caption = [&runner] {
            runner.click("showMap");
            runner.click("runsPage");
            return runner.find("dailyRun").accessibleDescription();
        };
        runner.click("dailyRun");
        runner.playArcade(runner.game(), [&runner] { return runner.game().score() > 0; });
        runner.press(Qt::Key_P);
        QCOMPARE(caption(), u"Continue: Level 1");

        runner.setToday({2027, 3, 2});
        runner.restart();
        QVERIFY(!caption().contains(u"Continue"));
        runner.click("dailyRun");
        QVERIFY(runner.reads("replaceRunText").startsWith(u"Daily Run: Level 1."));
    }

    void anotherGameDoesNotEndTheRun()
    {
        Runner runner;
        runner.click("endlessRun");
        runner.playArcade(runner.game(), [&runner] { return runner.game().score() > 0; });
        runner.press(Qt::Key_P);
        const int score = runner.game().score();
        runner.click("showMap");
        runner.click("bonusPage");
        runner.click("hunter");
        QVERIFY(runner.game().simulation().bonus());

        runner.restart();
        runner.click("showMap");
        runner.click("runsPage");
        runner.click("endlessRun");
        runner.click("replaceRunAlternative");
        QCOMPARE(runner.game().score(), score);
    }

    void aLoosePackIsInstalledFoundAndDippedInto()
    {
        const QTemporaryDir elsewhere;
        const QString path = elsewhere.filePath(u"Gift"_s);
        writeFile(path, packText({"rgb"}));
        Runner runner;
        QVERIFY(!runner.find("mixRun").isEnabled());
        runner.dropFile(path);
        runner.click("installPack");
        runner.click("favouritePack");
        QVERIFY(!runner.sees("installPack") && QFile::remove(path));

        runner.restart();
        runner.click("levels");
        QCOMPARE(runner.rowsIn("packList"), 2);
        runner.click("packSearch");
        runner.type(u"gif"_s);
        QCOMPARE(runner.rowsIn("packList"), 1);
        runner.enter(u" "_s);
        runner.click("packShelf");
        runner.click("packShelf");
        QCOMPARE(runner.reads("packShelf"), u"Favourites");
        QCOMPARE(runner.rowsIn("packList"), 1);
        runner.click("moreBreakout");
        runner.click("runsPage");
        runner.click("mixRun");
        QCOMPARE(rowsOf(runner.game().pack()->levels.constFirst()), "rgb");
    }
};

RATCADE_TEST_MAIN(TestRuns)
#include "tst_runs.moc"
