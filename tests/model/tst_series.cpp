#include "model/rps/series.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::rps;
using namespace Qt::StringLiterals;

class TestSeries : public QObject
{
    Q_OBJECT

private slots:
    void eachThrowBeatsExactlyOneOther()
    {
        for (const auto &[winner, loser] :
             {std::pair(Throw::Rock, Throw::Scissors), std::pair(Throw::Paper, Throw::Rock),
              std::pair(Throw::Scissors, Throw::Paper)}) {
            QCOMPARE(Round({winner, loser}).outcome(), Outcome::Win);
            QCOMPARE(Round({loser, winner}).outcome(), Outcome::Loss);
            QCOMPARE(Round({winner, winner}).outcome(), Outcome::Tie);
            QCOMPARE(Round({loser, winner}).winningThrow(), winner);
        }
    }

    void lengthIsFromOneTo999()
    {
        Series series(Seed{1});
        for (const int length : {-1, 0, 1000}) {
            series.start(length);
            QCOMPARE(series.phase(), Series::Phase::NotStarted);
        }
        for (const int length : {1, 999}) {
            series.start(length);
            QCOMPARE(series.length(), length);
        }
    }

    void finishesOnceAndTakesNoMoreThrows()
    {
        Series series(Seed{1});
        const QSignalSpy finished(&series, &Series::finished);
        series.play(Throw::Rock);
        QVERIFY(series.rounds().isEmpty());
        series.start(3);
        for (int count = 0; count < 5; ++count)
            series.play(Throw::Rock);
        QCOMPARE(series.rounds().size(), 3);
        QCOMPARE(finished.count(), 1);
        series.restore(series.state());
        QCOMPARE(finished.count(), 1);
    }

    void opponentsThrowDoesNotDependOnThePlayers()
    {
        Series stubborn(Seed{5});
        Series varied(Seed{5});
        Random random(Seed{6});
        stubborn.start(200);
        varied.start(200);
        while (varied.phase() == Series::Phase::Playing) {
            stubborn.play(Throw::Rock);
            varied.play(random.pick(AllThrows));
            QCOMPARE(varied.rounds().last().opponent, stubborn.rounds().last().opponent);
        }
    }

    void opponentsThrowsAreUniformAndIndependent()
    {
        constexpr int Series999s = 30;
        std::array<int, 9> pairs{};
        Series series(Seed{2});
        for (int count = 0; count < Series999s; ++count) {
            series.start(Series::MaxLength);
            while (series.phase() == Series::Phase::Playing)
                series.play(Throw::Paper);
            for (int game = 1; game < Series::MaxLength; game += 2)
                ++pairs[3 * int(series.rounds()[game - 1].opponent) + int(series.rounds()[game].opponent)];
        }
        const double expected = Series999s * 499 / 9.0;
        double chiSquared = 0;
        for (const int seen : pairs)
            chiSquared += (seen - expected) * (seen - expected) / expected;
        QCOMPARE_LT(chiSquared, 26.1); // the 99.9th percentile at 8 degrees of freedom
    }

    void winningsAreDoubledForTakingTheSeries()
    {
        const Round win{Throw::Rock, Throw::Scissors};
        const Round loss{Throw::Rock, Throw::Paper};
        const Round tie{Throw::Rock, Throw::Rock};
        Series series(Seed{1});
        series.restore({4, {win, win, loss, tie}});
        QCOMPARE(series.score(), (Score{2, 1, 1}));
        QCOMPARE(series.winnings(), Money{4});
        series.restore({2, {win, loss}});
        QCOMPARE(series.winnings(), Money{1});
    }

    void readsTypedThrows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("expected");
        QTest::newRow("mixed case") << u"rOcK"_s << 0;
        QTest::newRow("stray spaces") << u" \tpa per\u00a0"_s << 1;
        QTest::newRow("full width") << u"ＳＣＩＳＳＯＲＳ"_s << 2;
        QTest::newRow("local word") << u"STEIN"_s << 0;
        QTest::newRow("vowel marks and stretching") << u"مِقَـصّ"_s << 2;
        QTest::newRow("empty") << u"  "_s << -1;
        QTest::newRow("part of a word") << u"roc"_s << -1;
        QTest::newRow("two throws") << u"rock paper"_s << -1;
    }

    void readsTypedThrows()
    {
        QFETCH(QString, text);
        QFETCH(int, expected);
        const auto parsed = parseThrow(text, [](Throw shape) {
            return QStringList{std::array{u"Stein"_s, u""_s, u"مقص"_s}[static_cast<std::size_t>(shape)]};
        });
        QCOMPARE(parsed ? int(*parsed) : -1, expected);
    }

    void aSeedGivesTheSameNumbersEverywhere()
    {
        // SplitMix64's published first output for seed 0.
        QCOMPARE(quint64(Random(Seed{0}).fork()), 0xe220a8397b1dcdafULL);
    }
};

RATCADE_TEST_MAIN(TestSeries)
#include "tst_series.moc"
