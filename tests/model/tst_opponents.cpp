#include "model/rps/reading.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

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
};

RATCADE_TEST_MAIN(TestOpponents)
#include "tst_opponents.moc"
