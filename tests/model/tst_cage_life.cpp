#include "model/common/wallet.h"
#include "model/pet/life/cage_life.h"
#include "model/pet/life/spectator.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

namespace {

struct LivingCage
{
    explicit LivingCage(Stats stats = {20, 60, 70})
    {
        wallet.setBalance({900});
        care.restore(
            Rat{.name = u"Pip"_s, .stats = stats, .toys = {Toy::CardboardTube, Toy::Hammock}, .bond = MaxBond});
    }

    const CageSimulation &simulation() const { return life.simulation(); }
    const PlanStep &step() const { return simulation().state(care.chosenId()).step; }

    bool comesTo(Behaviour behaviour)
    {
        for (int frame = 0; frame < 150 && step().behaviour != behaviour; ++frame)
            life.advance(0.1);
        return step().behaviour == behaviour;
    }

    Wallet wallet;
    Care care{wallet, Seed{1}};
    MiniGames games{Random(Seed{2})};
    PlaySession session{care, games, {}};
    PetWorld world{care, wallet, Seed{4}};
    CageLife life{world, session, Seed{3}};
};

} // namespace

class TestCageLife : public QObject
{
    Q_OBJECT

private slots:
    void aMealIsEatenAtTheBowlBeforeNightFalls()
    {
        LivingCage cage;
        QCOMPARE(cage.simulation().foodLevel(), 0.5);
        cage.care.feed();
        QCOMPARE(cage.simulation().foodLevel(), 1);
        QVERIFY(cage.comesTo(Behaviour::Eat));
        QCOMPARE(cage.step().item->kind, ItemKind::Bowl);
        QVERIFY(!cage.simulation().nightProgress());
        while (cage.step().behaviour == Behaviour::Eat)
            cage.life.advance(0.1);
        QVERIFY(cage.simulation().nightProgress());
    }

    void whatIsBoughtAppearsAndIsTriedOut()
    {
        LivingCage cage;
        cage.care.buyFurnishing(Furnishing::Rug);
        QCOMPARE(cage.simulation().habitat().items().last().kind, ItemKind::Rug);
        QCOMPARE(cage.step().behaviour, Behaviour::Rear);
        cage.care.buyToy(Toy::PaperBag);
        QVERIFY(cage.comesTo(Behaviour::UseItem));
        QCOMPARE(cage.step().toy(), Toy::PaperBag);
    }

    void treatsTricksAndStrokesAreAnswered()
    {
        LivingCage cage;
        cage.care.giveTreat(cage.care.rat()->favourite);
        QCOMPARE(cage.step().treat, cage.care.rat()->favourite);
        QVERIFY(cage.comesTo(Behaviour::Boggle));
        cage.care.performTrick(Trick::Fetch);
        QVERIFY(cage.comesTo(Behaviour::PerformTrick));
        QCOMPARE(cage.step().trick, Trick::Fetch);
        cage.life.stroke(cage.care.chosenId());
        QCOMPARE(cage.step().behaviour, Behaviour::Snuggle);
    }

    void flagsFollowTheGuessesAndTheRatIsNotDistracted()
    {
        LivingCage cage;
        cage.session.requestPlay(Toy::CardboardTube);
        QVERIFY(cage.comesTo(Behaviour::UseItem));
        cage.games.guess.guess(50);
        QCOMPARE(cage.simulation().flags().first().number, cage.games.guess.lowest());
        QCOMPARE(cage.simulation().flags().last().number, cage.games.guess.highest());
        cage.life.stroke(cage.care.chosenId());
        cage.life.refuse();
        QCOMPARE(cage.step().behaviour, Behaviour::Run);
        cage.session.leaveGame();
        QVERIFY(cage.simulation().flags().isEmpty());
    }

    void theLastThrowOfADuelStaysOnShow()
    {
        LivingCage cage;
        cage.session.requestPlay(Toy::Hammock);
        for (int round = 0; round < MiniGames::DuelLength; ++round) {
            cage.games.duel.play(rps::Throw::Paper);
            QCOMPARE(cage.step().round, cage.games.duel.rounds().last());
        }
        QVERIFY(cage.comesTo(Behaviour::UseItem));
    }

    void aRatThatDiesSleepsUntilANewOneMovesIn()
    {
        LivingCage cage({90, 10, 10});
        const RatId first = cage.care.chosenId();
        cage.care.rest();
        QCOMPARE(cage.step().behaviour, Behaviour::Sleep);
        QVERIFY(!cage.comesTo(Behaviour::Ail));

        cage.care.adopt(Breed::Blue, u"Bo"_s);
        QVERIFY(!cage.care.findRat(first));
        QCOMPARE(cage.simulation().ratIds(), QList{cage.care.chosenId()});
        QCOMPARE(cage.simulation().profile(cage.care.chosenId()).breed, Breed::Blue);
        QCOMPARE(cage.step().behaviour, Behaviour::Stand);
    }

    void aSpectatorFinishesAReactionAndSitsDown()
    {
        using enum Spectator::Reaction;
        Spectator spectator;
        QVERIFY(spectator.react(Cheer));
        QVERIFY(!spectator.react(Watch));
        QVERIFY(!spectator.react(Cheer));
        QVERIFY(spectator.react(Wince));
        spectator.advance(1);
        QCOMPARE(spectator.state().step.behaviour, Behaviour::Wince);
        spectator.advance(2);
        QCOMPARE(spectator.state().step.behaviour, Behaviour::Sit);
        QVERIFY(!spectator.isActive());
    }
};

RATCADE_TEST_MAIN(TestCageLife)
#include "tst_cage_life.moc"
