#include "model/save/save_format.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::rps;
using namespace Qt::StringLiterals;

class TestKnockout : public QObject
{
    Q_OBJECT

private slots:
    void aThrowStaysHiddenAndCannotBeTakenBack()
    {
        Knockout duel(Seed{1});
        duel.start({u" Ann "_s, {}}, 2, 1);
        duel.throwFor(Side::Far, Throw::Paper);
        duel.throwFor(Side::Far, Throw::Scissors);
        QVERIFY(duel.rounds().isEmpty() && duel.hasThrown(Side::Far) && !duel.hasThrown(Side::Near));
        duel.throwFor(Side::Near, Throw::Scissors);
        QCOMPARE(duel.rounds(), (QList<Round>{{Throw::Scissors, Throw::Paper}}));
        QCOMPARE(duel.state().champion()->name, u"Ann");
        duel.throwFor(Side::Near, Throw::Rock);
        QVERIFY(!duel.hasThrown(Side::Near));
    }

    void endlessTiesEndAtTheLimit()
    {
        Knockout duel(Seed{1});
        duel.start({{}, {}}, 2, 3);
        for (int game = 0; game < KnockoutState::MaxRounds; ++game) {
            QVERIFY(!duel.winner());
            duel.throwFor(Side::Near, Throw::Rock);
            duel.throwFor(Side::Far, Throw::Rock);
        }
        QCOMPARE(duel.winner(), Side::Near);
    }

    void everyTournamentEndsAndSavesAtEveryStep()
    {
        Random random(Seed{1});
        QSet<bool> isChampionAPerson;
        for (int tournament = 0; tournament < 40; ++tournament) {
            Knockout knockout(random.fork());
            const int size = random.pick(std::array{4, 8});
            knockout.start(QStringList(random.between(1, size), u"Sam"_s), size, 2);
            for (const Entrant &entrant : knockout.state().entrants)
                QCOMPARE(knockout.state().entrants.count(entrant), 1);
            while (!knockout.state().champion()) {
                QVERIFY(!knockout.seats()[Side::Near].character);
                const Side side = random.pick(EnumValues<Side>);
                knockout.throwFor(side, random.pick(AllThrows));
                knockout.advance();
                if (random.chance(0.1)) {
                    const save::SaveData data{.parlour = {.tournament = knockout.state()}};
                    QCOMPARE(std::get<save::SaveData>(save::decode(save::encode(data))), data);
                    knockout.restore(data.parlour.tournament);
                }
            }
            QCOMPARE(knockout.state().bouts.size(), size - 1);
            isChampionAPerson.insert(!knockout.state().champion()->character);
        }
        QCOMPARE(isChampionAPerson.size(), 2);
    }

    void anImpossibleBracketIsDamage_data()
    {
        QTest::addColumn<int>("entrants");
        QTest::addColumn<int>("bouts");
        QTest::newRow("one entrant") << 1 << 1;
        QTest::newRow("three entrants") << 3 << 1;
        QTest::newRow("no bout") << 4 << 0;
        QTest::newRow("a bout after an undecided one") << 4 << 2;
    }

    void anImpossibleBracketIsDamage()
    {
        QFETCH(int, entrants);
        QFETCH(int, bouts);
        const save::SaveData data{.parlour = {.tournament = {QList<Entrant>(entrants), 3, QList<QList<Round>>(bouts)}}};
        QVERIFY(std::get<save::Damage>(save::decode(save::encode(data))).field.startsWith(u"parlour.tournament"));
    }
};

RATCADE_TEST_MAIN(TestKnockout)
#include "tst_knockout.moc"
