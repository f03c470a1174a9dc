#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/stat_bar.h"

#include <QLabel>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Start with(const Rat &rat, Money money = {150})
{
    return {.save = save::SaveData{.money = money, .rat = rat}};
}

Stats statsShown(const Player &player)
{
    return {player.find<StatBar>("hunger").value(), player.find<StatBar>("health").value(),
            player.find<StatBar>("happiness").value()};
}

} // namespace

class TestPetPage : public QObject
{
    Q_OBJECT

private slots:
    void adoptsByMouseAlone()
    {
        const Player player;
        player.click("blue");
        player.click("nameSuggestion1");
        player.click("nameSubmit");
        QCOMPARE(player.reads("ratName"), u"Pepper");
        QCOMPARE(player.reads("ratBreed"), u"Blue rat");
        QCOMPARE(player.reads("ratAge"), u"0 days old");
        QCOMPARE(statsShown(player), (Stats{0, 50, 50}));
        QCOMPARE(player.reads("wallet"), u"$150");
    }

    void aBadNameIsAskedAgainAndAGoodOneStaysPlainText()
    {
        const Player player;
        player.enter(u"   "_s);
        QVERIFY(player.reads("nameHint").contains(u"needs a name"));
        player.enter(u"x"_s.repeated(25));
        QVERIFY(player.reads("nameHint").contains(u"24 characters"));
        QCOMPARE(player.reads("nameEdit").size(), 25);
        player.enter(u"<b>T&J %2 فأر"_s);
        QCOMPARE(player.reads("mood"), u"<b>T&J %2 فأر is content.");
        for (const QLabel *label : player.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void feedingShowsWhatChangedAndARefusalSaysWhy()
    {
        const Player player(with({.name = u"Pip"_s, .stats = {50, 50, 70}}, {70}));
        const auto &hunger = player.find<StatBar>("hunger");
        const auto &feed = player.find<PictureButton>("feed");
        QVERIFY(hunger.isHarmful());
        player.click("feed");
        QVERIFY(!hunger.isHarmful());
        QCOMPARE(hunger.lastChange(), -20);
        QCOMPARE(player.reads("dayCost"), u"−$15");
        QCOMPARE(player.reads("dayBedding"), u"−$5");
        for (int count = 0; count < 3; ++count)
            player.click("feed");
        QCOMPARE(feed.caption(), u"Your rat is full");
        QCOMPARE(player.reads("ratAge"), u"3 days old");
        player.click("rest");
        QCOMPARE(feed.caption(), u"You need $15");
        QVERIFY(!feed.isEnabled());
    }

    void withNoToysPlayOffersTheShop()
    {
        const Player player(with({.name = u"Pip"_s}, {99}));
        player.click("play");
        player.click("shopOfferAccept");
        QCOMPARE(player.find<PictureButton>("buyToy0").caption(), u"You need $100");
        player.click("buyToy0");
        player.click("buyToyLeave");
        QCOMPARE(player.reads("wallet"), u"$99");
        QCOMPARE(player.reads("ratAge"), u"0 days old");
    }

    void everyToyIsBoughtAndPlayed_data()
    {
        QTest::addColumn<Breed>("breed");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("brown") << Breed::Brown << QStringList{u"Cardboard tube"_s, u"Hammock"_s, u"Paper bag"_s};
        QTest::newRow("black") << Breed::Black << QStringList{u"String"_s, u"Rawhide"_s, u"Bean bag"_s};
        QTest::newRow("grey") << Breed::Grey << QStringList{u"Exercise wheel"_s, u"Apple stick"_s, u"Toilet paper"_s};
        QTest::newRow("blue") << Breed::Blue
                              << QStringList{u"Empty Gatorade bottle"_s, u"Dollhouse"_s, u"Soda-can box maze"_s};
    }

    void everyToyIsBoughtAndPlayed()
    {
        QFETCH(Breed, breed);
        QFETCH(QStringList, names);
        const Player player(with({.name = u"Pip"_s, .breed = breed}, {400}));
        for (int index = 0; index < ToysPerBreed; ++index) {
            const auto game = static_cast<MiniGame>(index);
            const QByteArray button = "buyToy" + QByteArray::number(index);
            const Money before = player.arcade().wallet().balance();
            player.click("shop");
            QCOMPARE(player.reads(button), names[index]);
            player.click(button);
            player.click("playOfferAccept");
            player.finishMiniGame(game);

            const bool won = game == MiniGame::GuessNumber || (game == MiniGame::RockPaperScissors &&
                                                               player.reads("duelOutcome").startsWith(u"You beat"));
            QCOMPARE(player.saved().money, before + Money{won ? -70 : -85});
            QCOMPARE(player.saved().rat->age, index + 1);
            QCOMPARE(statsShown(player).happiness, std::min(70 + 20 * index, 100));
            player.leaveMiniGame(game);
            player.click("shop");
            QCOMPARE(player.find<PictureButton>(button).caption(), u"Already yours");
            player.click("buyToyLeave");
        }
    }

    void stoppingAMiniGameCostsAndGivesNothing()
    {
        const Player player(with(ratWithToys()));
        const save::SaveData before = player.saved();
        player.startMiniGame(MiniGame::GuessNumber);
        player.enter(u"1"_s);
        player.press(Qt::Key_Escape);
        player.startMiniGame(MiniGame::RockPaperScissors);
        player.click("pawPaper");
        player.leaveMiniGame(MiniGame::RockPaperScissors);
        player.startMiniGame(MiniGame::Story);
        player.enter(u"Rome"_s);
        player.leaveMiniGame(MiniGame::Story);
        QVERIFY(player.sees("feed"));
        QCOMPARE(player.saved(), before);
    }

    void typedGuessesAreCheckedAndAnswered()
    {
        const Player player(with(ratWithToys()));
        player.startMiniGame(MiniGame::GuessNumber);
        for (const QString &text : {u""_s, u"0"_s, u"101"_s, u"fifty"_s}) {
            player.enter(text);
            QVERIFY(player.reads("guessHint").contains(u"1 to 100"));
        }
        player.enter(u"1"_s);
        QCOMPARE(player.reads("guessTitle"), u"1 is too low.");
        player.enter(u"100"_s);
        QCOMPARE(player.reads("guessTitle"), u"100 is too high.");
        QCOMPARE(player.arcade().miniGames().guess.guessCount(), 2);
    }

    void theStoryStarsTheRatAndTheTypedWords()
    {
        const Player player(with(ratWithToys()));
        player.startMiniGame(MiniGame::Story);
        player.enter({});
        QVERIFY(player.reads("wordHint").contains(u"needs a word"));
        const QStringList words{u"<i>Rome"_s, u"%4 forks"_s, u"fish & chips"_s};
        for (const QString &word : words)
            player.enter(word);
        player.enter(u"hop"_s);
        QVERIFY(player.reads("wordHint").contains(u"must end in"));
        player.enter(u"hopping"_s);
        for (const QString &word : words + QStringList{u"hopping"_s, u"Pip"_s})
            QVERIFY2(player.reads("storyOutcome").contains(word), qPrintable(word));
    }

    void neglectIsWarnedOfAndEndsInIllness()
    {
        const Player player;
        player.enter(u"Pip"_s);
        for (int day = 0; day < 6; ++day)
            player.click("rest");
        QVERIFY(player.reads("warningText").contains(u"too weak"));
        player.click("warningDecline");
        QCOMPARE(player.reads("ratAge"), u"5 days old");
        player.click("rest");
        player.click("warningAccept");
        QCOMPARE(player.reads("endingTitle"), u"Goodbye, Pip");
    }

    void overspendingIsWarnedOfAndANewRatTopsUpTheWallet()
    {
        Player player;
        player.enter(u"Pip"_s);
        for (const char *button : {"shop", "buyToy0", "playOfferDecline", "feed", "rest", "feed"})
            player.click(button);
        QVERIFY(player.reads("warningText").contains(u"last of your money"));
        player.click("warningAccept");
        player.restart();
        QCOMPARE(player.reads("endingTitle"), u"Pip moves back to Randy’s");
        QCOMPARE(player.reads("wallet"), u"$0");

        player.click("adoptAgain");
        player.enter(u"Pop"_s);
        QCOMPARE(player.reads("ratName"), u"Pop");
        QCOMPARE(player.reads("wallet"), u"$150");
    }

    void arcadeWinningsTakeNoDayAndLiftAWarning()
    {
        const Player player(with({.name = u"Pip"_s}, {5}));
        player.click("rest");
        QVERIFY(player.sees("warningText"));
        player.openTab(Tab::Rps);
        player.enter(u"20"_s);
        player.type(u"1"_s.repeated(20));
        player.openTab(Tab::Pet);
        QVERIFY(player.sees("rest"));
        QCOMPARE(player.reads("ratAge"), u"0 days old");
    }

    void aLastGamesResultIsShownBeforeTheEnding()
    {
        Rat rat = ratWithToys();
        rat.stats = {90, 10, 50};
        const Player player(with(rat));
        player.startMiniGame(MiniGame::Story);
        player.click("warningAccept");
        player.finishMiniGame(MiniGame::Story);
        QVERIFY(player.sees("storyOutcome"));
        player.leaveMiniGame(MiniGame::Story);
        QVERIFY(player.sees("endingTitle"));
    }
};

RATCADE_TEST_MAIN(TestPetPage)
#include "tst_pet_page.moc"
