#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/controls/picture_list.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QGuiApplication>

using namespace ratcade;
using namespace ratcade::rps;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Start withRungsWon(int count)
{
    return {.tab = Tab::Rps, .save = save::SaveData{.rat = ratWithToys(), .parlour = {.ladder = {count}}}};
}

} // namespace

class TestLadderPage : public QObject
{
    Q_OBJECT

private slots:
    void climbsToTheMindReaderAndFillsTheCageWithTrophies()
    {
        Player player(withRungsWon(0));
        player.click("ladderPage");
        player.click("rung2");
        QVERIFY(!player.find("challenge").isEnabled());
        player.click("rung1");
        player.click("challenge");
        for (const Character character : std::span(Rungs).first(RungCount - 1)) {
            QCOMPARE(player.arcade().series().state().character, character);
            for (player.beatTheHabit(); player.reads("playAgain") != u"Next opponent"; player.beatTheHabit())
                player.click("playAgain");
            QVERIFY(player.reads("seriesWinnings").contains(u"trophy") && player.sees("wonTrophy"));
            QVERIFY(player.arcade().petWorld().home().owns(pet::trophyFrom(character)));
            player.click("playAgain");
        }
        player.restart();
        player.click("newSeries");
        QCOMPARE(player.reads("ladderTitle"), u"The ladder: %1 of %2 beaten"_s.arg(RungCount - 1).arg(RungCount));
        QCOMPARE(player.reads("rungName"), u"Mind Reader");
    }

    void aHabitThatWasUsedAndNamedGoesInTheNotebook()
    {
        Player player(withRungsWon(4));
        player.click("ladderPage");
        QVERIFY(!player.reads("rungStyle").contains(u"ears"));
        player.click("challenge");
        QVERIFY(player.find("opponentFigure").accessibleName().startsWith(u"The ears"));
        player.beatTheHabit();
        player.restart();
        QCOMPARE(player.reads("playAgain"), u"Next opponent");
        player.click("nameHabit");
        QVERIFY(player.sees("namingHistory"));
        player.nameHabit(Character::Rabbit);
        QVERIFY(player.reads("namingTitle").contains(u"notebook"));
        player.press(Qt::Key_Escape);
        QVERIFY(!player.sees("nameHabit"));
        player.click("newSeries");
        player.click("rung5");
        QVERIFY(player.reads("rungStyle").contains(u"ears"));
        player.click("notebookPage");
        QCOMPARE(player.reads("notebookTitle"), u"Habits found: 1 of 11");
        QVERIFY(
            EntryModel::entryAt(player.find<PictureList>("notebook").model()->index(4, 0)).detail.contains(u"ears"));
    }

    void aLuckyOrWrongNameEarnsNothingAndUsesUpTheTry()
    {
        Player player(withRungsWon(1));
        player.click("ladderPage");
        player.click("challenge");
        player.type(u"1"_s.repeated(200)); // rock, against the bear's rock
        player.awaitReveal();
        player.click("nameHabit");
        player.nameHabit(Character::Bear);
        QVERIFY(player.reads("namingTitle").contains(u"do not prove"));
        player.restart();
        QVERIFY(!player.sees("nameHabit"));

        player.click("newSeries");
        player.click("rung2");
        player.click("challenge");
        player.beatTheHabit();
        player.click("nameHabit");
        const QList<Character> choices = Ladder::choicesFor(Character::Bear);
        player.nameHabit(choices.first() == Character::Bear ? choices.last() : choices.first());
        QCOMPARE(player.reads("namingTitle"), u"That is not it.");
        QVERIFY(player.saved().parlour.ladder.notebook.isEmpty());
    }

    void theOpponentRemarksOnStreaksAndMatchPoint()
    {
        Player player(withRungsWon(1));
        player.click("ladderPage");
        player.click("challenge");
        QSet<QString> lines{player.reads("opponentLine")};
        while (player.sees("throwPaper")) {
            player.click("throwPaper");
            player.awaitReveal();
            lines.insert(player.reads("opponentLine"));
        }
        QVERIFY(lines.contains({u"Hello, small friend."_s, u"Hm. Why does this keep happening?"_s,
                                u"Grr. Big moment."_s, u"Wake me in the spring."_s}));
    }

    void practiceShowsAGuessThatMatchesItsFingerprint()
    {
        Player player({.tab = Tab::Rps});
        player.click("moreRps");
        player.click("practicePage");
        for (int game = 0; game < 5; ++game) {
            const QString promised = player.reads("nextSeal");
            player.click("practiceRock");
            player.awaitReveal();
            const QByteArray note = player.reads("openedNote").toLatin1();
            const auto fingerprint =
                QString::fromLatin1(QCryptographicHash::hash(note, QCryptographicHash::Sha256).toHex());
            QVERIFY(!promised.isEmpty() && fingerprint.startsWith(promised));
            QCOMPARE(player.reads("openedGuess") == u"It guessed rock.", note.startsWith("rock-"));
            QCOMPARE(player.reads("verdict") == u"The Mind Reader wins.", note.startsWith("rock-"));
            player.click("copyProof");
            QVERIFY(QGuiApplication::clipboard()->text().contains(fingerprint));
        }
        QCOMPARE(player.arcade().snapshot().money, Money{150});
        QCOMPARE(player.arcade().snapshot().rivalries, Rivalries());
    }

    void theReportShowsTheOpponentAndTheTrendAcrossVisits()
    {
        Player player({.tab = Tab::Rps, .today = QDate(2027, 3, 1)});
        player.click("lengthPreset4");
        player.click("lengthSubmit");
        player.type(u"1"_s.repeated(25));
        player.awaitReveal();
        player.click("showReading");
        QCOMPARE(player.find("readingOpponent").accessibleName(), u"Computer");
        QVERIFY(player.reads("readingTrend").contains(u"on two days"));

        player.setToday(QDate(2027, 3, 2));
        player.restart();
        player.click("playAgain");
        Random random(Seed{5});
        for (int game = 0; game < 25; ++game)
            player.type(QString::number(random.between(1, 3)));
        player.awaitReveal();
        player.click("showReading");
        QVERIFY(player.reads("readingTrend").contains(u"getting harder"));
    }
};

RATCADE_TEST_MAIN(TestLadderPage)
#include "tst_ladder_page.moc"
