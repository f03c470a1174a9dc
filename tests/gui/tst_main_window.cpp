#include "tests/support/files.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/theme/theme.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTimer>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

class TestMainWindow : public QObject
{
    Q_OBJECT

private slots:
    void aRestartBringsEverythingBack()
    {
        Player player;
        player.enter(u"Pip"_s);
        player.click("shop");
        player.click("buyToy1");
        player.openTab(Tab::Rps);
        player.enter(u"7"_s);
        player.type(u"123"_s);
        player.choose("darkThemeAction");
        const save::SaveData before = player.saved();
        QCOMPARE(before.series.rounds.size(), 3);
        player.window().resize(800, 610);

        player.restart();
        QCOMPARE(player.window().height(), 610);
        QVERIFY(Theme::of(player.window().palette()).isDark);
        QCOMPARE(player.reads("seriesProgress"), u"Game 4 of 7");
        QCOMPARE(player.arcade().series().state(), before.series);
        player.openTab(Tab::Pet);
        QCOMPARE(player.reads("wallet"), u"$50");
        player.click("playOfferDecline");
        QCOMPARE(player.reads("ratAge"), u"1 day old");
    }

    void theMenusAndTheGameFollowTheSettings()
    {
        const Player player;
        Settings &settings = player.settings();
        settings.setTheme(ThemeChoice::Dark);
        settings.setMotionReduced(true);
        settings.setShowsHints(false);
        settings.setVolume(25);
        settings.setMuted(true);
        settings.setLanguage(u"ar"_s);
        for (const char *action :
             {"darkThemeAction", "reducedMotionAction", "volumeAction25", "muteAction", "languageAction_ar"})
            QVERIFY2(player.find<QAction>(action).isChecked(), action);
        for (const char *action : {"systemThemeAction", "hintsAction", "volumeAction75", "languageAction_"})
            QVERIFY2(!player.find<QAction>(action).isChecked(), action);
        QVERIFY(Theme::of(QApplication::palette()).isDark);
        QCOMPARE(player.window().layoutDirection(), Qt::RightToLeft);
        QCOMPARE(player.speaker().volume(), 25);
        QVERIFY(player.speaker().isMuted());
    }

    void theSettingsOfTheFirstReleaseOpenWhole()
    {
        Player player;
        player.quit();
        writeFile(player.folder() + u"/settings.ini"_s,
                  readFile(QStringLiteral(RATCADE_SOURCE_DIR "/tests/fixtures/settings-0.1.0.ini")));
        player.restart();
        for (const char *action :
             {"darkThemeAction", "reducedMotionAction", "volumeAction25", "muteAction", "languageAction_de"})
            QVERIFY2(player.find<QAction>(action).isChecked(), action);
        QVERIFY(!player.find<QAction>("hintsAction").isChecked());
        QCOMPARE(player.window().currentTab(), Tab::Rps);
        QCOMPARE(player.window().height(), 640);
    }

    void aSettingSignalsOnlyAChange()
    {
        const Player player;
        const QSignalSpy changes(&player.settings(), &Settings::volumeChanged);
        player.choose("volumeAction75");
        QCOMPARE(changes.count(), 0);
        player.choose("volumeAction50");
        QCOMPARE(changes.count(), 1);
    }

    void aLanguageForOneRunIsNotStored()
    {
        const Player player({.locale = u"ar"_s});
        QVERIFY(player.find<QAction>("languageAction_ar").isChecked());
        QCOMPARE(player.settings().language(), QString());
        player.choose("languageAction_");
        QCOMPARE(player.window().layoutDirection(), Qt::LeftToRight);
    }

    void shortcutsSwitchTabsAndQuit()
    {
        const Player player;
        player.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(player.window().currentTab(), Tab::Rps);
        player.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(player.window().currentTab(), Tab::Pet);
        player.press(Qt::Key_F11);
        QVERIFY(player.window().isFullScreen());
        player.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!player.window().isVisible());
    }

    void helpAndAboutOpen()
    {
        const Player player;
        QVERIFY(!player.window().windowIcon().pixmap(32).isNull());
        for (const auto &[action, title] :
             {std::pair("helpAction", u"How to Play"), std::pair("aboutAction", u"About Ratcade")}) {
            player.choose(action);
            QWidget *dialog = QApplication::activeModalWidget();
            QCOMPARE(dialog->windowTitle(), title);
            QTest::keyClick(dialog, Qt::Key_Escape);
            QVERIFY(!QApplication::activeModalWidget());
        }
    }

    void aDamagedSaveIsRestoredWithANotice()
    {
        Player player;
        player.enter(u"Pip"_s);
        QVERIFY(!player.sees("saveNotice"));
        player.quit();
        writeFile(player.savePath(), readFile(player.savePath()).left(40));
        player.restart();
        QCOMPARE(player.reads("ratName"), u"Pip");
        QVERIFY(player.reads("saveNotice").contains(u"restored"));
        QVERIFY(player.reads("saveNotice").contains(u"save.damaged-1.json"));
        player.click("dismissNotice");
        QVERIFY(!player.sees("saveNotice"));
    }

    void aNewerSaveIsLeftAloneWithANotice()
    {
        Player player;
        player.quit();
        writeFile(player.savePath(), R"({"version": 999})");
        player.restart();
        player.enter(u"Pip"_s);
        QVERIFY(player.reads("saveNotice").contains(u"newer version"));
        player.quit();
        QCOMPARE(readFile(player.savePath()), R"({"version": 999})");
    }

    void aFailedWriteIsShownUntilItIsMended()
    {
        if (!FullDisk::isSupported())
            QSKIP("This platform cannot limit the size of files");
        const Player player({.save = save::SaveData{.rat = ratWithToys()}});
        {
            const FullDisk disk(20);
            player.click("rest");
            QTimer::singleShot(0, this, [&player] {
                const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
                player.clickAt(*box->button(QMessageBox::Cancel), {9, 9});
            });
            player.window().close();
        }
        QVERIFY(player.reads("saveNotice").contains(u"could not be saved"));
        QCOMPARE(player.saved().rat->age, 0);
        player.click("retrySave");
        QVERIFY(!player.sees("saveNotice"));
        QCOMPARE(player.saved().rat->age, 1);
    }
};

RATCADE_TEST_MAIN(TestMainWindow)
#include "tst_main_window.moc"
