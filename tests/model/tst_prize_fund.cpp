#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"
#include "model/rps/series.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::breakout;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

struct SeriesTable
{
    SeriesTable()
    {
        fund.setClock([this] { return now; });
        series.payFrom(fund);
        QObject::connect(&series, &rps::Series::finished, [this](Money prize) { paid = prize; });
    }

    Money drum(rps::Character opponent, int games, std::chrono::milliseconds pause)
    {
        series.start(games, rps::Goal::Games, opponent);
        for (int round = 0; round < games; ++round) {
            now += pause;
            series.play(rps::AllThrows[round % 3]);
        }
        return paid;
    }

    std::chrono::nanoseconds now{};
    PrizeFund fund;
    rps::Series series{Seed{1}};
    Money paid;
};

/// What clearing the first level of \a pack pays.
Money clearFirstLevel(ArcadeGame &game, const Pack &pack)
{
    Bot bot(Seed{2});
    game.start(std::make_shared<const Pack>(pack), Difficulty::Easy);
    while (!game.isOver() && game.phase() != Match::Phase::LevelCleared) {
        game.serve();
        game.aimPaddleAt(bot.aim(game.simulation()));
        game.advance(4 * StepTime);
    }
    return game.winnings();
}

} // namespace

class TestPrizeFund : public QObject
{
    Q_OBJECT

private slots:
    void drummingIsPaidByTheMinute()
    {
        SeriesTable table;
        const Money paid = table.drum(rps::Character::Copycat, 999, 12ms);
        QCOMPARE_GT(table.series.winnings(), Money{2000});
        QCOMPARE_LE(paid, PrizeFund::MostPerMinute + Money{60}); // the reserve, and the 17 seconds counted
        QCOMPARE(table.series.state().reducedPay, (ReducedPay{paid, PayCut::Hurried}));
        QCOMPARE_LE(table.drum(rps::Character::Clockwork, 999, 12ms), Money{41});
    }

    void waitingEarnsNoMoreThanOneLongMove()
    {
        SeriesTable table;
        table.drum(rps::Character::Copycat, 999, 0ms);
        table.now += 10h;
        QCOMPARE_LE(table.drum(rps::Character::Copycat, 999, 0ms), Money{17});
    }

    void thePlainSeriesPaysInFullAtAHumanPace()
    {
        SeriesTable table;
        for (const int games : {999, 5, 5, 5, 5, 5, 101, 999}) {
            const Money paid = table.drum(rps::Character::Random, games, 400ms);
            QCOMPARE(paid, table.series.winnings());
            QVERIFY(!table.series.state().reducedPay);
        }
    }

    void repeatsPayLessUntilOtherThingsArePlayed()
    {
        PrizeFund fund;
        const auto pay = [&fund](const QString &kind) {
            fund.countPlay(1min);
            return fund.pay({40}, kind).value_or(ReducedPay{{40}}).paid.dollars;
        };
        for (const int expected : {40, 40, 20, 20, 10, 10, 10})
            QCOMPARE(pay(u"same"_s), expected);
        for (int other = 0; other < FundState::MaxRecent; ++other)
            QCOMPARE(pay(QString::number(other)), 40);
        QCOMPARE(pay(u"same"_s), 40);
    }

    void theCampaignPaysABonusAndHomeMadeLevelsNothing()
    {
        PrizeFund fund;
        const Library library({}, u"/own"_s);
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.payFrom(fund, library);
        const Money first = clearFirstLevel(game, campaign());
        QVERIFY(!game.payCut());

        Pack copy = campaign();
        copy.id = u"copy"_s;
        copy.path = u"/installed/Copy"_s;
        QCOMPARE(clearFirstLevel(game, copy), first - ArcadeGame::CampaignBonus);
        for (const QString &path : {u"/own/Copy"_s, u"/elsewhere/copy.RATPACK"_s}) {
            copy.path = path;
            QCOMPARE(clearFirstLevel(game, copy), Money{});
            QCOMPARE(game.payCut(), PayCut::HomeMade);
        }

        QCOMPARE(clearFirstLevel(game, campaign()), first);
        QCOMPARE_LT(clearFirstLevel(game, campaign()), first);
        QCOMPARE(game.payCut(), PayCut::Repeated);
    }
};

RATCADE_TEST_MAIN(TestPrizeFund)
#include "tst_prize_fund.moc"
