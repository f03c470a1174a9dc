#include "model/pet/life/cage_life.h"
#include "tests/support/households.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QSignalSpy>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

constexpr RatId Pip{0};

/// All that two rats of that \a friendship do in half an hour.
QSet<Behaviour> doneTogether(int friendship)
{
    CageSimulation simulation(emptyCage(CageSize::Medium), Seed{5});
    for (const RatId id : {RatId{0}, RatId{1}})
        simulation.addRat(id, {});
    simulation.setFriendships({{RatId{0}, RatId{1}, friendship}});
    QSet<Behaviour> seen;
    for (int frame = 0; frame < 18'000; ++frame) {
        simulation.rouse();
        simulation.advance(0.1);
        for (const RatId id : simulation.ratIds())
            seen.insert(simulation.state(id).step.behaviour);
    }
    return seen;
}

} // namespace

class TestMates : public QObject
{
    Q_OBJECT

private slots:
    void upToFourMoveInAndEachCostsMore()
    {
        Pets pets({2000});
        for (const int left : {1880, 1480, 580, 580}) {
            pets.addMate(u"Mate"_s, Variety::Rex);
            QCOMPARE(pets.wallet.balance().dollars, left);
        }
        QCOMPARE(pets.care.ratCount(), 4);
        QCOMPARE(pets.care.refusalToAdoptMate(), Refusal::NoRoom);
        QCOMPARE(pets.care.household().friendships.size(), 6);
        QCOMPARE(pets.care.rat()->breed, Varieties[Variety::Rex].breed);
    }

    void theCageLimitsTheFamily()
    {
        Pets pets;
        pets.addMate(u"Maple"_s);
        QCOMPARE(pets.world.home().refusalToAdoptMate(), Refusal::NoRoom);
        pets.world.home().buy(CageSize::Medium);
        QVERIFY(!pets.world.home().refusalToAdoptMate());
    }

    void aMealIsForAllAndCostsFifteenEach()
    {
        Pets pets({1000});
        const RatId maple = pets.addMate(u"Maple"_s);
        pets.setStats(Pip, {40, 50, 60});
        const Money before = pets.wallet.balance();
        pets.care.feed(); // though the chosen rat is full
        QCOMPARE(before - pets.wallet.balance(), Money{35});
        QCOMPARE(pets.care.findRat(Pip)->stats.hunger, 20);
        QCOMPARE(pets.care.findRat(maple)->stats.hunger, 0);
        QCOMPARE(pets.care.findRat(Pip)->age, 31);
    }

    void playCheersMatesByHowCloseTheyAre()
    {
        Pets pets;
        const RatId stranger = pets.addMate(u"Maple"_s, {}, 0);
        const RatId darling = pets.addMate(u"Mochi"_s, {}, 60);
        pets.setStats(Pip, {0, 50, 50});
        pets.care.choose(Pip);
        pets.care.finishPlay(Toy::Hammock, PlayResult::Finished);
        QCOMPARE(pets.care.findRat(Pip)->stats.happiness, 70);
        QCOMPARE(pets.care.findRat(stranger)->stats.happiness, 55);
        QCOMPARE(pets.care.findRat(darling)->stats.happiness, 65);
    }

    void toysAreShared()
    {
        Pets pets;
        pets.addMate(u"Maple"_s);
        QCOMPARE(pets.care.toyFor(MiniGame::Story), Toy::PaperBag);
        QVERIFY(!pets.care.refusalToPlay(Toy::PaperBag));
        pets.care.buyToy(Toy::ToiletPaper);
        QCOMPARE(pets.care.toyFor(MiniGame::Story), Toy::ToiletPaper);
        pets.care.choose(Pip);
        QCOMPARE(pets.care.rat()->name, u"Maple"); // its new toy is waiting
    }

    void friendshipGrowsOnGoodDaysAlone()
    {
        Pets pets;
        const RatId maple = pets.addMate(u"Maple"_s, {}, 9);
        pets.care.rest();
        QCOMPARE(pets.care.household().closeness(Pip, maple), Closeness::Wary);
        QSignalSpy milestones(&pets.care, &Care::milestoneReached);
        pets.passGoodDay();
        QCOMPARE(pets.care.household().closeness(maple, Pip), Closeness::Pals);
        QCOMPARE(milestones.size(), 1);
    }

    void aNeglectedRatLeavesAndTheLastOneEndsTheGame()
    {
        Pets pets;
        MiniGames games{Random(Seed{1})};
        PlaySession session(pets.care, games, {});
        const RatId maple = pets.addMate(u"Maple"_s);
        pets.care.choose(Pip);
        pets.setStats(Pip, {90, 10, 10});
        session.requestRest();
        QCOMPARE(session.heldAction(), Action::Rest);
        QCOMPARE(pets.care.forecast(Action::Rest).leaving, QList{Pip});
        session.confirm();
        QCOMPARE(pets.care.ratIds(), QList{maple});
        QCOMPARE(pets.care.household().earlierRats.last().ending, Ending::Rehomed);
        QCOMPARE(pets.care.toys().size(), 3);

        while (pets.care.hasLivingRat())
            pets.care.rest();
        QCOMPARE(pets.care.rat()->ending, Ending::OutOfHealth);
        QVERIFY(pets.care.toys().isEmpty());
    }

    void whenMoneyRunsOutRandyTakesThemAll()
    {
        Pets pets;
        pets.addMate(u"Maple"_s);
        pets.wallet.setBalance(BeddingPrice);
        pets.care.rest();
        QCOMPARE(pets.care.ratCount(), 1);
        QCOMPARE(std::ranges::count(pets.care.household().earlierRats, Ending::OutOfMoney, &EarlierRat::ending), 2);
    }

    void anOldRatRetiresAndVisits()
    {
        Pets pets;
        QCOMPARE(pets.care.refusalToRetire(), Refusal::TooYoung);
        while (pets.care.rat()->age < ElderFrom)
            pets.passGoodDay();
        pets.addMate(u"Maple"_s);
        pets.care.choose(Pip);
        pets.care.retire();
        QCOMPARE(pets.care.rat()->name, u"Maple");
        QCOMPARE(pets.care.household().earlierRats.last().ending, Ending::Retired);
        QStringList guests;
        for (int day = 0; day < 2 * Guests::EveryDays; ++day) {
            pets.passGoodDay();
            guests.append(pets.world.guests().guest().value_or(Guest()).name);
        }
        QVERIFY(guests.contains(u"Pip"));
    }

    void aNameCanBeChangedToAnyGoodOne()
    {
        Pets pets;
        pets.care.rename(u"  Sir   Pip "_s);
        pets.care.rename(u" "_s);
        QCOMPARE(pets.care.rat()->name, u"Sir Pip");
    }

    void closenessShowsInWhatRatsDo()
    {
        using enum Behaviour;
        const QSet<Behaviour> wary = doneTogether(0);
        QVERIFY(wary.contains({Box, Nuzzle}));
        QVERIFY(!wary.intersects({GroomOther, Pin, Sprawl}));
        const QSet<Behaviour> inseparable = doneTogether(Friendship::MaxPoints);
        QVERIFY(inseparable.contains({GroomOther, Pin, Wriggle, Sprawl, Protest, Run}));
        QVERIFY(!inseparable.contains(Box));
    }

    void aMeetingBeginsTogetherAndEndsIfOneIsCalledAway()
    {
        CageSimulation simulation(emptyCage(CageSize::Large), Seed{1});
        const RatId far{1};
        simulation.addRat(Pip, {});
        simulation.addRat(far, {});
        simulation.jumpTo(far, simulation.habitat().platforms().last().spotAt({}));
        simulation.startMeeting(Social::Wrestle, {Pip, far});
        while (simulation.state(far).step.behaviour != Behaviour::Wriggle) {
            QCOMPARE_NE(simulation.state(Pip).step.behaviour, Behaviour::Pin);
            simulation.advance(0.1);
        }
        QCOMPARE(simulation.state(Pip).step.behaviour, Behaviour::Pin);
        simulation.start(far, {{Behaviour::Eat}});
        QCOMPARE_NE(simulation.state(Pip).step.behaviour, Behaviour::Pin);
    }
};

RATCADE_TEST_MAIN(TestMates)
#include "tst_mates.moc"
