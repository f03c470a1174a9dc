#include "tests/support/monkey.h"
#include "tests/support/test_main.h"
#include "tests/support/tour.h"

using namespace ratcade;
using namespace ratcade::test;

namespace {

struct Arrived
{
};

/// Takes the tour as far as its screen of that \a number, and leaves it on show. Returns how many it has passed.
int tourTo(Player &player, int number)
{
    int passed = 0;
    try {
        tour(player, [&passed, number](const char * /*screen*/, QWidget & /*window*/) {
            if (passed == number)
                throw Arrived();
            ++passed;
        });
    } catch (const Arrived &) {
        return number;
    }
    return passed;
}

int countScreens()
{
    Player player(TourStart);
    return tourTo(player, -1);
}

} // namespace

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    /// Each game sets the monkey loose on another screen of the tour, and a long run does so on all of them.
    /// RATCADE_MONKEY_EVENTS and RATCADE_MONKEY_SEED make the run longer, or another.
    void randomInputBreaksNothing()
    {
        constexpr int LeastEventsPerGame = 500;
        const int events = std::max(qEnvironmentVariableIntValue("RATCADE_MONKEY_EVENTS"), 4000);
        const int screens = countScreens();
        const int games = std::min(events / LeastEventsPerGame, screens);
        Random seeds(Seed{static_cast<quint64>(qEnvironmentVariableIntValue("RATCADE_MONKEY_SEED"))});
        QSet<QString> clicked;
        for (int game = 0, sent = 0; game < games; ++game) {
            Player player(TourStart);
            tourTo(player, seeds.between(game * screens / games, (game + 1) * screens / games - 1));
            Monkey monkey(player, seeds.fork());
            for (; sent < qint64{events} * (game + 1) / games; ++sent) {
                monkey.sendEvent();
                // Reading a save checks every rule of the models.
                if (sent % 100 == 0)
                    QVERIFY(
                        std::holds_alternative<save::SaveData>(save::decode(save::encode(player.arcade().snapshot()))));
            }
            monkey.letGo();
            clicked += monkey.clicked();
            player.restart();
            QVERIFY(!player.arcade().recovery() && !player.arcade().saveProblem());
            QVERIFY(!player.arcade().packDocument().recoveryError());
        }
        qInfo("%d events, from %d of %d screens, on %d different controls", events, games, screens,
              static_cast<int>(clicked.size()));
        QCOMPARE_GT(clicked.size(), 40);
    }
};

RATCADE_TEST_MAIN(TestMonkey)
#include "tst_monkey.moc"
