#include "tests/support/player.h"
#include "tests/support/test_main.h"

#include <QLabel>

using namespace ratcade;
using namespace ratcade::rps;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

void startDuel(const Player &player)
{
    player.click("duelPage");
    player.type(u"Ann"_s);
    player.click("entrantName1");
    player.type(u"<b>%1"_s);
    player.click("wins10");
    player.click("startKnockout");
}

QStringList wordsOnShow(const Player &player)
{
    QStringList words;
    for (const QLabel *label : player.window().findChildren<QLabel *>()) {
        if (label->isVisible())
            words << label->text();
    }
    return words;
}

} // namespace

class TestTwoPlayers : public QObject
{
    Q_OBJECT

private slots:
    void everyPageOpensWholeWhileAThrowIsRevealed()
    {
        for (const char *page : {"seriesPage", "ladderPage", "notebookPage", "tournamentPage", "practicePage"}) {
            Player player({.tab = Tab::Rps});
            player.click("moreRps");
            startDuel(player);
            player.type(u"18"_s);
            player.click(page);
            player.window().repaint();
            const QStringList words = wordsOnShow(player);
            player.watch(1);
            QCOMPARE(words, wordsOnShow(player));
        }
    }

    void aDuelByKeysEndsWithWhoWasEasierToRead()
    {
        Player player({.tab = Tab::Rps});
        startDuel(player);
        player.type(u"91"_s);
        player.awaitReveal();
        QCOMPARE(player.reads("verdict"), u"<b>%1 wins.");
        player.restart();
        player.click("duelPage");
        QCOMPARE(player.reads("computerScore"), u"1");

        Random random(Seed{1});
        while (!player.arcade().parlour().duel.winner())
            player.type(u"1"_s + random.pick(u"890"_s));
        player.awaitReveal();
        QVERIFY(player.reads("boutVerdict").endsWith(u"takes the series!"));
        QVERIFY(player.reads("easierToRead").startsWith(u"Easier to read: Ann."));
        player.click("nearReading");
        QVERIFY(player.reads("habits").contains(u"You like rock"));
        player.press(Qt::Key_Escape);
        player.click("continueKnockout");
        QCOMPARE(player.reads("playerScore"), u"0");
        QCOMPARE(player.saved().money, Money{150});
    }

    void theScreenIsTheSameWhateverTheFirstHasThrown()
    {
        QList<QImage> screens;
        for (const char *button : {"hiddenRock", "hiddenPaper", "hiddenScissors"}) {
            Player player({.tab = Tab::Rps});
            startDuel(player);
            player.click(button);
            player.pointAt(player.window(), {});
            QVERIFY(player.reads("throwPrompt").startsWith(u"<b>%1"));
            screens.append(player.window().grab().toImage());
        }
        QCOMPARE(screens.count(screens.first()), 3);
    }

    void thePointerDoesNotGiveTheFirstThrowAway()
    {
        Player player({.tab = Tab::Rps});
        startDuel(player);
        QSet<int> placesOfRock;
        for (int game = 0; game < 15; ++game) {
            placesOfRock.insert(player.find("hiddenRock").x());
            player.click("hiddenRock");
            player.click("hiddenRock");
            player.awaitReveal();
        }
        QCOMPARE(placesOfRock.size(), 3);
        QCOMPARE(player.reads("tieCount"), u"15 ties");
    }

    void aTournamentOfPeopleAndCharactersFindsAChampion()
    {
        Player player({.tab = Tab::Rps});
        const Knockout &tournament = player.arcade().parlour().tournament;
        for (const char *button : {"moreRps", "tournamentPage", "places8", "entrant5", "startKnockout"})
            player.click(button);
        QCOMPARE(std::ranges::count_if(tournament.state().entrants, [](const Entrant &one) { return !one.character; }),
                 3);
        Random random(Seed{1});
        while (player.sees("playBout")) {
            player.click("playBout");
            while (!tournament.winner())
                player.type(random.pick(u"123890"_s));
            player.awaitReveal();
            player.click("continueKnockout");
        }
        QVERIFY(player.reads("bracketNews").startsWith(u"The champion"));
        QCOMPARE(player.find("bracket").accessibleName().split(u'\n').size(), 7);
        player.click("newKnockout");
        QVERIFY(player.sees("startKnockout"));
    }

    void stoppingAsksFirst()
    {
        Player player({.tab = Tab::Rps});
        startDuel(player);
        player.type(u"10"_s);
        player.awaitReveal();
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.reads("playerScore"), u"1");
        player.click("newKnockout");
        player.click("endKnockoutAccept");
        QCOMPARE(player.reads("entrantName0"), u"Ann");
        QVERIFY(player.saved().parlour.duel.entrants.isEmpty());
    }
};

RATCADE_TEST_MAIN(TestTwoPlayers)
#include "tst_two_players.moc"
