#include "app/desktop/application.h"
#include "app/desktop/sudden_end.h"
#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"

#include <QFileOpenEvent>
#include <QSessionManager>
#include <QSignalSpy>

#include <future>

using namespace ratcade;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// A player whose window opened while another instance had the save.
struct SecondPlayer : Player
{
    SecondPlayer()
        : Player({.save = save::SaveData{.rat = ratWithToys()}})
    {
        quit();
        first.emplace(folder(), Seed{1});
        restart();
    }

    std::optional<Arcade> first;
};

} // namespace

class TestSecondInstance : public QObject
{
    Q_OBJECT

private slots:
    void itSaysSoWhereNoHintCoversItAndSavesNothing()
    {
        SecondPlayer player;
        player.startMiniGame(pet::MiniGame::Story);
        player.finishMiniGame(pet::MiniGame::Story);
        player.leaveMiniGame(pet::MiniGame::Story);
        QVERIFY(player.reads("saveNotice").contains(u"Another Ratcade window"));
        QVERIFY(!player.sees("hint"));
        QCOMPARE(player.saved().rat->age, 0);

        player.first.reset();
        QTRY_VERIFY(player.sees("hint"));
    }

    void itTakesOverWithItsOwnProgressIfTheOtherSavedNothing()
    {
        SecondPlayer player;
        player.click("rest");
        player.first.reset();
        QTRY_COMPARE(player.saved().rat->age, 1);
        QVERIFY(!player.sees("saveNotice"));
    }

    void newerProgressIsLoadedAndNothingIsLost()
    {
        SecondPlayer player;
        player.click("rest");
        player.first->wallet().deposit({500});
        player.first.reset();
        QTRY_COMPARE(player.reads("wallet"), u"$650");
        QVERIFY(player.reads("saveNotice").contains(u"among the backups"));
        QCOMPARE(player.saved().rat->age, 0);
        QVERIFY(std::ranges::any_of(player.arcade().backups().all(),
                                    [](const save::Backups::Entry &backup) { return backup.data.rat->age == 1; }));

        player.click("rest");
        QCOMPARE(player.saved().money, Money{645});
    }

    void anIdleWindowFollowsTheOtherWithoutABackup()
    {
        SecondPlayer player;
        player.first->wallet().deposit({500});
        player.first.reset();
        QTRY_COMPARE(player.reads("wallet"), u"$650");
        QVERIFY(!player.reads("saveNotice").contains(u"backups"));
    }

    void whoeverClaimsADeletedFolderFirstIsTheOnlyWriter()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys()}});
        QVERIFY(QDir(player.folder()).removeRecursively());
        Arcade other(player.folder(), Seed{2});
        other.wallet().deposit({1});
        player.click("rest");
        QVERIFY(player.reads("saveNotice").contains(u"Another Ratcade window"));
        QCOMPARE(player.saved().rat, std::nullopt);

        player.quit();
        QVERIFY(Arcade(player.folder(), Seed{3}).isSaveInUse());
    }

    void aRequestOpensItsPackOrTellsWhatIsWrong()
    {
        const Player player;
        const auto handOver = [&player](const OpenRequest &request) {
            auto taken = std::async(std::launch::async, &OpenRequest::handOver, request, QDir(player.folder()));
            return QTest::qWaitFor([&taken] { return taken.wait_for(0s) == std::future_status::ready; }) && taken.get();
        };
        QVERIFY(handOver({.pack = sourcePath(u"tests/fixtures/packs/Crumbs"_s)}));
        QCOMPARE(player.reads("packTitle"), u"Crumbs");
        QVERIFY(handOver({.pack = sourcePath(u"LICENSE"_s), .locale = u"de"_s}));
        QVERIFY(player.reads("packError").contains(u"LICENSE"));
        QCOMPARE(player.reads("classicGame"), u"Klassisch");
    }

    void aFileOpenEventOpensThePack()
    {
        const Player player;
        QFileOpenEvent event(sourcePath(u"tests/fixtures/packs/Crumbs"_s));
        QCoreApplication::sendEvent(qApp, &event);
        QCOMPARE(player.reads("packTitle"), u"Crumbs");
    }

    void aLogOutSavesTheTurnInPlayAndLeavesItRunning()
    {
        Player player({.tab = Tab::Breakout});
        const SuddenEnd end({u"--data-dir"_s, player.folder()});
        connect(&end, &SuddenEnd::coming, &player.window(), &MainWindow::saveEverything);
        const breakout::ArcadeGame &game = player.arcade().breakoutModes().run;
        player.click("levels");
        player.click("playPack");
        player.playArcade(game, [&game] { return game.score() > 0; });
        QCOMPARE(player.saved().run->score, 0);

        auto *manager = qApp->findChild<QSessionManager *>();
        QVERIFY(manager);
        emit qApp->commitDataRequest(*manager);
        QCOMPARE(player.saved().run, game.state());
        QCOMPARE(game.phase(), breakout::Match::Phase::Playing);
        emit qApp->saveStateRequest(*manager);
        QVERIFY(manager->restartCommand().endsWith(player.folder()));
    }
};

int main(int argc, char **argv)
{
    const Application application(argc, argv);
    Guarded<TestSecondInstance> test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_second_instance.moc"
