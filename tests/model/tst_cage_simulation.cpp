#include "model/pet/habitat/route.h"
#include "model/pet/life/cage_simulation.h"
#include "model/pet/life/idle_plans.h"
#include "model/pet/life/plans.h"
#include "tests/support/cages.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;

namespace {

constexpr RatId Pip{1};
constexpr double Frame = 0.05;

/// Returns whether \a isReached came true within \a seconds.
bool runUntil(CageSimulation &simulation, double seconds, const std::function<bool()> &isReached)
{
    for (int frame = 0; frame * Frame < seconds && !isReached(); ++frame)
        simulation.advance(Frame);
    return isReached();
}

CageSimulation livedIn(const Habitat &habitat, int rats = 1, Seed seed = Seed{1})
{
    CageSimulation simulation(habitat, seed);
    for (int index = 1; index <= rats; ++index)
        simulation.addRat(RatId{index}, {});
    return simulation;
}

bool isSupported(const Spot &spot, const Habitat &habitat)
{
    constexpr double Tolerance = 0.001;
    if (const auto way = habitat.findRamp(spot.surface))
        return way->foot.distanceTo(spot) + spot.distanceTo(way->top) < way->foot.distanceTo(way->top) + Tolerance;
    return habitat.platform(spot.surface).spotAt(spot.ground).distanceTo(spot) < Tolerance;
}

/// How often \a rat picks each behaviour, in a thousand idle plans.
QMap<Behaviour, int> habitsOf(const RatProfile &rat, const Habitat &habitat = standardCage({Toy::Hammock}))
{
    Random random(Seed{1});
    QMap<Behaviour, int> counts;
    for (int count = 0; count < 1000; ++count) {
        for (const PlanStep &step : chooseIdlePlan(rat, habitat.stage(), {habitat, habitat.items()}, random))
            ++counts[step.behaviour];
    }
    return counts;
}

} // namespace

class TestCageSimulation : public QObject
{
    Q_OBJECT

private slots:
    void aRouteTakesTheShorterOfTwoRamps()
    {
        Habitat habitat;
        const Platform shelf = habitat.addShelf(300, 700, 150);
        habitat.addRamp(habitat.floor().spotAt({100, 400}), shelf.spotAt({300, 400}));
        habitat.addRamp(habitat.floor().spotAt({900, 400}), shelf.spotAt({700, 400}));
        const Spot goal = shelf.spotAt({500, 400});
        for (const Ramp &way : habitat.ramps()) {
            const auto route = findRoute(habitat, {way.foot.ground + QPointF(0, 80)}, goal);
            QVERIFY(route == Route({way.foot, {way.top.ground, way.top.height, way.id}, goal}));
        }
    }

    void aRatWalksUpTwoRampsToAToy()
    {
        const Habitat habitat = threeStoreyCage();
        const Item wheel = habitat.items().first();
        CageSimulation simulation = livedIn(habitat);
        simulation.start(Pip, enjoy(simulation.habitat(), wheel, 5));
        QList<SurfaceId> walkedOn;
        QVERIFY(runUntil(simulation, 30, [&] {
            if (const SurfaceId surface = simulation.state(Pip).spot.surface; !walkedOn.endsWith(surface))
                walkedOn.append(surface);
            return simulation.state(Pip).step.behaviour == Behaviour::UseItem;
        }));
        QVERIFY(simulation.state(Pip).spot == wheel.spot);
        QCOMPARE(walkedOn, QList({FloorId, habitat.ramps()[0].id, habitat.platforms()[1].id, habitat.ramps()[1].id,
                                  wheel.spot.surface}));
    }

    void aRatTurnsBackHalfWayUpARamp()
    {
        CageSimulation simulation = livedIn(threeStoreyCage());
        const Habitat &habitat = simulation.habitat();
        simulation.start(Pip, enjoy(simulation.habitat(), habitat.items().first(), 5));
        QVERIFY(runUntil(simulation, 10, [&] { return simulation.state(Pip).spot.height > 100; }));
        simulation.start(Pip, {goTo(habitat.stage()), {Behaviour::Dig}});
        QVERIFY(simulation.state(Pip).step.goal->ground == habitat.ramps().first().foot.ground);
        QVERIFY(runUntil(simulation, 10, [&] { return simulation.state(Pip).spot == habitat.stage(); }));
    }

    void whatCannotBeReachedIsLeftAlone()
    {
        Habitat habitat;
        const Spot aloft = habitat.addShelf(300, 700, 150).spotAt({500, BackRow});
        habitat.putItem(ItemKind::Hammock, aloft);
        QVERIFY(!findRoute(habitat, habitat.stage(), aloft));
        QVERIFY(!habitsOf({}, habitat).contains(Behaviour::UseItem));
        CageSimulation simulation = livedIn(habitat);
        simulation.start(Pip, enjoy(simulation.habitat(), habitat.items().first(), 5));
        QCOMPARE(simulation.state(Pip).step.behaviour, Behaviour::Stand);
    }

    void leftAloneAllSettleDownButANeedStillShows()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            CageSimulation simulation = livedIn(standardCage({Toy::Hammock}), 4, Seed{seed});
            simulation.setProfile(Pip, {.mood = Mood::Hungry});
            const auto hasStopped = [&simulation] { return !simulation.isActive(); };
            QVERIFY(!runUntil(simulation, CageSimulation::SecondsBeforeDozing, hasStopped));
            QVERIFY(runUntil(simulation, 60, hasStopped));
            for (const RatId id : simulation.ratIds())
                QCOMPARE(simulation.state(id).step.behaviour, id == Pip ? Behaviour::Beg : Behaviour::Sleep);

            simulation.start(Pip, {{Behaviour::Snuggle}});
            QCOMPARE(simulation.state(RatId{2}).step.behaviour, Behaviour::Stretch);
            QVERIFY(!runUntil(simulation, 60, hasStopped));
        }
    }

    void fourRatsUseEverythingWithoutFloatingOrSharing()
    {
        CageSimulation simulation = livedIn(threeStoreyCage(), 4);
        QSet<ItemKind> used;
        for (int frame = 0; frame < 20'000; ++frame) {
            simulation.rouse();
            simulation.advance(Frame);
            QSet<ItemKind> inUse;
            for (const RatId id : simulation.ratIds()) {
                const RatState &rat = simulation.state(id);
                QVERIFY(isSupported(rat.spot, simulation.habitat()));
                if (rat.step.item) {
                    QVERIFY(!inUse.contains(rat.step.item->kind));
                    inUse.insert(rat.step.item->kind);
                }
            }
            used += inUse;
        }
        QCOMPARE(used, QSet({ItemKind::ExerciseWheel, ItemKind::Hide, ItemKind::WaterBottle, ItemKind::CardboardTube,
                             ItemKind::Rug, ItemKind::Painting}));
    }

    void theSeedFixesTheOutcome()
    {
        const auto spotsAfterAMinute = [](Seed seed) {
            CageSimulation simulation = livedIn(threeStoreyCage(), 2, seed);
            runUntil(simulation, 60, [] { return false; });
            return QList{simulation.state(Pip).spot, simulation.state(RatId{2}).spot};
        };
        QVERIFY(spotsAfterAMinute(Seed{1}) == spotsAfterAMinute(Seed{1}));
        QVERIFY(spotsAfterAMinute(Seed{1}) != spotsAfterAMinute(Seed{2}));
    }

    void aRatGivesUpOnAnItemThatMovesOrGoes()
    {
        const Habitat habitat = threeStoreyCage();
        const Item wheel = habitat.items().first();
        Habitat moved = habitat;
        moved.putItem(wheel.kind, habitat.floor().spotAt({150, BackRow}));
        Habitat removed = habitat;
        removed.removeItem(wheel.kind);
        for (const Habitat &changed : {moved, removed, Habitat()}) {
            CageSimulation simulation = livedIn(habitat);
            simulation.setTask(Pip, enjoy(simulation.habitat(), wheel, 5));
            QVERIFY(runUntil(simulation, 20, [&] { return simulation.state(Pip).spot.height > 300; }));
            simulation.setHabitat(changed);
            QVERIFY(!runUntil(simulation, 60, [&] { return simulation.state(Pip).step.item == wheel; }));
            QVERIFY(isSupported(simulation.state(Pip).spot, changed));
        }
    }

    void aRatOfAnyAgeDrinksFromInsideTheCage()
    {
        const Habitat habitat = standardCage();
        const Item bottle = *nearestItem(habitat.items(), ItemUse::Drink, {});
        for (const LifeStage stage : EnumValues<LifeStage>)
            QCOMPARE_LT(drinkFrom(habitat, bottle, stage).first().goal->depth(), habitat.floor().area.bottom());
    }

    void onlyOneRatComesToARestingPointer()
    {
        CageSimulation simulation = livedIn(Habitat(), 2);
        simulation.setPointer(QPointF(990, 20));
        QVERIFY(runUntil(simulation, 4, [&] { return simulation.state(Pip).step.behaviour == Behaviour::Rear; }));
        QCOMPARE(simulation.state(Pip).spot.ground.x(), simulation.habitat().floor().openArea.right());
        QCOMPARE_LT(simulation.state(RatId{2}).spot.ground.x(), 700);
    }

    void whileStillAReactionIsOneHeldPose()
    {
        CageSimulation simulation = livedIn(threeStoreyCage());
        simulation.setStill(true);
        QVERIFY(!simulation.isActive());
        simulation.start(Pip, enjoy(simulation.habitat(), simulation.habitat().items().first(), 5));
        simulation.beginNight();
        QCOMPARE(simulation.state(Pip).step.behaviour, Behaviour::UseItem);
        QVERIFY(!simulation.nightProgress());
        QVERIFY(runUntil(simulation, 4, [&] { return !simulation.isActive(); }));
        QVERIFY(simulation.state(Pip).spot == simulation.habitat().stage());
    }

    void whatARatDoesFollowsItsMood()
    {
        QCOMPARE(habitsOf({.mood = Mood::Ill}).keys(), QList{Behaviour::Ail});
        QCOMPARE_GT(habitsOf({.mood = Mood::Hungry})[Behaviour::Beg], 700);
        QCOMPARE_GT(habitsOf({.mood = Mood::Sad})[Behaviour::Sulk], 700);
        QCOMPARE_GT(habitsOf({.stage = LifeStage::Kitten, .mood = Mood::Joyful})[Behaviour::Popcorn], 100);
        for (const Behaviour moody : {Behaviour::Ail, Behaviour::Beg, Behaviour::Sulk, Behaviour::Popcorn})
            QVERIFY(!habitsOf({.mood = Mood::Content}).contains(moody));
    }

    void personalityShows()
    {
        const auto habits = [](Personality personality) { return habitsOf({.personality = personality}); };
        QCOMPARE_GT(habits(Personality::Sleepy)[Behaviour::Sleep], 2 * habits(Personality::Tidy)[Behaviour::Sleep]);
        QCOMPARE_GT(habits(Personality::Tidy)[Behaviour::Groom], 2 * habits(Personality::Curious)[Behaviour::Groom]);
    }
};

RATCADE_TEST_MAIN(TestCageSimulation)
#include "tst_cage_simulation.moc"
