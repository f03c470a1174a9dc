#include "model/pet/life/hand_play.h"
#include "model/pet/play/introduction.h"
#include "tests/support/households.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

constexpr double Frame = 1.0 / 30;

/// Rewards each try \a error seconds after its best moment.
void takeLesson(Lesson &lesson, Trick trick, double error)
{
    lesson.start(trick);
    while (lesson.isRunning()) {
        lesson.advance(0.01);
        if (lesson.phase() == Lesson::Phase::Trying && lesson.trySeconds() >= lesson.bestMoment() + error)
            lesson.reward();
    }
}

} // namespace

class TestPastimes : public QObject
{
    Q_OBJECT

private slots:
    void ratsGoAfterEveryToy_data()
    {
        QTest::addColumn<HandToy>("toy");
        QTest::addColumn<bool>("isStill");
        for (const HandToy toy : EnumValues<HandToy>) {
            for (const bool isStill : {false, true})
                QTest::addRow("toy %d, still %d", static_cast<int>(toy), int{isStill}) << toy << isStill;
        }
    }

    void ratsGoAfterEveryToy()
    {
        QFETCH(HandToy, toy);
        QFETCH(bool, isStill);
        Random random(Seed{1});
        for (const CageSize size : EnumValues<CageSize>) {
            CageSimulation simulation(emptyCage(size), Seed{1});
            for (int rat = 1; rat < Cages[size].rats; ++rat)
                simulation.addRat(RatId{rat}, {});
            simulation.setStill(isStill);
            HandPlay play(simulation, toy, simulation.ratIds(), Seed{2});
            const auto wait = [&](int score) {
                for (int frame = 0; frame * Frame < 40 && play.score() < score; ++frame) {
                    simulation.advance(Frame);
                    play.advance(Frame);
                }
            };
            wait(1);
            QCOMPARE(play.score(), 0); // nothing happens without the player
            for (int turn = 1; turn <= 8; ++turn) {
                const QRectF cage = simulation.habitat().bounds();
                const double x = cage.width() * (random.real(0, 0.3) + 0.7 * (turn % 2));
                play.moveHand({x, random.real(toy == HandToy::Feather ? 100 : cage.top(), cage.bottom())});
                play.press();
                play.release();
                wait(turn);
                QCOMPARE(play.score(), turn);
            }
        }
    }

    void aLessonTeachesByTimingAndGetsHarder()
    {
        Pets pets;
        Lesson &lesson = pets.world.lesson();
        QVERIFY(!pets.care.rat()->knows(Trick::Fetch));
        for (const double error : {-0.6, 0.6}) {
            takeLesson(lesson, Trick::Fetch, error);
            QCOMPARE(lesson.phase(), Lesson::Phase::Failed);
            QCOMPARE(lesson.verdicts().last(), error < 0 ? Lesson::Verdict::Early : Lesson::Verdict::Late);
        }
        takeLesson(lesson, Trick::Fetch, 0.3);
        QVERIFY(pets.care.rat()->knows(Trick::Fetch));
        QCOMPARE(pets.care.refusalToTeach(Trick::Spin), Refusal::HadLessonToday);

        pets.passGoodDay();
        takeLesson(lesson, Trick::Fetch, 0.3);
        QCOMPARE(lesson.phase(), Lesson::Phase::Failed);
        takeLesson(lesson, Trick::Fetch, 0);
        QCOMPARE(pets.care.rat()->skills.stars[Trick::Fetch], 2);
    }

    void hammeringTheRewardTeachesNothing()
    {
        Pets pets;
        Lesson &lesson = pets.world.lesson();
        for (lesson.start(Trick::Spin); lesson.isRunning(); lesson.advance(0.1))
            lesson.reward();
        QCOMPARE(lesson.phase(), Lesson::Phase::Failed);
    }

    void aRatLearnsAnyCourseRunByRun()
    {
        Pets pets;
        Course &course = pets.world.course();
        Random random(Seed{3});
        double firstRuns = 0;
        double lastRuns = 0;
        for (int tried = 0; tried < 40; ++tried) {
            CourseLayout layout;
            for (int tile = 0; tile < 34; ++tile)
                layout.set(QPoint{random.between(0, 10), random.between(0, 6)},
                           random.chance(0.8) ? Tile::Wall : random.pick(Tiles).id);
            course.build(layout);
            QCOMPARE(course.refusalToRun().has_value(), layout.points() == 0);
            if (course.refusalToRun())
                continue;
            QVERIFY(course.runner().tenths.isEmpty());
            firstRuns += course.planRun().seconds();
            for (int run = 0; run < 14; ++run)
                course.finish(course.planRun());
            const CourseRun last = course.planRun();
            QCOMPARE(last.faults(), 0);
            QCOMPARE(last.strides.size(), layout.stepsToGoal()[CourseLayout::indexOf(CourseLayout::Start)]);
            lastRuns += last.seconds();
        }
        QCOMPARE_GT(firstRuns, 2 * lastRuns);
    }

    void obstaclesCountOnlyIfTheyCannotBeAvoided()
    {
        CourseLayout layout;
        QCOMPARE(layout.points(), 10);
        layout.set({5, 3}, Tile::Hoop);
        layout.set({5, 0}, Tile::Hoop);
        QCOMPARE(layout.points(), 12);
        QVERIFY(!layout.set(CourseLayout::Goal, Tile::Wall));
    }

    void eachRosetteIsWonOnceAndInOrder()
    {
        Pets pets({100});
        Shows &shows = pets.world.shows();
        QVERIFY(!shows.enter(Discipline::Agility));
        QVERIFY(shows.enter(Discipline::Looks));
        QCOMPARE(pets.wallet.balance(), Money{160});
        QCOMPARE(shows.refusalToEnter(Discipline::Looks), Refusal::NotYet);
        while (shows.rosettes()[Discipline::Agility] == 0 && pets.world.course().runner().tenths.size() < 10) {
            pets.world.course().finish(pets.world.course().planRun());
            shows.enter(Discipline::Agility);
        }
        QCOMPARE(shows.nextClass(Discipline::Agility), ShowClass::County);
    }

    void aSmoothIntroductionMakesPals()
    {
        for (const int slips : {0, 9}) {
            Introduction introduction(Seed{4});
            for (int slip = 0; slip < slips; ++slip)
                QVERIFY(!introduction.respond(Response::LetSniff)); // no rat begins curious
            while (!introduction.isOver())
                QVERIFY(introduction.respond(Introduction::responseTo(introduction.sign())));
            QCOMPARE(closenessAt(introduction.friendship()), slips == 0 ? Closeness::Pals : Closeness::Wary);
        }
    }
};

RATCADE_TEST_MAIN(TestPastimes)
#include "tst_pastimes.moc"
