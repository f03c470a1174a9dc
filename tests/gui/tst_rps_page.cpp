#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/rps/throw_words.h"

#include <QAbstractItemModelTester>
#include <QListView>

using namespace ratcade;
using namespace ratcade::rps;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Start midSeries(int length)
{
    return {.tab = Tab::Rps, .save = save::SaveData{.series = {.length = length}}};
}

} // namespace

class TestRpsPage : public QObject
{
    Q_OBJECT

private slots:
    void aWholeSeriesByMouse()
    {
        Player player;
        const Series &series = player.arcade().series();
        player.openTab(Tab::Rps);
        player.click("lengthPreset3");
        player.click("moreGames");
        player.click("moreGames");
        player.click("lengthSubmit");
        QAbstractItemModel *history = player.find<QListView>("history").model();
        const QAbstractItemModelTester tester(history);

        const std::array verdicts{u"You win!"_s, u"The computer wins."_s, u"It’s a tie."_s};
        const std::array reasons{u"Rock smashes scissors."_s, u"Paper smothers rock."_s, u"Scissors cut paper."_s};
        for (int game = 0; game < 12; ++game) {
            QCOMPARE(player.reads("seriesProgress"), u"Game %1 of 12"_s.arg(game + 1));
            player.click(std::array{"throwRock", "throwPaper", "throwScissors"}[game % 3]);
            player.awaitReveal();
            const Round round = series.rounds().last();
            QCOMPARE(round.player, AllThrows[game % 3]);
            QCOMPARE(player.reads("verdict"), verdicts[int(round.outcome())]);
            if (round.outcome() != Outcome::Tie)
                QCOMPARE(player.reads("reason"), reasons[int(round.winningThrow())]);
            QCOMPARE(player.reads("playerScore"), QString::number(series.score().wins));
            QCOMPARE(history->rowCount(), game + 1);
            QVERIFY(history->index(0, 0).data().toString().endsWith(ThrowWords::reason(round)));
        }

        const Score score = series.score();
        QCOMPARE(player.reads("summaryGames"), u"12");
        QCOMPARE(player.reads("summaryPlayerWins"), QString::number(score.wins));
        QCOMPARE(player.reads("summaryComputerWins"), QString::number(score.losses));
        QCOMPARE(player.reads("summaryTies"), QString::number(score.ties));
        QCOMPARE(player.reads("seriesVerdict") == u"You take the series!", score.wins > score.losses);
        QCOMPARE(player.saved().money, Money{150} + series.winnings());

        player.click("playAgain");
        QCOMPARE(player.reads("seriesProgress"), u"Game 1 of 12");
        QCOMPARE(history->rowCount(), 0);
    }

    void aSeriesAgainstEachOpponentIsRecordedAndRead()
    {
        Player player({.tab = Tab::Rps});
        for (const CharacterInfo &character : std::span(Characters).first(5)) {
            player.click(character.key.toLatin1());
            QVERIFY(player.reads("opponentRecord").contains(u"not played"));
            player.click("lengthPreset4");
            player.click("lengthSubmit");
            for (int game = 0; game < 25; ++game) {
                if (game == 12)
                    player.restart();
                player.click("throwPaper");
            }
            player.awaitReveal();
            QCOMPARE(player.saved().series.character, character.id);
            player.click("showReading");
            QVERIFY(player.reads("habits").startsWith(u"You like paper: 25 throws out of 25."));
            QCOMPARE(player.reads("foreseen").contains(u"was watching"), character.id != Character::MindReader);
            const Score score = player.arcade().series().score();
            player.press(Qt::Key_Escape);
            player.click("newSeries");
            QVERIFY(player.reads("opponentRecord").endsWith(u"%1 to %2 in games."_s.arg(score.wins).arg(score.losses)));
        }
        QCOMPARE(player.saved().rivalries.remembered.size(), 25);
        player.click("forgetMe");
        player.click("forgetAccept");
        QVERIFY(player.saved().rivalries.remembered.isEmpty());
        QVERIFY(!player.sees("forgetMe"));
    }

    void aRaceAgainstAHabitPaysForSkill()
    {
        Player player({.tab = Tab::Rps});
        player.click("copycat");
        QVERIFY(!player.reads("opponentStyle").contains(u"copies"));
        for (const char *button : {"byWins", "lengthPreset3", "lengthSubmit"})
            player.click(button);
        QCOMPARE(player.reads("seriesProgress"), u"First to 10");
        player.type(u"123"_s.repeated(20));
        player.awaitReveal();
        QCOMPARE(player.reads("summaryPlayerWins"), u"10");
        QVERIFY(player.reads("seriesWinnings").contains(u"for skill"));
        QVERIFY(player.sees("nameHabit"));
        player.click("playAgain");
        QCOMPARE(player.reads("seriesProgress"), u"First to 10");
    }

    void nothingTellsTheResultBeforeTheReveal()
    {
        Player player({.tab = Tab::Rps, .save = save::SaveData{.series = {.length = 1, .character = Character::Bear}}});
        const auto told = [&player] {
            return QStringList{player.reads("playerScore"), player.reads("wallet"),
                               QString::number(player.find<QListView>("history").model()->rowCount())};
        };
        const QStringList before = told();
        player.click("throwPaper");
        QCOMPARE(player.arcade().series().score().wins, 1);
        player.watch(0.4);
        QCOMPARE(told(), before);
        QVERIFY(player.reads("verdict").isEmpty() && !player.sees("seriesVerdict") && !player.sees("toast"));
        player.watch(0.2);
        QCOMPARE(told(), (QStringList{u"1"_s, u"$152"_s, u"1"_s}));
        QVERIFY(player.sees("toast"));
        QCOMPARE_GT(player.find("seriesVerdict").font().pointSizeF(), player.find("verdict").font().pointSizeF());
    }

    void aHurriedThrowOrStillnessNeedsNoWait()
    {
        const Player player(midSeries(9));
        const QAbstractItemModel *history = player.find<QListView>("history").model();
        player.type(u"12"_s);
        QCOMPARE(history->rowCount(), 2);
        player.choose("reducedMotionAction");
        player.type(u"3"_s);
        QCOMPARE(history->rowCount(), 3);
    }

    void aBadLengthIsAskedAgain()
    {
        const Player player({.tab = Tab::Rps});
        for (const QString &text : {u""_s, u"0"_s, u"1000"_s, u"2.5"_s, u"many"_s}) {
            player.enter(text);
            QVERIFY(player.reads("lengthHint").contains(u"1 to 999"));
        }
        player.enter(u"999"_s);
        QCOMPARE(player.reads("seriesProgress"), u"Game 1 of 999");
    }

    void throwsByKeyAndByWord()
    {
        const Player player(midSeries(9));
        const QList<Round> &rounds = player.arcade().series().rounds();
        player.type(u"2"_s);
        player.type(u"sCISSors "_s);
        player.press(Qt::Key_Return);
        QCOMPARE(rounds.size(), 2);
        QCOMPARE(rounds[0].player, Throw::Paper);
        QCOMPARE(rounds[1].player, Throw::Scissors);

        player.click("throwEdit");
        for (const QString &text : {u""_s, u"lizard"_s, u"12"_s}) {
            player.enter(text);
            QVERIFY(player.reads("throwHint").startsWith(u"That is not a throw"));
        }
        QCOMPARE(rounds.size(), 2);
        player.enter(u"  ROCK"_s);
        QCOMPARE(rounds.size(), 3);
        QCOMPARE(player.reads("throwHint"), u"");
    }

    void aDoubleClickIsOneThrowButARunOfClicksCounts()
    {
        const Player player(midSeries(99));
        player.doubleClick("throwPaper");
        QCOMPARE(player.arcade().series().rounds().size(), 1);
        player.click("throwPaper");
        player.click("throwPaper");
        QCOMPARE(player.arcade().series().rounds().size(), 3);

        // Qt Test keeps its clicks apart, so this sends what Qt makes of ten clicks in two seconds.
        QWidget &rock = player.find("throwRock");
        const auto send = [&rock](QEvent::Type type, Qt::MouseButtons held, quint64 time) {
            const QPointF spot = rock.rect().center();
            QMouseEvent event(type, spot, rock.mapToGlobal(spot), Qt::LeftButton, held, {});
            event.setTimestamp(time);
            QCoreApplication::sendEvent(&rock, &event);
        };
        for (quint64 time = 0; time < 2000; time += 200) {
            send(time % 400 == 0 ? QEvent::MouseButtonPress : QEvent::MouseButtonDblClick, Qt::LeftButton, time);
            send(QEvent::MouseButtonRelease, Qt::NoButton, time + 50);
        }
        QCOMPARE(player.arcade().series().rounds().size(), 3 + 9);
    }

    void aClickTooManyDoesNotDismissTheSummary()
    {
        Player player(midSeries(1));
        const QWidget &paper = player.find("throwPaper");
        const QPoint spot = paper.mapTo(&player.window(), paper.rect().center());
        player.click("throwPaper");
        player.awaitReveal();
        player.clickAt(player.window(), spot);
        QVERIFY(player.sees("seriesVerdict"));
    }

    void givingUpAsksFirstAndPaysNothing()
    {
        const Player player(midSeries(20));
        player.type(u"1231231231"_s);
        player.click("newSeries");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.reads("seriesProgress"), u"Game 11 of 20");
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.click("giveUpAccept");
        QCOMPARE(player.reads("lengthEdit"), u"20");
        QCOMPARE(player.saved().money, Money{150});
        QCOMPARE(player.saved().series, SeriesState());
    }
};

RATCADE_TEST_MAIN(TestRpsPage)
#include "tst_rps_page.moc"
