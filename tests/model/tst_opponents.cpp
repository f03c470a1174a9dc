#include "model/rps/reading.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/sparring.h"
#include "tests/support/test_main.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cmath>

using namespace ratcade;
using namespace ratcade::rps;
using namespace Qt::StringLiterals;

namespace {

using Style = std::function<Throw(Round last)>;

void playOut(Series &series, const Style &style)
{
    while (series.phase() == Series::Phase::Playing)
        series.play(style(series.rounds().value(series.rounds().size() - 1)));
}

Style atRandom(Random &random)
{
    return [&random](Round) { return random.pick(AllThrows); };
}

Throw goUp(Round last)
{
    return throwThatBeats(last.player);
}

/// The exit code of rps-bench, and all that it prints, for a file with \a text.
std::pair<int, QByteArray> bench(const QByteArray &text)
{
    const QTemporaryDir folder;
    test::writeFile(folder.filePath(u"games"_s), text);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QStringLiteral(RATCADE_RPS_BENCH), {folder.filePath(u"games"_s)});
    process.waitForFinished();
    return {process.exitCode(), process.readAll()};
}

} // namespace

class TestOpponents : public QObject
{
    Q_OBJECT

private slots:
    void eachWinsAThirdAgainstARandomPlayer()
    {
        constexpr int Games = 20'000;
        Random random(Seed{1});
        for (const CharacterInfo &character : Characters) {
            const auto opponent = makeOpponent(character.id, Random(random.fork()));
            int wins = 0;
            for (int game = 0; game < Games; ++game) {
                const Round round{random.pick(AllThrows), opponent->choose()};
                opponent->observe(round);
                wins += int{round.outcome() == Outcome::Loss};
            }
            QCOMPARE_LT(std::abs(wins - Games / 3.0), 3 * std::sqrt(Games * 2 / 9.0));
        }
    }

    void eachThrowIsFixedBeforeThePlayers()
    {
        for (const CharacterInfo &character : Characters) {
            QList<Throw> answers;
            for (const Throw last : AllThrows) {
                Series series(Seed{1});
                series.start(21, Goal::Games, character.id);
                playOut(series, [&](Round before) { return series.rounds().size() < 20 ? goUp(before) : last; });
                answers.append(series.rounds().last().opponent);
            }
            QCOMPARE(answers.count(answers.first()), 3);
        }
    }

    void knowingAHabitBeatsItAndPaysForSkill()
    {
        const std::array<std::pair<Character, Style>, 3> cures{{
            {Character::Copycat, goUp},
            {Character::Clockwork, [](Round last) { return throwThatBeats(throwThatBeats(last.opponent)); }},
            {Character::Tortoise,
             [](Round last) { return throwThatBeats(last.outcome() == Outcome::Win ? goUp(last) : last.opponent); }},
        }};
        for (const auto &[character, cure] : cures) {
            Series series(Seed{1});
            series.start(100, Goal::Games, character);
            playOut(series, cure);
            QCOMPARE_GT(series.score().wins, 70);
            QCOMPARE_GT(series.skillPrize(), Money{120});
            QCOMPARE(series.rivalries().with(character), (Rivalry{{1, 0, 0}, series.score()}));
        }
    }

    void theMindReaderHoldsItsOwnInTheSparringField()
    {
        constexpr int Matches = 4;
        for (const test::Sparrer &sparrer : test::sparringField()) {
            int total = 0;
            for (quint64 seed = 0; seed < Matches; ++seed)
                total += test::spar(sparrer, Seed{seed});
            QVERIFY2(total / Matches >= sparrer.requiredGain, sparrer.name);
        }
    }

    void theMindReaderRemembersUntilToldToForget()
    {
        const auto lossesInAShortSeries = [](bool forgets) {
            Series series(Seed{1});
            const Style goDown = [](Round last) { return throwThatBeats(goUp(last)); };
            series.start(Rivalries::MaxRemembered + 3, Goal::Games, Character::MindReader);
            playOut(series, goDown);
            if (forgets)
                series.forgetPlayer();
            series.start(6, Goal::Games, Character::MindReader);
            playOut(series, goDown);
            return std::pair(series.score().losses, series.rivalries().remembered.size());
        };
        QCOMPARE(lossesInAShortSeries(false), (std::pair<int, qsizetype>(6, Rivalries::MaxRemembered)));
        QCOMPARE_LT(lossesInAShortSeries(true).first, 6);
    }

    void aRaceEndsAtItsWins()
    {
        Random random(Seed{1});
        Series series(Seed{2});
        for (int wins = 1; wins < 20; ++wins) {
            series.start(wins, Goal::Wins);
            playOut(series, atRandom(random));
            QCOMPARE(std::max(series.score().wins, series.score().losses), wins);
            QVERIFY(series.rounds().last().outcome() != Outcome::Tie);
        }
    }

    void aRandomPlayerIsRarelyToldOfAHabitOrPaidForSkill()
    {
        constexpr int Trials = 400;
        Random random(Seed{1});
        for (const int length : {10, 30, 100}) {
            int told = 0;
            int paid = 0;
            for (int trial = 0; trial < Trials; ++trial) {
                Series series(random.fork());
                series.start(length, Goal::Games, random.pick(Characters).id);
                playOut(series, atRandom(random));
                told += int{!Reading::of(series.state()).habits.isEmpty()};
                paid += int{series.skillPrize() > Money{}};
            }
            QCOMPARE_LE(told, Trials / 20);
            QCOMPARE_LE(paid, Trials / 20 + 9); // two standard errors, since it can be close to that share
        }
    }

    void aRealHabitIsFound()
    {
        Random random(Seed{1});
        Series series(Seed{2});
        series.start(60);
        playOut(series,
                [&](Round last) { return last.outcome() == Outcome::Loss ? goUp(last) : random.pick(AllThrows); });
        const Reading reading = Reading::of(series.state());
        QCOMPARE(reading.habits.first().kind, Habit::Kind::AfterLoss);
        QCOMPARE(reading.habits.first().choice, int(Shift::ToItsBeater));
        QCOMPARE(reading.habits.first().times, reading.habits.first().chances);
        QCOMPARE(reading.leads.last(), series.score().wins - series.score().losses);
    }

    void theBenchPrintsItsScoreLastOrTheLineAtFault()
    {
        const QByteArray header = "against\tperson\topponent\n";
        const auto [code, output] =
            bench(header + "bot\t" + QByteArray(100, 'S') + '\t' + QByteArray(100, 'P') + "\r\n\n");
        QCOMPARE(code, 0);
        const QByteArrayList last = output.trimmed().split('\n').last().split(' ');
        QCOMPARE(last[0], "net_per_100");
        QCOMPARE_GT(last[1].toDouble(), 90);
        for (const char *row : {"bot\tRX\tRR", "bot\tRR\tR", "bot"}) {
            const auto [failure, message] = bench(header + "bot\tR\tR\n" + row);
            QCOMPARE(failure, 1);
            QVERIFY(message.contains("line 3: "));
        }
    }
};

RATCADE_TEST_MAIN(TestOpponents)
#include "tst_opponents.moc"
