#include "tests/support/monkey.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::test;

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    /// RATCADE_MONKEY_EVENTS and RATCADE_MONKEY_SEED make the run longer, or another.
    void randomInputBreaksNothing()
    {
        constexpr int EventsPerGame = 5000;
        const int events = std::max(qEnvironmentVariableIntValue("RATCADE_MONKEY_EVENTS"), 4000);
        Random seeds(Seed{static_cast<quint64>(qEnvironmentVariableIntValue("RATCADE_MONKEY_SEED"))});
        QSet<QString> clicked;
        for (int sent = 0; sent < events;) {
            Player player({.save = save::SaveData{.money = {seeds.between(100, 3000)}}, .seed = seeds.fork()});
            Monkey monkey(player, seeds.fork());
            for (const int end = std::min(sent + EventsPerGame, events); sent < end; ++sent) {
                monkey.sendEvent();
                // Reading a save checks every rule of the models.
                if (sent % 100 == 0)
                    QVERIFY(
                        std::holds_alternative<save::SaveData>(save::decode(save::encode(player.arcade().snapshot()))));
            }
            clicked += monkey.clicked();
            player.restart();
            QVERIFY(!player.arcade().recovery() && !player.arcade().saveProblem());
            QVERIFY(!player.arcade().packDocument().recoveryError());
        }
        qInfo("%d events, on %d different controls", events, static_cast<int>(clicked.size()));
        QCOMPARE_GT(clicked.size(), 40);
    }
};

RATCADE_TEST_MAIN(TestMonkey)
#include "tst_monkey.moc"
