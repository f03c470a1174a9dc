#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/cage_view.h"

#include <QApplication>
#include <QScreen>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Rat ratFeeling(Stats stats, int bond = 0)
{
    Rat rat = ratWithToys();
    rat.stats = stats;
    rat.bond = bond;
    rat.favourite = Treat::Carrot;
    return rat;
}

struct Keeper : Player
{
    explicit Keeper(const Rat &rat = ratFeeling({20, 60, 70}), Money money = {500})
        : Player({.save = save::SaveData{.money = money, .rat = rat}})
    {
        watch(0); // so that the cage has its size
    }

    CageView &cage() const { return find<CageView>("cage"); }
    RatId ratId() const { return arcade().care().chosenId(); }
    const RatState &rat() const { return cage().simulation().state(ratId()); }

    /// Of an item, or without one, of the rat.
    QRectF areaOf(std::optional<ItemKind> kind = {}) const
    {
        for (const Hotspot &spot : cage().hotspots()) {
            if (spot.item ? spot.item->kind == kind : !kind)
                return spot.area;
        }
        return {};
    }

    /// Near the top, where the rat does not stand in front of it.
    void clickOn(ItemKind kind) const
    {
        const QRectF area = areaOf(kind);
        clickAt(cage(), {area.center().x(), area.top() + area.height() / 4});
    }

    bool seesRat(Behaviour behaviour)
    {
        const auto isSeen = [&] { return rat().step.behaviour == behaviour; };
        watch(8, isSeen);
        return isSeen();
    }
};

} // namespace

class TestCage : public QObject
{
    Q_OBJECT

private slots:
    void theBowlFeedsAndTheDayTurns()
    {
        Keeper keeper;
        keeper.clickOn(ItemKind::Bowl);
        QCOMPARE(keeper.saved().rat->stats.hunger, 0);
        QVERIFY(keeper.seesRat(Behaviour::Eat));
        keeper.watch(4);
        QVERIFY(keeper.cage().simulation().nightProgress());
        keeper.watch(2);
        QVERIFY(!keeper.cage().simulation().nightProgress());

        keeper.clickOn(ItemKind::Bowl);
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Refuse);
        QCOMPARE(keeper.saved().rat->age, 1);
    }

    void eachToyStartsItsGameAndIsUsed()
    {
        for (const BreedInfo &breed : Breeds) {
            Keeper keeper(ratWithToys(breed.id));
            for (const Toy toy : toysOf(breed.id)) {
                const MiniGame game = infoOf(toy).game;
                keeper.clickOn(kindOf(toy));
                QVERIFY(keeper.seesRat(game == MiniGame::RockPaperScissors ? Behaviour::ThrowPaw : Behaviour::UseItem));
                keeper.leaveMiniGame(game);
                keeper.watch(4, [&] { return keeper.rat().spot == Habitat().stage(); });
            }
        }
    }

    void theBottleAndTheHideAnswerAClick()
    {
        Keeper keeper;
        keeper.clickOn(ItemKind::WaterBottle);
        QVERIFY(keeper.seesRat(Behaviour::Drink));
        keeper.clickOn(ItemKind::Hide);
        QVERIFY(keeper.seesRat(Behaviour::Sleep));
        QCOMPARE(keeper.saved().rat->age, 0);
    }

    void theRatWatchesThePointerAndComesToIt()
    {
        Keeper keeper;
        const double start = keeper.rat().spot.point().x();
        keeper.pointAt(keeper.cage(), {keeper.cage().width() - 20.0, 20});
        keeper.watch(0.4);
        QCOMPARE_GT(keeper.cage().scene().currentFrame(keeper.ratId()).pose.gaze.x(), 0.3);
        QVERIFY(keeper.seesRat(Behaviour::Rear));
        QCOMPARE_GT(keeper.rat().spot.point().x(), start + 200);
    }

    void rubbingStrokesButMerelyCrossingDoesNot()
    {
        Keeper keeper;
        const QRectF rat = keeper.areaOf();
        const auto sweep = [&](double from, double to) {
            for (int step = 0; step <= 10; ++step)
                keeper.pointAt(keeper.cage(),
                               {rat.left() + rat.width() * std::lerp(from, to, step / 10.0), rat.center().y()});
        };
        sweep(-0.3, 1.3);
        QVERIFY(!keeper.saved().rat->wasStrokedToday);
        sweep(0.9, 0.1);
        sweep(0.1, 0.9);
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Snuggle);
        QVERIFY(keeper.saved().rat->wasStrokedToday);
    }

    void aClickStrokesToo()
    {
        const Keeper keeper;
        keeper.clickAt(keeper.cage(), keeper.areaOf().center());
        QVERIFY(keeper.saved().rat->wasStrokedToday);
    }

    void theKeyboardReachesTheRat()
    {
        const Keeper keeper;
        keeper.click("feed");
        for (int tabs = 0; tabs < 30 && !keeper.cage().hasFocus(); ++tabs)
            keeper.press(Qt::Key_Tab);
        keeper.press(Qt::Key_Space);
        QVERIFY(keeper.saved().rat->wasStrokedToday);
    }

    void aTreatIsEatenAndTheFavouriteFound()
    {
        Keeper keeper;
        keeper.click("treats");
        keeper.click("treat3");
        QCOMPARE(keeper.reads("treatTitle"), u"That is Pip’s favourite!");
        QCOMPARE(keeper.rat().step.treat, Treat::Carrot);
        QVERIFY(keeper.seesRat(Behaviour::Popcorn));
        QCOMPARE(keeper.find<PictureButton>("treat0").caption(), u"Not until your rat’s next day");
        keeper.press(Qt::Key_Escape); // though the button that had the focus is now disabled
        QVERIFY(keeper.sees("feed"));
    }

    void aGoodDayTeachesATrickThatIsPerformedOnRequest()
    {
        Keeper keeper(ratFeeling({20, 60, 90}, 98));
        keeper.click("tricks");
        QCOMPARE(keeper.find<PictureButton>("trick5").caption(), u"At bond 100");
        keeper.click("trickLeave");
        keeper.click("feed");
        QCOMPARE(keeper.reads("dayHeadline"), u"Your rat has learned a trick: Backflip!");
        keeper.click("tricks");
        for (const TrickInfo &trick : Tricks) {
            keeper.click("trick" + QByteArray::number(int(trick.id)));
            QVERIFY(keeper.seesRat(Behaviour::PerformTrick));
            QCOMPARE(keeper.rat().step.trick, trick.id);
        }
    }

    void aFurnishingAppearsInTheCage()
    {
        const Keeper keeper;
        const auto wall = [&] { return keeper.cage().grab({0, 0, keeper.cage().width() / 3, 60}).toImage(); };
        const QImage bare = wall();
        keeper.click("furnishings");
        keeper.click("furnishing0");
        QVERIFY(wall() != bare);
        QCOMPARE(keeper.saved().money, Money{460});
    }

    void theVetHelpsAnIllRatAndTurnsAwayAWellOne()
    {
        Keeper keeper(ratFeeling({20, 10, 70}));
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Ail);
        keeper.click("vet");
        keeper.click("vetOfferAccept");
        QCOMPARE(keeper.saved().rat->stats.health, 50);
        keeper.click("vet");
        QVERIFY(keeper.reads("vetOfferText").startsWith(u"Pip is not ill"));
        QVERIFY(!keeper.sees("vetOfferAccept"));
    }

    void theRatThrowsItsOwnPaw()
    {
        const Keeper keeper;
        keeper.startMiniGame(MiniGame::RockPaperScissors);
        for (const char *button : {"pawRock", "pawPaper", "pawScissors"}) {
            keeper.click(button);
            QCOMPARE(keeper.rat().step.round, keeper.arcade().miniGames().duel.rounds().last());
        }
    }

    void theRatRunsBetweenFlagsThatCloseIn()
    {
        Keeper keeper;
        keeper.startMiniGame(MiniGame::GuessNumber);
        const auto gap = [&] {
            const QList<NumberFlag> &flags = keeper.cage().simulation().flags();
            return flags.first().spot.distanceTo(flags.last().spot);
        };
        const double before = gap();
        keeper.enter(u"50"_s);
        QCOMPARE_LT(gap(), before - 100);
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Run);
    }

    void animationAndClicksOnTheCageLeaveTypingAlone()
    {
        Keeper keeper;
        keeper.click("feed"); // night is falling
        keeper.startMiniGame(MiniGame::Story);
        keeper.type(u"Tim"_s);
        keeper.watch(30);
        keeper.clickOn(ItemKind::Bowl);
        keeper.type(u"buktu"_s);
        QCOMPARE(keeper.reads("wordEdit"), u"Timbuktu");
        QCOMPARE(keeper.saved().rat->age, 1);
    }

    void aCareTipComesEveryFewDays()
    {
        const Keeper keeper;
        for (int day = 1; day <= 5; ++day) {
            keeper.click(day % 2 == 1 ? "feed" : "rest");
            QCOMPARE(keeper.sees("careTip"), day == 4);
        }
    }

    void partialRepaintsLeaveNoSmears()
    {
        for (const BreedInfo &breed : Breeds) {
            Keeper keeper(Rat{.name = u"Pip"_s,
                              .breed = breed.id,
                              .age = 30,
                              .stats = {0, 90, 90},
                              .toys = ratWithToys(breed.id).toys,
                              .personality = Personality::Playful});
            keeper.choose("hintsAction");
            const auto onScreen = [&] {
                return keeper.window().screen()->grabWindow(keeper.window().winId()).toImage();
            };
            for (int frame = 1; frame <= 240; ++frame) {
                keeper.watch(0.2);
                if (frame % 40 != 0)
                    continue;
                const QImage patched = onScreen();
                keeper.cage().repaint();
                QVERIFY(!patched.isNull());
                QCOMPARE(patched, onScreen());
            }
        }
    }

    void theWholeCageIsInViewWhateverTheShape()
    {
        const Keeper keeper;
        const QRectF bounds = keeper.cage().simulation().habitat().bounds();
        const QRectF bowl = keeper.cage().simulation().habitat().items()[1].area();
        for (const QSize size : {QSize(1600, 200), QSize(700, 370), QSize(300, 900)}) {
            keeper.cage().resize(size);
            const QRectF shown = fitInto(bowl, keeper.areaOf(ItemKind::Bowl)).mapRect(bounds);
            QVERIFY(QRectF(keeper.cage().rect()).adjusted(-0.5, -0.5, 0.5, 0.5).contains(shown));
        }
    }

    void reducedMotionStillsItAndIsRemembered()
    {
        Keeper keeper;
        keeper.choose("reducedMotionAction");
        keeper.restart();
        QVERIFY(!isTimerRunningIn(keeper.cage()));
        keeper.click("feed");
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Eat);
        const QImage eating = keeper.cage().grab().toImage();
        keeper.watch(1);
        QCOMPARE(keeper.cage().grab().toImage(), eating);
        keeper.watch(3);
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Stand);
        QVERIFY(!isTimerRunningIn(keeper.cage()));
    }

    void leftAloneTheRatDozesOffAndNoTimerRunsUntilThePointerComes()
    {
        Keeper keeper;
        const auto hasStopped = [&keeper] { return !isTimerRunningIn(keeper.window()); };
        keeper.watch(CageSimulation::SecondsBeforeDozing - 1, hasStopped);
        QVERIFY(!hasStopped());
        keeper.watch(60, hasStopped);
        QVERIFY(hasStopped());
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Sleep);

        keeper.pointAt(keeper.cage(), {20, 20});
        QCOMPARE(keeper.rat().step.behaviour, Behaviour::Stretch);
        QVERIFY(!hasStopped());
    }

    void noTimerRunsWhileItCannotBeSeen()
    {
        const Keeper keeper;
        QVERIFY(isTimerRunningIn(keeper.cage()));
        keeper.openTab(Tab::Breakout);
        QVERIFY(!isTimerRunningIn(keeper.window()));
        keeper.openTab(Tab::Pet);
        keeper.window().showMinimized();
        QTRY_VERIFY(!isTimerRunningIn(keeper.window()));
        keeper.window().showNormal();
        QTRY_VERIFY(isTimerRunningIn(keeper.cage()));
    }
};

RATCADE_TEST_MAIN(TestCage)
#include "tst_cage.moc"
