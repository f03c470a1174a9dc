#include "model/breakout/arcade/bot_check.h"
#include "model/breakout/breakout_modes.h"
#include "tests/support/levels.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;

namespace {

struct Modes : QTemporaryDir, BreakoutModes
{
    Modes()
        : BreakoutModes(Seed{1}, Random(Seed{2}), path(), {})
    {
    }
};

BotCheck::Verdict verdictOn(const QByteArray &level)
{
    BotCheck check(packFrom(packText({level})), 0);
    while (check.verdict() == BotCheck::Verdict::Pending)
        check.step();
    return check.verdict();
}

} // namespace

class TestBreakoutModes : public QObject
{
    Q_OBJECT

private slots:
    void onlyAPlayableLevelThatWasReachedCanBePractised()
    {
        Modes modes;
        const PackPointer pack = packFrom(packText({"X", "r", "X", "r", "r"}));
        const auto open = [&] {
            QList<int> levels{0, 1, 2, 3, 4};
            levels.removeIf([&](int level) { return !modes.records.canPractise(*pack, level); });
            return levels;
        };
        QCOMPARE(open(), QList{1});
        modes.practice.start(pack, Difficulty::Easy, 4);
        QCOMPARE(open(), QList{1});
        modes.run.start(pack, Difficulty::Easy, 3);
        QCOMPARE(open(), (QList{1, 3}));
        QVERIFY(modes.records.isReached(*pack, 2));
    }

    void aRunStartsAgainFromTheBeginningAndPracticeFromItsLevel()
    {
        Modes modes;
        for (ArcadeGame *game : {&modes.run, &modes.practice}) {
            game->start(packFrom(packText({"r", "r"})), Difficulty::Hard, 1);
            game->restart();
            QCOMPARE(game->difficulty(), Difficulty::Hard);
        }
        QCOMPARE(modes.run.levelIndex(), 0);
        QCOMPARE(modes.practice.levelIndex(), 1);
    }

    void thereIsNothingToGiveUpBeforeTheFirstServe()
    {
        Modes modes;
        modes.startRun(packFrom(packText({"r"})), Difficulty::Normal);
        QVERIFY(!modes.hasRunToGiveUp());
        modes.run.serve();
        QVERIFY(modes.hasRunToGiveUp());
    }

    void aSavedRunWaitsForItsPack()
    {
        Modes modes;
        const PackPointer pack = packFrom(packText({"rr", "r"}));
        modes.startRun(pack, Difficulty::Hard);
        const std::optional<RunState> saved = modes.runState();
        modes.restoreRun(saved);
        QVERIFY(!modes.run.hasGame() && modes.hasRunToGiveUp());
        QCOMPARE(modes.runState(), saved);

        modes.library.add(*pack);
        QVERIFY(!modes.strandedRun);
        QCOMPARE(modes.run.phase(), Match::Phase::Paused);
    }

    void theBotTellsWhetherItNeededHelp()
    {
        QCOMPARE(verdictOn("rrr"), BotCheck::Verdict::Cleared);
        QCOMPARE(verdictOn("rrr/XXX"), BotCheck::Verdict::ClearedWithHelp);
    }
};

RATCADE_TEST_MAIN(TestBreakoutModes)
#include "tst_breakout_modes.moc"
