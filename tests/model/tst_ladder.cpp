#include "model/rps/character_habits.h"
#include "model/rps/parlour.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>

using namespace ratcade;
using namespace ratcade::rps;

namespace {

enum class Skill { KnowsTheHabit, ThrowsAtRandom };

void playOut(Series &series, Skill skill, Random &random)
{
    while (series.phase() == Series::Phase::Playing) {
        const auto habit = habitualThrow(series.state().character, series.rounds(), series.sign());
        series.play(habit && skill == Skill::KnowsTheHabit ? throwThatBeats(*habit) : random.pick(AllThrows));
    }
}

struct Shares
{
    double won = 0;
    double proven = 0;
};

Shares simulate(Character character, Skill skill, int matches)
{
    Random random(Seed{2});
    Series series(Seed{3});
    Shares shares;
    for (int match = 0; match < matches; ++match) {
        series.restoreRivalries({});
        series.start(Ladder::WinsNeeded, Goal::Wins, character);
        playOut(series, skill, random);
        shares.won += series.score().outcome() == Outcome::Win ? 1.0 / matches : 0;
        shares.proven += showsUseOfHabit(series.state()) ? 1.0 / matches : 0;
    }
    return shares;
}

struct Climber
{
    void play(Character character, Skill skill)
    {
        ladder.challenge(character);
        playOut(series, skill, random);
    }

    Random random{Seed{1}};
    Series series{Seed{1}};
    Ladder ladder{series};
};

} // namespace

class TestLadder : public QObject
{
    Q_OBJECT

private slots:
    /// It prints the table in docs/opponents.md.
    void knowingTheHabitWinsAndLuckDoesNot()
    {
        constexpr int Matches = 2000;
        for (const Character character : Rungs) {
            const Shares knowing = simulate(character, Skill::KnowsTheHabit, Matches);
            const Shares lucky = simulate(character, Skill::ThrowsAtRandom, Matches);
            qInfo("%-12s wins %5.1f%% knowing, %5.1f%% at random; proves it in %5.1f%% and %4.2f%%",
                  qPrintable(infoOf(character).key.toString()), 100 * knowing.won, 100 * lucky.won,
                  100 * knowing.proven, 100 * lucky.proven);
            QCOMPARE_LT(std::abs(lucky.won - 0.5), 0.04);
            QCOMPARE_LE(lucky.proven, 0.002);
            if (infoOf(character).hasHabit) {
                QCOMPARE_GE(knowing.won, 0.8);
                QCOMPARE_GE(knowing.proven, 0.7); // Pinch gives a chance to prove it only in every other game
            }
        }
    }

    void habitsAreAsTheNotebookSays_data()
    {
        using enum Throw;
        QTest::addColumn<Character>("character");
        QTest::addColumn<QList<Round>>("rounds");
        QTest::addColumn<Throw>("expected");
        const Round won{Paper, Rock};
        const Round lost{Paper, Scissors};
        QTest::newRow("bear") << Character::Bear << QList<Round>() << Rock;
        QTest::newRow("crab's second") << Character::Crab << QList{won, won, lost} << Scissors;
        QTest::newRow("crab's fourth") << Character::Crab << QList{won, won, won} << Rock;
        QTest::newRow("rabbit") << Character::Rabbit << QList{won} << Paper;
        QTest::newRow("frog sulks") << Character::Frog << QList{won} << Rock;
        QTest::newRow("frog hops") << Character::Frog << QList{lost} << Paper;
        QTest::newRow("fox") << Character::Fox << QList{won} << Scissors;
        QTest::newRow("parrot") << Character::Parrot << QList{Round{Scissors, Rock}, won} << Scissors;
        QTest::newRow("elephant") << Character::Elephant << QList{won, won, Round{Rock, Rock}} << Scissors;
        QTest::newRow("raccoon bluffs") << Character::Raccoon << QList{lost} << Rock;
        QTest::newRow("raccoon owns up") << Character::Raccoon << QList{won} << Paper;
    }

    void habitsAreAsTheNotebookSays()
    {
        QFETCH(Character, character);
        QFETCH(QList<Round>, rounds);
        QFETCH(Throw, expected);
        QCOMPARE(habitualThrow(character, rounds, Throw::Paper), expected);
    }

    void rungsOpenOneByOneAndPayOneTrophyEach()
    {
        Climber climber;
        QSignalSpy beaten(&climber.ladder, &Ladder::beaten);
        climber.ladder.challenge(Rungs[1]);
        QCOMPARE(climber.series.phase(), Series::Phase::NotStarted);

        climber.series.start(Ladder::WinsNeeded, Goal::Wins, Rungs[0]); // not on the ladder
        playOut(climber.series, Skill::KnowsTheHabit, climber.random);
        QCOMPARE(beaten.size(), 0);

        while (climber.ladder.state().rungsWon < RungCount) {
            const int before = climber.ladder.state().rungsWon;
            climber.play(climber.ladder.nextOpponent(), Skill::KnowsTheHabit);
            QCOMPARE(climber.ladder.state().rungsWon, before + int{climber.series.score().outcome() == Outcome::Win});
            climber.play(Rungs[0], Skill::KnowsTheHabit);
        }
        for (int match = 0; match < 10; ++match)
            climber.play(Rungs.back(), Skill::ThrowsAtRandom);
        QCOMPARE(beaten.size(), RungCount);
        QVERIFY(!climber.ladder.isReached(Character::Random));
    }

    void aHabitIsCreditedOnlyWhenItIsNamedAndWasUsed()
    {
        using enum Ladder::Naming;
        Climber climber;
        Ladder &ladder = climber.ladder;
        QVERIFY(!ladder.canNameHabit());
        climber.play(Rungs[0], Skill::ThrowsAtRandom);
        QCOMPARE(ladder.nameHabit(Rungs[0]), NotShown);
        QVERIFY(!ladder.canNameHabit());
        climber.play(Rungs[0], Skill::KnowsTheHabit);
        QCOMPARE(ladder.nameHabit(Character::Fox), Wrong);
        QVERIFY(!ladder.canNameHabit() && !ladder.knowsHabitOf(Rungs[0]));
        climber.play(Rungs[0], Skill::KnowsTheHabit);
        QCOMPARE(ladder.nameHabit(Rungs[0]), Credited);
        climber.play(Rungs[0], Skill::KnowsTheHabit);
        QVERIFY(!ladder.canNameHabit() && ladder.knowsHabitOf(Rungs[0]));
    }

    void theChoicesHoldTheHabitOnceAndInAnyPlace()
    {
        QSet<qsizetype> places;
        for (const Character character : std::span(Rungs).first(RungCount - 1)) {
            const QList<Character> choices = Ladder::choicesFor(character);
            QCOMPARE(choices.size(), Ladder::ChoiceCount);
            QCOMPARE(choices.count(character), 1);
            places.insert(choices.indexOf(character));
        }
        QCOMPARE(places.size(), Ladder::ChoiceCount);
    }

    void repeatedMatchesPayLess()
    {
        Climber climber;
        PrizeFund fund;
        climber.series.payFrom(fund);
        for (int match = 0; match <= PrizeFund::RepeatsToHalve; ++match)
            climber.play(Rungs[0], Skill::KnowsTheHabit);
        QCOMPARE(climber.series.state().reducedPay->cause, PayCut::Repeated);
    }

    void theDiaryFollowsThePlayerFromDayToDay()
    {
        using enum ReadingDiary::Trend;
        Random random(Seed{1});
        Series series(Seed{1});
        ReadingDiary diary(series);
        QDate today(2027, 1, 1);
        diary.setCalendar([&today] { return today; });
        const auto visit = [&](Character character, bool isPredictable) {
            today = today.addDays(1);
            series.start(40, Goal::Games, character);
            while (series.phase() == Series::Phase::Playing)
                series.play(isPredictable ? Throw::Rock : random.pick(AllThrows));
        };
        visit(Character::Bear, true);
        QVERIFY(diary.days().isEmpty());
        visit(Character::Random, true);
        QCOMPARE(diary.trend(), TooEarly);
        visit(Character::Random, true);
        QCOMPARE(diary.trend(), Same);
        visit(Character::MindReader, false);
        QCOMPARE(diary.trend(), Harder);
        for (int day = 0; day < ReadingDiary::MaxDays; ++day)
            visit(Character::Random, day > ReadingDiary::MaxDays / 2);
        QCOMPARE(diary.trend(), Easier);
        QCOMPARE(diary.days().size(), ReadingDiary::MaxDays);
    }

    void inPracticeEachGuessIsSealedBeforeTheThrow()
    {
        Random random(Seed{1});
        Practice practice(Seed{1});
        practice.start({});
        QSet<QByteArray> fingerprints;
        for (int game = 0; game < 50; ++game) {
            const QByteArray promised = practice.nextFingerprint();
            fingerprints.insert(promised);
            practice.play(random.pick(AllThrows));
            const SealedGuess opened = *practice.opened();
            QCOMPARE(QCryptographicHash::hash(opened.note(), QCryptographicHash::Sha256).toHex(), promised);
            QCOMPARE(practice.rounds().last().opponent, throwThatBeats(opened.guess));
        }
        QCOMPARE(fingerprints.size(), 50);
    }
};

RATCADE_TEST_MAIN(TestLadder)
#include "tst_ladder.moc"
