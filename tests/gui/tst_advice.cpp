// What the rat's page says and shows must be true.

#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/stat_bar.h"
#include "widgets/theme/format.h"

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Start with(Stats stats, Money money = {400})
{
    Rat rat = ratWithToys();
    rat.stats = stats;
    return {.save = save::SaveData{.money = money, .rat = rat}};
}

QString captionOf(const Player &player, const QByteArray &button)
{
    return player.find<PictureButton>(button).caption();
}

} // namespace

class TestAdvice : public QObject
{
    Q_OBJECT

private slots:
    void followingTheDefaultsSavesAnIllRat()
    {
        const Player player(with({.hunger = 80, .health = 10, .happiness = 0}));
        QCOMPARE(player.reads("mood"), u"Pip is ill and needs the vet.");
        QVERIFY(!player.sees("hint"));
        player.click("feed");
        QVERIFY(player.reads("warningText").contains(u"The vet can help."));
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Return);
        QVERIFY(player.reads("vetOfferText").contains(u"raises health by 30."));
        player.press(Qt::Key_Return);
        QCOMPARE(player.arcade().care().rat()->stats.health, 40);
    }

    void aVisitThatWouldTakeTheLastMoneyIsNotTheDefault()
    {
        const Player player(with({.health = 10}, VetPrice));
        player.click("vet");
        QVERIFY(player.find("vetOfferDecline").hasFocus());
    }

    void buttonsPromiseWhatTheMetersThenShow_data()
    {
        QTest::addColumn<int>("level");
        for (const int level : {10, 50, 90})
            QTest::addRow("%d", level) << level;
    }

    void buttonsPromiseWhatTheMetersThenShow()
    {
        QFETCH(int, level);
        const Player player(with({.hunger = level, .health = 90, .happiness = level}));
        const QString meal = captionOf(player, "feed");
        player.click("feed");
        QVERIFY(meal.endsWith(Format::change(player.find<StatBar>("hunger").lastChange())));

        const QString game = captionOf(player, "play");
        player.startMiniGame(MiniGame::Story);
        player.finishMiniGame(MiniGame::Story);
        QVERIFY(game.contains(Format::change(player.find<StatBar>("happiness").lastChange())));
    }

    void theRatEatsFromAFullBowlAndThenNightFalls()
    {
        Player player(with({.hunger = 90, .health = 90, .happiness = 90}));
        const CageSimulation &cage = player.find<CageView>("cage").simulation();
        const RatId rat = player.arcade().care().chosenId();
        player.click("feed");
        bool hasEaten = false;
        player.watch(20, [&] {
            hasEaten |= cage.state(rat).step.behaviour == Behaviour::Eat && cage.foodLevel() == 1;
            return cage.nightProgress().has_value();
        });
        QVERIFY(hasEaten);
        QVERIFY(cage.nightProgress());
        QCOMPARE(cage.foodLevel(), 0); // it is still hungry
    }

    void aSoldOutShopNamesNoPrice()
    {
        const Player player(with({.health = 50}));
        QCOMPARE(captionOf(player, "shop"), u"Sold out");
        player.click("shop");
        QCOMPARE(player.reads("buyToyTitle"), u"Your rat has every toy.");
    }

    void furnishingsAreOnTheDaysReceipt()
    {
        const Player player(with({.health = 50}));
        for (const char *button : {"furnishings", "furnishing0", "furnishing1", "furnishingLeave"})
            player.click(button);
        QCOMPARE(player.reads("dayFurnishings"), u"−$120");
        player.click("rest");
        QVERIFY(!player.sees("dayFurnishings"));
    }

    void aTopUpIsOfferedOnlyToThoseWhoWouldGetOne()
    {
        const Player player(with({.hunger = 90, .health = 10}, {100}));
        player.click("rest");
        player.click("warningAccept");
        QVERIFY(player.reads("endingDays").contains(u"$150"));
        player.arcade().wallet().deposit({300});
        QVERIFY(!player.reads("endingDays").contains(u"$150"));
    }

    void typingGoesOnAfterAClickOnASuggestion()
    {
        const Player player(with({.health = 50}));
        player.startMiniGame(MiniGame::Story);
        player.click("wordSuggestion0");
        player.type(u"kites"_s);
        player.press(Qt::Key_Return);
        QCOMPARE(player.arcade().miniGames().story.story().words.value(1), u"kites");
    }
};

RATCADE_TEST_MAIN(TestAdvice)
#include "tst_advice.moc"
