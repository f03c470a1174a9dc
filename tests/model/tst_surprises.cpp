#include "tests/support/households.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

QDate dayOf(int number)
{
    return QDate(2027, 1, 1).addDays(number);
}

} // namespace

class TestSurprises : public QObject
{
    Q_OBJECT

private slots:
    void theCalendarCountsEachDayOnce_data()
    {
        QTest::addColumn<QList<int>>("visits");
        QTest::addColumn<QList<int>>("counted");
        QTest::newRow("twice a day") << QList{0, 0, 1, 1} << QList{0, 1};
        QTest::newRow("a long absence") << QList{0, 400, 401} << QList{0, 400, 401};
        QTest::newRow("a time zone west and back") << QList{5, 4, 5, 6} << QList{5, 6};
        QTest::newRow("a time zone east and back") << QList{5, 6, 5, 6, 7} << QList{5, 6, 7};
        QTest::newRow("a clock years ahead, then mended") << QList{0, 3000, 1, 2, 3} << QList{0, 3000, 2, 3};
        QTest::newRow("a clock years behind, then mended") << QList{0, -9000, 0, 1} << QList{0, 1};
    }

    void theCalendarCountsEachDayOnce()
    {
        QFETCH(QList<int>, visits);
        Calendar calendar;
        visits.removeIf([&calendar](int day) { return !calendar.turnTo(dayOf(day)); });
        QTEST(visits, "counted");
    }

    void theSeasonsAreTheOtherWayRoundInTheSouth()
    {
        QCOMPARE(seasonAt({2026, 12, 25}, QLocale::Germany), Season::Winter);
        QCOMPARE(seasonAt({2027, 2, 28}, QLocale::Brazil), Season::Summer);
        QCOMPARE(seasonAt({2027, 3, 1}, QLocale::Japan), Season::Spring);
    }

    void absenceCostsNothingAndUnopenedSurprisesWait()
    {
        Pets pets;
        Surprises &surprises = pets.world.surprises();
        const Rat before = *pets.care.rat();
        surprises.comeOn(dayOf(0), Season::Winter);
        surprises.open();
        const auto first = surprises.state().open;
        surprises.comeOn(dayOf(500), Season::Spring);
        surprises.open();
        QCOMPARE(surprises.state().waiting, 2);
        QCOMPARE(surprises.state().open, first);
        QVERIFY(*pets.care.rat() == before);
    }

    void noneRepeatsWhileANewOneFitsAndNoneChangesTheRat()
    {
        Pets pets;
        Surprises &surprises = pets.world.surprises();
        const Rat before = *pets.care.rat();
        for (int day = 0; day < 120; ++day) {
            surprises.comeOn(dayOf(day), Season::Summer);
            const QList<Surprise> seen = surprises.state().seen;
            const bool hasNew = std::ranges::any_of(
                EnumValues<Surprise>, [&](Surprise id) { return surprises.canCome(id) && !seen.contains(id); });
            surprises.open();
            QVERIFY(surprises.canCome(*surprises.state().open));
            QCOMPARE(seen.contains(*surprises.state().open), !hasNew);
            surprises.answer(EnumValues<Surprises::Answer>[day % 2]);
        }
        const QList<Surprise> &seen = surprises.state().seen;
        QCOMPARE_GE(seen.size(), 30);
        QVERIFY(seen.contains(Surprise::Heatwave));
        for (const Surprise unfit :
             {Surprise::Snow, Surprise::Owl, Surprise::Quarrel, Surprise::Zoomies, Surprise::OldFriend})
            QVERIFY(!seen.contains(unfit));
        QVERIFY(*pets.care.rat() == before);
    }

    void theAnswerDecidesTheGift()
    {
        Pets pets({100});
        Surprises &surprises = pets.world.surprises();
        const auto answer = [&surprises](Surprises::Answer given) {
            surprises.restore({.waiting = 1, .open = Surprise::Magpie});
            return surprises.answer(given);
        };
        answer(Surprises::Answer::Second);
        QCOMPARE(pets.wallet.balance(), Money{240});
        answer(Surprises::Answer::First);
        QVERIFY(pets.world.home().owns(Garment::Pearls));
        QVERIFY(answer(Surprises::Answer::First) == Gift(Surprises::Consolation));
        QVERIFY(!surprises.answer());
    }

    void aWishPaysOnceWhenItIsGranted()
    {
        Pets pets({100});
        pets.world.surprises().restore({.waiting = 1, .open = Surprise::WishStroke});
        pets.world.surprises().answer();
        QCOMPARE(pets.wallet.balance(), Money{100});
        pets.care.stroke();
        pets.care.stroke();
        QCOMPARE(pets.wallet.balance(), Money{130});
    }

    void noStoryIsRepeatedUntilAllAreTold()
    {
        Pets pets;
        for (int round = 0; round < 3; ++round) {
            QSet<Plot> told;
            for (int count = 0; count < PlotCount; ++count) {
                StoryGame game(Seed{static_cast<quint64>(count)}); // as after a restart
                game.start(pets.care.household().plotsTold);
                told.insert(game.story().plot);
                pets.care.keepStory({game.story().plot, u"Once"_s});
            }
            QCOMPARE(told.size(), 30);
        }
    }
};

RATCADE_TEST_MAIN(TestSurprises)
#include "tst_surprises.moc"
