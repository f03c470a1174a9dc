#include "model/common/typed_text.h"
#include "model/pet/mini_games.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QSignalSpy>
#include <QTest>

using namespace ratcade;
using namespace ratcade::pet;
using namespace Qt::StringLiterals;

class TestMiniGames : public QObject
{
    Q_OBJECT

private slots:
    void halvingWinsAgainstEveryNumber()
    {
        NumberGuess game(Seed{1});
        QSet<int> secrets;
        for (int count = 0; count < 2000; ++count) {
            game.start();
            while (!game.isSolved())
                game.guess((game.lowest() + game.highest()) / 2);
            QCOMPARE(game.result(), PlayResult::Won);
            secrets.insert(game.lastGuess()->number);
        }
        QCOMPARE(secrets.size(), 100);
    }

    void aSlowSearchFinishesWithoutWinning()
    {
        NumberGuess game(Seed{1});
        const QSignalSpy solved(&game, &NumberGuess::solved);
        game.guess(0);
        game.guess(101);
        QCOMPARE(game.guessCount(), 0);
        for (int number = 1; number <= 100; ++number)
            game.guess(number);
        QCOMPARE(game.guessCount(), game.lastGuess()->number);
        QCOMPARE(solved.count(), 1);
        QCOMPARE(game.result(), PlayResult::Finished);
    }

    void readsNumbersInAnyDigits()
    {
        for (const QString &text : {u"42"_s, u" 042 "_s, u"٤٢"_s, u"４２"_s, u"\u200f42"_s})
            QCOMPARE(typed::wholeNumber(text, 1, 100), 42);
        for (const QString &text :
             {u""_s, u"0"_s, u"101"_s, u"-5"_s, u"1.5"_s, u"1,5"_s, u"4 2"_s, u"²"_s, u"ten"_s, u"9"_s.repeated(500)})
            QVERIFY2(!typed::wholeNumber(text, 1, 100), qPrintable(text));
    }

    void aStoryAsksAgainForBadWords()
    {
        StoryGame game(Seed{1});
        const QSignalSpy completed(&game, &StoryGame::completed);
        QCOMPARE(game.fill(u"  "_s), WordFault::Empty);
        QCOMPARE(game.fill(u"1234"_s), WordFault::NoLetters);
        QCOMPARE(game.fill(u"a"_s.repeated(31)), WordFault::TooLong);
        QCOMPARE(game.fill(u"dance"_s, {u"ing"_s}), WordFault::WrongEnding);
        QCOMPARE(game.fill(u"ing"_s, {u"ing"_s}), WordFault::WrongEnding);
        QCOMPARE(game.nextBlank(), Blank::Place);

        for (const QString &word : {u" 東京 "_s, u"socks"_s, u"pie"_s})
            QVERIFY(!game.fill(word));
        QVERIFY(!game.fill(u"JUMPING around!"_s, {u"ing"_s}));
        game.fill(u"extra"_s);
        QCOMPARE(game.story().words, (QStringList{u"東京"_s, u"socks"_s, u"pie"_s, u"JUMPING around!"_s}));
        QCOMPARE(completed.count(), 1);
    }

    void everyPlotComesUpButNeverTwiceRunning()
    {
        StoryGame game(Seed{1});
        QSet<int> plots;
        for (int count = 0; count < 500; ++count) {
            const Plot last = game.story().plot;
            game.start();
            QVERIFY(game.story().plot != last);
            plots.insert(int(game.story().plot));
        }
        QCOMPARE(plots.size(), PlotCount);
    }
};

RATCADE_TEST_MAIN(TestMiniGames)
#include "tst_mini_games.moc"
