#include "model/rps/mind_reader.h"
#include "model/rps/series.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/sparring.h"
#include "tests/support/test_main.h"
#include "tests/support/throw_sequences.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

using namespace ratcade;
using namespace ratcade::rps;
using namespace Qt::StringLiterals;

namespace {

/// The player always steps down from their last throw.
void playOutSteppingDown(Series &series)
{
    while (series.phase() == Series::Phase::Playing)
        series.play(steppedFrom(series.rounds().value(series.rounds().size() - 1).player, 2));
}

/// A file of \a count games in which the person throws nothing but scissors.
QByteArray gamesOfScissors(int count, int length)
{
    const QByteArray row = "bot\t" + QByteArray(length, 'S') + '\t' + QByteArray(length, 'P') + '\n';
    return "against\tperson\topponent\n" + row.repeated(count);
}

struct ToolRun
{
    int exitCode = 0;
    QByteArray output;

    QByteArray lastLine() const { return output.trimmed().split('\n').last(); }
};

ToolRun runTool(const QString &program, const QByteArray &games, const QStringList &moreArguments = {})
{
    const QTemporaryDir folder;
    test::writeFile(folder.filePath(u"games"_s), games);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, QStringList{folder.filePath(u"games"_s)} + moreArguments);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAll()};
}

} // namespace

class TestMindReader : public QObject
{
    Q_OBJECT

private slots:
    void itHoldsItsOwnInTheSparringField_data()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; const test::Sparrer &sparrer : test::sparringField())
            QTest::newRow(sparrer.name) << place++;
    }

    void itHoldsItsOwnInTheSparringField()
    {
        constexpr int Matches = 4;
        QFETCH(int, place);
        const test::Sparrer sparrer = test::sparringField().at(place);
        int total = 0;
        for (quint64 seed = 0; seed < Matches; ++seed)
            total += test::spar(sparrer, Seed{seed});
        QCOMPARE_GE(total / Matches, sparrer.requiredGain);
    }

    void theSparringSequencesAreWhatTheyClaim()
    {
        Random random(Seed{1});
        const QList<Throw> cycle = test::cycleOfEveryFour(random);
        QCOMPARE(cycle.size(), 81);
        std::set<QList<Throw>> fours;
        for (qsizetype start = 0; start < cycle.size(); ++start)
            fours.insert((cycle + cycle).sliced(start, 4));
        QCOMPARE(std::ssize(fours), 81);
        QCOMPARE_GT(test::throwsFromEnglish().size(), 1000);
    }

    void itRemembersUntilToldToForget()
    {
        const auto lossesInAShortSeries = [](bool forgets) {
            Series series(Seed{1});
            series.start(Rivalries::MaxRemembered + 3, Goal::Games, Character::MindReader);
            playOutSteppingDown(series);
            if (forgets)
                series.forgetPlayer();
            series.start(6, Goal::Games, Character::MindReader);
            playOutSteppingDown(series);
            return std::pair(series.score().losses, series.rivalries().remembered.size());
        };
        QCOMPARE(lossesInAShortSeries(false), (std::pair<int, qsizetype>(6, Rivalries::MaxRemembered)));
        QCOMPARE_LT(lossesInAShortSeries(true).first, 6);
    }

    void itsPlanFollowsFromTheGamesAlone()
    {
        // So a saved list of games restores all that it had learnt.
        Random random(Seed{1});
        MindReader playing{Random(Seed{2})};
        MindReader recalling{Random(Seed{3})};
        for (int game = 0; game < Rivalries::MaxRemembered; ++game) {
            const Round round{random.pick(AllThrows), playing.choose()};
            playing.observe(round);
            recalling.observe(round);
            QCOMPARE(recalling.plan(), playing.plan());
        }
    }

    void itFollowsAChangeOfHabitAfterAVeryLongGame()
    {
        constexpr int GamesToAdjust = 12;
        MindReader reader{Random(Seed{1})};
        for (std::size_t game = 0; game < 2 * HistoryMatcher::Capacity; ++game)
            reader.observe({Throw::Rock, reader.choose()});
        for (int game = 0; game < 5 * GamesToAdjust; ++game) {
            const Round round{AllThrows[1 + game % 2], reader.choose()};
            QVERIFY(game < GamesToAdjust || round.outcome() == Outcome::Loss);
            reader.observe(round);
        }
    }

    void theNetworkAdaptsOnlyWhereItHasAPace()
    {
        const auto chanceOfPaperAfterPaper = [](float pace) {
            Weights weights;
            weights.pace.fill(pace);
            Predictor predictor(weights);
            predictor.observe({Throw::Paper, Throw::Rock});
            return predictor.chances()[Throw::Paper];
        };
        QCOMPARE(chanceOfPaperAfterPaper(0), EvenChances[Throw::Paper]);
        QCOMPARE_GT(chanceOfPaperAfterPaper(0.1F), EvenChances[Throw::Paper]);
    }

    void theBenchPrintsItsScoreLastOrTheLineAtFault()
    {
        const QString bench = QStringLiteral(RATCADE_RPS_BENCH);
        const ToolRun run = runTool(bench, gamesOfScissors(1, 100).replace('\n', "\r\n") + '\n');
        QCOMPARE(run.exitCode, 0);
        const QByteArrayList last = run.lastLine().split(' ');
        QCOMPARE(last[0], "net_per_100");
        QCOMPARE_GT(last[1].toDouble(), 90);
        for (const char *row : {"bot\tRX\tRR", "bot\tRR\tR", "bot"}) {
            const ToolRun failure = runTool(bench, gamesOfScissors(1, 1) + row);
            QCOMPARE(failure.exitCode, 1);
            QVERIFY(failure.output.contains("line 3: "));
        }
    }

    void theTrainerLearnsAndNeedsAGameForEachFold()
    {
        const QString trainer = QStringLiteral(RATCADE_RPS_TRAIN);
        const QTemporaryDir folder;
        const QString weights = folder.filePath(u"weights"_s);
        QCOMPARE(runTool(trainer, gamesOfScissors(4, 10), {weights}).exitCode, 1);
        QVERIFY(!QFile::exists(weights));

        const ToolRun run = runTool(trainer, gamesOfScissors(5, 10), {weights});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.lastLine(), "all\t5\t100.00\t0.00\t100.00\t0.00");
        QVERIFY(QFile::exists(weights));
    }
};

RATCADE_TEST_MAIN(TestMindReader)
#include "tst_mind_reader.moc"
