#include "tests/support/files.h"
#include "tests/support/households.h"
#include "tests/support/player.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/pet/album/photo_page.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/course/course_board.h"

#include <QTabBar>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

struct Keeper : Player
{
    explicit Keeper(const save::SaveData &save = Pets({5000}).saveData(), QDate today = {})
        : Player({.save = save, .today = today})
    {
        watch(0); // so that the cage has its size
    }

    CageView &cage() const { return find<CageView>("cage"); }
    Care &care() const { return arcade().care(); }
    PetWorld &world() const { return arcade().petWorld(); }
    std::optional<Item> item(ItemKind kind) const { return world().home().habitat().findItem(kind); }

    void skipScenes() const
    {
        while (sees("moment"))
            click("moment");
    }

    void chooseTab(const QByteArray &bar, int index) const
    {
        clickAt(find(bar), find<QTabBar>(bar).tabRect(index).center());
    }

    void chooseWare(const QString &name) const
    {
        const QAbstractItemModel &wares = *find<QListView>("wares").model();
        clickRow("wares", wares.match(wares.index(0, 0), Qt::DisplayRole, name).value(0).row());
    }

    void adoptMate(const QString &name) const
    {
        click("family");
        click("adoptMate");
        enter(name);
        for (int attempt = 0; attempt < 20 && !sees("takeMateHome"); ++attempt)
            click(std::array{"giveSpace", "offerTreat", "letSniff"}[attempt % 3]);
        click("takeMateHome");
    }

    void dragInCage(QPointF from, QPointF to) const { drag(cage(), cage().fromScene(from), cage().fromScene(to)); }
};

} // namespace

class TestHousehold : public QObject
{
    Q_OBJECT

private slots:
    void aMateAndAnArrangedCageAreThereAfterARestart()
    {
        Keeper keeper;
        keeper.adoptMate(u"Maple"_s);
        QCOMPARE(keeper.reads("momentTitle"), u"Welcome home, Maple!");
        QCOMPARE(keeper.reads("ratName"), u"Maple");
        keeper.skipScenes();

        keeper.click("market");
        keeper.chooseWare(u"Bell"_s);
        keeper.click("trade");
        keeper.chooseTab("marketTabs", 1);
        keeper.click("trade");
        keeper.chooseTab("marketTabs", 2);
        keeper.click("trade");
        keeper.click("marketLeave");

        keeper.click("arrange");
        const Platform shelf = keeper.world().home().habitat().platforms().at(1);
        const QPointF grip(0, -100);
        keeper.dragInCage(keeper.item(ItemKind::Hammock)->spot.point() + grip, shelf.spotAt({1100, 0}).point() + grip);
        QCOMPARE(keeper.item(ItemKind::Hammock)->spot, shelf.spotAt({1100, 0}));
        keeper.dragInCage(keeper.item(ItemKind::PaperBag)->spot.point() + grip, {700, 700});
        const HomeState arranged = keeper.world().home().state();
        QCOMPARE(arranged.stored, QList{ItemKind::PaperBag});

        keeper.restart();
        QVERIFY(keeper.world().home().state() == arranged);
        QCOMPARE(keeper.cage().simulation().habitat().findItem(ItemKind::Hammock)->spot.surface, shelf.id);
        QVERIFY(keeper.item(ItemKind::Bell));
        QCOMPARE(keeper.cage().simulation().ratIds().size(), 2);
        QCOMPARE(keeper.care().rat()->outfit[WornOn::Head], Garment::PartyHat);
        QCOMPARE(keeper.reads("wallet"), u"$4,080");
        keeper.click("chooseRat0");
        QCOMPARE(keeper.reads("ratName"), u"Pip");
    }

    void leavingAnIntroductionCostsNothing()
    {
        Keeper keeper;
        keeper.click("family");
        keeper.click("adoptMate");
        keeper.enter(u" "_s);
        QCOMPARE(keeper.reads("mateNameHint"), u"Your rat needs a name.");
        keeper.enter(u"Maple"_s);
        keeper.click("letSniff");
        QVERIFY(keeper.reads("introductionAdvice").contains(u"Randy"));
        keeper.press(Qt::Key_Escape);
        QCOMPARE(keeper.care().ratCount(), 1);
        QCOMPARE(keeper.reads("wallet"), u"$5,000");
    }

    void aClickOnARatChoosesItAndItCanBeRenamed()
    {
        Pets pets;
        pets.addMate(u"Maple"_s);
        Keeper keeper(pets.saveData());
        const QList<Hotspot> spots = keeper.cage().hotspots();
        keeper.clickAt(keeper.cage(), std::ranges::find(spots, RatId{0}, &Hotspot::rat)->area.center());
        QCOMPARE(keeper.reads("ratName"), u"Pip");
        QVERIFY(keeper.sees("dayStrokes"));
        keeper.click("family");
        keeper.click("renameEdit");
        keeper.enter(u"<b>Pippa"_s);
        keeper.click("familyLeave");
        QCOMPARE(keeper.reads("ratName"), u"<b>Pippa");
        QCOMPARE(keeper.saved().rat->name, u"<b>Pippa");
    }

    void theKeysAloneArrangeTheCage()
    {
        Keeper keeper;
        keeper.find("arrange").setFocus();
        keeper.press(Qt::Key_Space);
        keeper.press(Qt::Key_Right);
        QCOMPARE(keeper.reads("arrangeTitle"), u"Food bowl");
        keeper.press(Qt::Key_Tab);
        keeper.press(Qt::Key_Space);
        QVERIFY(!keeper.item(ItemKind::Bowl));
        keeper.press(Qt::Key_Space);
        const double before = keeper.item(ItemKind::Bowl)->spot.ground.x();
        keeper.press(Qt::Key_Right);
        QCOMPARE_GT(keeper.item(ItemKind::Bowl)->spot.ground.x(), before);
        keeper.press(Qt::Key_Escape);
        QVERIFY(keeper.sees("feed"));
    }

    void aStoredItemIsDraggedUpIntoTheCage()
    {
        Pets pets;
        pets.world.home().store(ItemKind::Bowl);
        Keeper keeper(pets.saveData());
        keeper.click("arrange");
        const auto &strip = keeper.find<PictureGrid>("possessions");
        const QPointF target = keeper.cage().mapToGlobal(keeper.cage().fromScene({600, 470}));
        keeper.drag(*strip.viewport(), strip.tileRect(1).center(), strip.viewport()->mapFromGlobal(target));
        QCOMPARE(keeper.item(ItemKind::Bowl).value().spot.ground.x(), 600);
    }

    void escapeLeavesAPageWhoseButtonHasGone()
    {
        Keeper keeper;
        keeper.click("market");
        keeper.chooseTab("marketTabs", 2);
        keeper.click("trade");
        QVERIFY(!keeper.sees("trade"));
        keeper.press(Qt::Key_Escape);
        QVERIFY(keeper.sees("cage"));
    }

    void theMarketShowsNewThingsFirstAndHoldsStillWhileYouBuy()
    {
        Keeper keeper;
        keeper.click("market");
        const auto firstWare = [&keeper] { return keeper.find<QListView>("wares").model()->index(0, 0).data(); };
        const QVariant bought = firstWare();
        QVERIFY(keeper.reads("trade").startsWith(u"Buy"));
        keeper.click("trade");
        QCOMPARE(firstWare(), bought);
        QVERIFY(keeper.reads("trade").startsWith(u"Sell"));

        keeper.click("marketLeave");
        keeper.click("market");
        QVERIFY(firstWare() != bought);
        QVERIFY(keeper.reads("trade").startsWith(u"Buy"));
    }

    void sellingAsksFirst()
    {
        Keeper keeper;
        keeper.click("market");
        keeper.chooseWare(u"Hammock"_s);
        keeper.click("trade");
        keeper.click("saleDecline");
        QVERIFY(keeper.item(ItemKind::Hammock));
        keeper.click("trade");
        keeper.click("saleAccept");
        QCOMPARE(keeper.saved().rat->toys.size(), 2);
        QCOMPARE(keeper.reads("wallet"), u"$5,050");
    }

    void aThrownPomPomIsBroughtBackAndGrantsAWish()
    {
        save::SaveData save = Pets({100}).saveData();
        save.petWorld.surprises.wishes = {Surprise::WishFetch};
        Keeper keeper(save);
        keeper.click("handPlay");
        keeper.click("handToy2");
        keeper.dragInCage({300, 300}, {330, 280});
        keeper.watch(12);
        QCOMPARE(keeper.reads("handPlayTitle"), u"Brought back: 1");
        QVERIFY(!keeper.sees("moment"));
        keeper.click("handPlayLeave");
        QCOMPARE(keeper.reads("momentTitle"), u"A wish has come true!");
        QCOMPARE(keeper.saved().money, Money{150});
        QCOMPARE(keeper.saved().rat->age, 30);
    }

    void aWellTimedRewardTeachesATrickInAScene()
    {
        Keeper keeper;
        const Lesson &lesson = keeper.world().lesson();
        for (const char *button : {"handPlay", "lessons", "teach4"})
            keeper.click(button);
        for (int hit = 0; hit < Lesson::HitsToPass; ++hit) {
            keeper.watch(10, [&] {
                return lesson.phase() == Lesson::Phase::Trying && lesson.trySeconds() > lesson.bestMoment();
            });
            keeper.press(Qt::Key_Space);
            QCOMPARE(keeper.reads("lessonTitle"), u"Perfect!");
        }
        keeper.watch(2);
        keeper.click("lessonLeave");
        QCOMPARE(keeper.reads("momentTitle"), u"A new trick: Fetch");
        keeper.watch(8);
        QVERIFY(!keeper.sees("moment"));
    }

    void aMazeIsBuiltLearnedAndShown()
    {
        Keeper keeper;
        keeper.click("course");
        const auto &board = keeper.find<CourseBoard>("courseBoard");
        keeper.clickAt(board, board.centreOf({0, 1}));
        QCOMPARE(keeper.reads("courseStatus"), u"There is no way through.");
        keeper.clickAt(board, board.centreOf({0, 1}));
        keeper.clickRow("tiles", static_cast<int>(Tile::Hoop));
        keeper.drag(board, board.centreOf({0, 0}), board.centreOf({2, 0}));
        QCOMPARE(keeper.saved().petWorld.course.layout.at({1, 0}), Tile::Hoop);
        for (int run = 0; run < 10 && !keeper.reads("courseStatus").contains(u"not one fault"); ++run) {
            keeper.click("runCourse");
            keeper.watch(60, [&board] { return !board.isRunning(); });
        }
        keeper.click("courseLeave");
        keeper.click("shows");
        keeper.click("enterShow2");
        QVERIFY(keeper.reads("showVerdict").startsWith(u"A rosette for Pip!"));
        QCOMPARE(keeper.saved().petWorld.rosettes[Discipline::Agility], 1);
    }

    void oneSurpriseComesOnEachDayOfAVisit()
    {
        const QDate today(2027, 5, 1);
        Keeper keeper(Pets().saveData(), today);
        const auto openAll = [&keeper] {
            keeper.click("surprise");
            while (keeper.sees("firstAnswer"))
                keeper.click("firstAnswer");
            keeper.skipScenes();
            return keeper.saved().petWorld.surprises.seen.size();
        };
        QCOMPARE(keeper.reads("goal"), u"A surprise is waiting!");
        QCOMPARE(openAll(), 1);
        for (const int days : {0, -1, 0}) {
            keeper.setToday(today.addDays(days));
            keeper.restart();
            QCOMPARE(openAll(), 1);
        }
        keeper.setToday(today.addDays(40)); // the window stays open
        QCOMPARE(openAll(), 2);
    }

    void aPhotoIsKeptAndSavedAsPng()
    {
        Keeper keeper(fullHousehold(), {2027, 5, 1});
        keeper.watch(5);
        keeper.click("takePhoto");
        keeper.restart();
        keeper.click("album");
        keeper.chooseTab("albumTabs", 4);
        keeper.click("savePhoto");
        keeper.chooseFile(keeper.folder() + u"/family"_s);
        QCOMPARE(QImage(keeper.folder() + u"/family.png"_s).width(), PhotoPage::SavedWidth);
        QCOMPARE(keeper.saved().petWorld.photos.first().rats.size(), 4);
        keeper.click("removePhoto");
        keeper.click("photoRemovalAccept");
        QVERIFY(keeper.saved().petWorld.photos.isEmpty());
    }

    void aRatThatWouldLeaveIsNamedFirstAndSeenOff()
    {
        Pets pets;
        pets.addMate(u"Maple"_s);
        pets.setStats(RatId{0}, {90, 10, 10});
        Keeper keeper(pets.saveData());
        keeper.click("rest");
        QVERIFY(keeper.reads("warningText").startsWith(u"Pip is too weak"));
        keeper.click("warningAccept");
        QCOMPARE(keeper.reads("momentTitle"), u"Pip moves out");
        QVERIFY(keeper.sees("feed") && !keeper.sees("chooseRat0"));
    }

    void pastimesOpenUpOneByOne()
    {
        Keeper keeper({.rat = ratWithToys()});
        QVERIFY(!keeper.find("handPlay").isEnabled() && !keeper.sees("market"));
        QCOMPARE(keeper.reads("goal"), u"In 2 days: Romp");
        keeper.click("rest");
        keeper.click("rest");
        QCOMPARE(keeper.reads("momentTitle"), u"Something new: Romp");
        QVERIFY(keeper.find("handPlay").isEnabled() && keeper.sees("market") && !keeper.sees("book"));
    }

    void aVeryLongLifeIsSavedInTheBackground()
    {
        save::SaveData save = Pets().saveData();
        save.rat->diary.fill({.age = 1}, 5000);
        Keeper keeper(save);
        for (const char *button : {"rest", "rest", "feed"})
            keeper.click(button);
        const auto ageOnDisk = [&keeper] {
            return std::get<save::SaveData>(save::decode(readFile(keeper.savePath()))).rat->age;
        };
        while (ageOnDisk() != 33)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        keeper.click("rest");
        keeper.quit();
        QCOMPARE(ageOnDisk(), 34);
    }

    void aReducedPrizeSaysWhy()
    {
        Player player({.tab = Tab::Rps});
        rps::Series &series = player.arcade().series();
        series.start(120, rps::Goal::Games, rps::Character::Copycat);
        for (int round = 0; round < 120; ++round)
            player.press(static_cast<Qt::Key>(Qt::Key_1 + round % 3));
        player.restart();
        QCOMPARE(player.reads("wallet"), u"$366");
        QVERIFY(player.reads("seriesWinnings")
                    .startsWith(u"$216 went into your wallet. Prizes are limited to $200 a minute."));
    }
};

RATCADE_TEST_MAIN(TestHousehold)
#include "tst_household.moc"
