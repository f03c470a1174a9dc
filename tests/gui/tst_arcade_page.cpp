#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/breakout/arcade_canvas.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/picture_list.h"

#include <QScreen>
#include <QSignalSpy>
#include <QWindow>

#include <span>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

using Phase = Match::Phase;

/// Has one small pack installed.
struct Installed
{
    Installed() { writeFile(path(), packText({"********/********", "rrrrrrrr/rrrrrrrr/drop: glue 1,2 2,2 3,2"})); }
    QString path() const { return folder.filePath(u"Tiny.ratpack"_s); }

    QTemporaryDir folder;
};

struct ArcadePlayer : Installed, Player
{
    ArcadePlayer()
        : Player({.tab = Tab::Breakout, .packFolders = {Installed::folder.path()}})
    {
    }

    BreakoutModes &breakoutModes() const { return arcade().breakoutModes(); }
    ArcadeCanvas &canvas() const { return find<ArcadeCanvas>("canvas"); }

    void startTiny() const
    {
        click("levels");
        clickRow("packList", 1);
        click("playPack");
    }
};

QByteArray pixelsOf(const Picture &picture)
{
    QImage image(48, 48, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    picture(painter, image.rect());
    return {reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes()};
}

} // namespace

class TestArcadePage : public QObject
{
    Q_OBJECT

private slots:
    void aClickBelowTheLastPackLeavesTheChosenOneMarked()
    {
        const ArcadePlayer player;
        player.click("levels");
        player.clickRow("packList", 1);
        const auto &list = player.find<QAbstractItemView>("packList");
        player.clickAt(*list.viewport(), list.viewport()->rect().bottomLeft() + QPoint(20, -20));
        QVERIFY(list.selectionModel()->isRowSelected(1));
    }

    void theAdviceOnALostPackWorks_data()
    {
        QTest::addColumn<QString>("newPath");
        QTest::addColumn<bool>("isChanged");
        QTest::addColumn<bool>("isChosenInTheList");
        QTest::newRow("moved") << u"away/Other.ratpack"_s << false << false;
        QTest::newRow("changed") << u"Tiny.ratpack"_s << true << false;
        QTest::newRow("changed, and chosen in the list") << u"Tiny.ratpack"_s << true << true;
        QTest::newRow("moved and changed") << u"away/Tiny.ratpack"_s << true << false;
    }

    void theAdviceOnALostPackWorks()
    {
        QFETCH(QString, newPath);
        QFETCH(bool, isChanged);
        QFETCH(bool, isChosenInTheList);
        ArcadePlayer player;
        player.startTiny();
        player.quit();
        const RunState saved = *player.saved().run;
        const QTemporaryDir &folder = player.Installed::folder;
        const QByteArray bytes = isChanged ? packText({"ggg"}) : readFile(player.path());
        QVERIFY(QFile::remove(player.path()) && QDir(folder.path()).mkdir(u"away"_s));
        writeFile(folder.filePath(newPath), bytes);
        writeFile(folder.filePath(u"away/Unrelated"_s), packText({"bb"}));

        player.restart();
        QVERIFY(player.reads("packError").contains(u"Open it again"));
        player.dropFile(folder.filePath(u"away/Unrelated"_s));
        QVERIFY(!player.sees("continueRun"));
        if (isChosenInTheList)
            player.clickRow("packList", 1);
        else
            player.dropFile(folder.filePath(newPath));
        QVERIFY(!player.sees("packError"));
        player.click("continueRun");
        QVERIFY(player.sees("canvas") && player.breakoutModes().run.state()->levelState == saved.levelState);
        player.restart();
        QCOMPARE(player.breakoutModes().run.pack()->path, folder.filePath(newPath));
    }

    void anInstalledPackIsFoundAndFinishedByMouse()
    {
        ArcadePlayer player;
        QVERIFY(player.breakoutModes().library.packs().isEmpty()); // nothing is read at the start
        player.startTiny();
        const ArcadeGame &run = player.breakoutModes().run;
        QCOMPARE(player.reads("levelNumber"), u"Level 1 of 2 · Normal");
        player.playArcade(run, [&] { return run.phase() == Phase::LevelCleared; });
        QCOMPARE(player.canvas().banner(), u"Level cleared!");
        QCOMPARE(player.saved().money, Money{154});
        player.playArcade(run);
        QCOMPARE(player.reads("breakoutResult"), u"You finished every level!");
        QVERIFY(player.reads("resultDetail").contains(u"new high score"));
        const QString score = player.reads("score");
        QVERIFY(!player.saved().run);

        player.restart();
        player.click("levels");
        player.clickRow("packList", 1);
        QCOMPARE(player.reads("highScores"), u"High scores: "_s + score);
        player.click("hard");
        QVERIFY(player.reads("highScores").startsWith(u"No high scores"));
    }

    void aGameResumesPausedAfterQuitting()
    {
        ArcadePlayer player;
        player.click("levels");
        player.click("playPack");
        player.playArcade(player.breakoutModes().run,
                          [&] { return player.breakoutModes().run.simulation().bricksBroken() == 5; });
        const RunState before = *player.breakoutModes().run.state();
        player.restart();
        QCOMPARE(player.canvas().banner(), u"Paused");
        QCOMPARE(player.breakoutModes().run.state()->levelState.cells, before.levelState.cells);
        QCOMPARE(player.breakoutModes().run.world().ball().position, before.levelState.balls[0].position);
        QCOMPARE(player.breakoutModes().run.score(), before.score);
        player.press(Qt::Key_Space);
        QCOMPARE(player.canvas().banner(), u"3");
    }

    void aGameWhosePackIsGoneWaitsForIt()
    {
        ArcadePlayer player;
        player.startTiny();
        player.quit();
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::rename(player.path(), elsewhere.filePath(u"moved"_s)));
        player.restart();
        QVERIFY(player.reads("packError").contains(u"moved or changed"));
        player.arcade().wallet().deposit({1});
        QVERIFY(player.saved().run);
        player.dropFile(elsewhere.filePath(u"moved"_s));
        player.click("continueRun");
        QCOMPARE(player.canvas().banner(), u"Paused");
    }

    void aGameWhosePackIsGoneIsKeptWhileAnotherIsPlayed()
    {
        ArcadePlayer player;
        player.startTiny();
        player.playArcade(player.breakoutModes().run, [&] { return player.breakoutModes().run.score() > 0; });
        const RunState lost = *player.breakoutModes().run.state();
        player.quit();
        QVERIFY(QFile::remove(player.path()));
        player.restart();
        player.click("playPack");
        QCOMPARE(player.saved().parkedRuns.value(0).score, lost.score);
    }

    void practiceIsForLevelsReachedAndChangesNothing()
    {
        ArcadePlayer player;
        player.startTiny();
        player.click("levels");
        player.clickRow("levelList", 1);
        QCOMPARE(player.reads("practise"), u"Not reached yet");
        player.click("continueRun");
        player.playArcade(player.breakoutModes().run, [&] { return player.breakoutModes().run.levelIndex() == 1; });
        player.click("pause");
        player.click("levels");

        const save::SaveData before = player.saved();
        player.click("practise");
        QCOMPARE(player.reads("levelNumber"), u"Level 2 of 2 · Practice");
        player.playArcade(player.breakoutModes().practice);
        QCOMPARE(player.reads("breakoutResult"), u"Level cleared!");
        player.quit();
        QCOMPARE(player.saved(), before);
    }

    void continueNamesItsGameInTheSmallestWindow()
    {
        ArcadePlayer player;
        player.startTiny();
        for (const char *button : {"canvas", "pause", "levels"})
            player.click(button);
        player.window().resize(MainWindow::SmallestSize);
        player.watch(1);
        QCOMPARE(player.reads("continueRun"), u"Continue: Tiny");
    }

    void replacingAGameAsksFirst()
    {
        ArcadePlayer player;
        player.startTiny();
        player.click("canvas");
        player.click("pause");
        player.click("levels");
        QCOMPARE(player.reads("continueRun"), u"Continue: Tiny");
        player.click("playPack");
        QVERIFY(player.reads("replaceRunText").startsWith(u"Tiny: Level 1."));
        player.click("replaceRunDecline");
        QVERIFY(player.breakoutModes().run.isUnderway());
        player.click("playPack");
        player.click("replaceRunAccept");
        QVERIFY(!player.breakoutModes().run.isUnderway());
    }

    void packsOpenByDropAndByDialog()
    {
        const ArcadePlayer player;
        player.openTab(Tab::Pet);
        player.dropFile(sourcePath(u"tests/fixtures/packs/Crumbs"_s));
        QCOMPARE(player.reads("packTitle"), u"Crumbs");
        player.dropFile(sourcePath(u"LICENSE"_s));
        QVERIFY(player.reads("packError").contains(u"LICENSE, line 1: This is not a"));

        player.press(Qt::Key_O, Qt::ControlModifier);
        player.chooseFile(sourcePath(u"tests/fixtures/packs/crumbs.levelset"_s));
        QCOMPARE(player.reads("packTitle"), u"crumbs");
        QVERIFY(!player.sees("packError"));
    }

    void theLegendListsEverythingAndEachLooksDifferent()
    {
        const ArcadePlayer player;
        player.choose("legendAction");
        QCOMPARE(player.find<PictureList>("legend").model()->rowCount(), 14 + 43 + 10);
        player.press(Qt::Key_Escape);
        QVERIFY(player.sees("newGame"));

        QSet<QByteArray> looks;
        for (const BrickInfo &brick : Bricks)
            looks.insert(pixelsOf(brickPicture(brick.id)));
        for (const PowerUpInfo &powerUp : PowerUps)
            looks.insert(pixelsOf(dropPicture(powerUp.id)));
        QCOMPARE(looks.size(), std::ssize(Bricks) + std::ssize(PowerUps));
    }

    void everyCampaignTitleIsOfferedForTranslation()
    {
        const Pack pack = campaign();
        QStringList titles{pack.title};
        for (const Level &level : pack.levels)
            titles.append(level.title);
        titles.removeAll(QString());
        QCOMPARE(PackWords::campaignTitles(), titles);
    }

    void reducedMotionTurnsTheSparksOff()
    {
        for (const bool isReduced : {false, true}) {
            ArcadePlayer player;
            if (isReduced)
                player.choose("reducedMotionAction");
            player.startTiny();
            player.playArcade(player.breakoutModes().run, [&] { return player.breakoutModes().run.score() > 0; });
            player.canvas().showFrame();
            QCOMPARE(player.canvas().sparks().isEmpty(), isReduced);
        }
    }

    void partialRepaintsLeaveNoSmears()
    {
        ArcadePlayer player;
        player.click("levels");
        player.click("playPack");
        const ArcadeGame &run = player.breakoutModes().run;
        const auto onScreen = [&] { return player.window().screen()->grabWindow(player.window().winId()).toImage(); };
        for (int frame = 1; frame < 2500; ++frame) {
            player.playArcade(run, [steps = 0]() mutable { return ++steps > 1; });
            player.canvas().showFrame();
            QCoreApplication::sendPostedEvents();
            if (frame % 50 != 0)
                continue;
            const QImage patched = onScreen();
            player.canvas().repaint();
            QCOMPARE(patched, onScreen());
        }
    }

    void allThreeGamesSoundUntilMuted()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys(), .series = {.length = 9}}});
        QSignalSpy played(&player.speaker(), &Speaker::played);
        player.press(Qt::Key_Space);
        QCOMPARE(played.takeLast()[0].value<Sound>(), Sound::Squeak);
        player.openTab(Tab::Breakout);
        player.missBall();
        QCOMPARE(played.takeLast()[0].value<Sound>(), Sound::Miss);
        player.click("pause");
        player.openTab(Tab::Rps);
        player.click("throwRock");
        QVERIFY(played.isEmpty()); // it would tell the result
        player.awaitReveal();
        QCOMPARE(played.count(), 1);

        player.choose("volumeAction25");
        player.press(Qt::Key_M, Qt::ControlModifier);
        played.clear();
        player.click("throwRock");
        player.awaitReveal();
        QVERIFY(played.isEmpty());
        player.restart();
        QVERIFY(player.speaker().isMuted());
        QCOMPARE(player.speaker().volume(), 25);
    }

    void everySoundIsShortAudibleAndUnclipped()
    {
        for (const Sound sound : EnumValues<Sound>) {
            const QByteArray bytes = synthesize(sound);
            const std::span samples(reinterpret_cast<const qint16 *>(bytes.constData()), bytes.size() / 2);
            const auto [low, high] = std::ranges::minmax(samples);
            QVERIFY(samples.size() < 44'100 && high > 2000 && high < 32'767 && low > -32'767);
        }
    }
};

RATCADE_TEST_MAIN(TestArcadePage)
#include "tst_arcade_page.moc"
