#include "tests/support/player.h"
#include "widgets/breakout/canvas.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/pet/games/story_words.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLayout>

using namespace ratcade;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Every visible text that does not fit its widget, or whose widget does not fit the window.
QStringList clippedTexts(const QWidget &window)
{
    QStringList clipped;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const QString text = widget->property("text").toString();
        if (!widget->isVisible() || text.isEmpty() || qobject_cast<const FittedLabel *>(widget) ||
            widget->parent()->inherits("QSpinBox"))
            continue;
        const QSize needed =
            widget->hasHeightForWidth() ? QSize(0, widget->heightForWidth(widget->width())) : widget->minimumSizeHint();
        const bool isInside = widget->parentWidget()->rect().contains(widget->geometry());
        if (needed.width() > widget->width() || needed.height() > widget->height() || !isInside)
            clipped.append(text);
    }
    return clipped;
}

/// Every visible text with an English-looking word, other than the names that no language translates.
QStringList latinTexts(const QWidget &window)
{
    static const QRegularExpression word(u"\\b(?!Pip|Ratcade|[KL]Breakout|nobr|Esc|Gatorade|Enter)[A-Za-z]{3,}"_s);
    QStringList found;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        for (const char *property : {"text", "placeholderText", "toolTip", "accessibleName", "accessibleDescription"}) {
            if (const QString text = widget->property(property).toString(); widget->isVisible() && text.contains(word))
                found.append(text);
        }
    }
    return found;
}

/// Goes through every screen of a new game, calling \a look at each.
void tour(Player &player, const std::function<void(const char *)> &look)
{
    using pet::MiniGame;
    const auto clickAndLook = [&](const char *button, const char *screen) {
        player.click(button);
        look(screen);
    };
    clickAndLook("nameSubmit", "store");
    player.enter(u"Pip"_s);
    look("dashboard");
    for (const auto &[open, leave] :
         {std::pair("treats", "treatLeave"), std::pair("tricks", "trickLeave"),
          std::pair("furnishings", "furnishingLeave"), std::pair("vet", "vetOfferDecline")}) {
        clickAndLook(open, open);
        player.click(leave);
    }
    clickAndLook("play", "no-toys");
    clickAndLook("shopOfferAccept", "shop");
    for (const char *button : {"buyToy0", "playOfferDecline", "shop", "buyToy1", "playOfferDecline", "shop"})
        player.click(button);
    clickAndLook("buyToy2", "new-toy");
    player.click("playOfferDecline");
    for (const auto &[game, name] :
         {std::pair(MiniGame::GuessNumber, "guess"_ba), std::pair(MiniGame::RockPaperScissors, "duel"_ba),
          std::pair(MiniGame::Story, "story"_ba)}) {
        player.startMiniGame(game);
        look(name.constData());
        player.finishMiniGame(game);
        look((name + "-result").constData());
        player.leaveMiniGame(game);
        if (game == MiniGame::GuessNumber)
            player.click("feed");
    }
    while (player.sees("rest"))
        player.click("rest");
    look("warning");
    clickAndLook("warningAccept", "ending");
    player.click("endingAlbum");
    for (const char *page : {"diary", "scrapbook", "achievements", "earlier-rats"}) {
        look(page);
        player.press(player.window().isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
    }
    for (const char *button : {"closeAlbum", "adoptAgain"})
        player.click(button);
    player.enter(u"Pip"_s);

    player.openTab(Tab::Breakout);
    look("breakout");
    player.missBall();
    clickAndLook("newGame", "breakout-setup");
    clickAndLook("cancelSetup", "breakout-paused");
    player.click("pause");
    player.missBall();
    player.missBall();
    look("breakout-lost");
    clickAndLook("levels", "packs");
    clickAndLook("showLegend", "legend");
    player.click("closeLegend");
    clickAndLook("playPack", "arcade");
    player.click("canvas");
    player.click("levels");
    look("packs-with-a-game");
    clickAndLook("playPack", "replace-game");
    player.click("replaceRunDecline");
    clickAndLook("makeLevels", "editor-empty");
    for (const char *button : {"leaveEditor", "editPack", "duplicateLevel"})
        player.click(button);
    look("editor");
    clickAndLook("dropsTab", "editor-drops");
    clickAndLook("settingsTab", "editor-settings");
    player.click("fileMenuButton");
    player.clickItem("exportKBreakoutAction");
    look("editor-export");
    player.click("exportCancel");
    clickAndLook("testPlay", "editor-trial");
    player.click("levels");
    clickAndLook("leaveEditor", "editor-unsaved");
    player.click("unsavedAlternative");

    player.openTab(Tab::Rps);
    look("series-setup");
    player.click("lengthSubmit");
    player.click("throwRock");
    clickAndLook("throwSubmit", "series");
    clickAndLook("newSeries", "give-up");
    player.click("giveUpDecline");
    player.type(u"1231"_s);
    look("summary");
    for (const char *button : {"newSeries", "tortoise", "lengthPreset4", "lengthSubmit"})
        player.click(button);
    player.type(u"213"_s.repeated(9));
    look("habit-found");
    clickAndLook("showReading", "reading");
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void followsTheSystem_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("number");
        QTest::newRow("de_DE") << u"de"_s << u"1.234"_s;
        QTest::newRow("de_CH") << u"de"_s << u"1’234"_s;
        QTest::newRow("ar_EG") << u"ar"_s << u"١٬٢٣٤"_s;
        QTest::newRow("ar_MA") << u"ar"_s << u"1.234"_s;
        QTest::newRow("sw_KE") << u"en"_s << u"1,234"_s;
    }

    void followsTheSystem()
    {
        Language language{QLocale(QString::fromUtf8(QTest::currentDataTag()))};
        language.use({});
        QTEST(language.code(), "code");
        QTEST(QLocale().toString(1234), "number");
    }

    void switchesMidGameWithNothingLost()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys(), .series = {.length = 5}}});
        player.startMiniGame(pet::MiniGame::GuessNumber);
        player.enter(u"1"_s);
        player.type(u"4"_s);
        player.openTab(Tab::Breakout);
        player.missBall();
        player.openTab(Tab::Rps);
        player.click("throwRock");

        player.choose("languageAction_de");
        QCOMPARE(player.reads("seriesProgress"), u"Runde 2 von 5");
        player.click("throwEdit");
        for (const QString &word : {u" sCHere"_s, u"paper"_s})
            player.enter(word);
        QCOMPARE(player.arcade().series().rounds().size(), 3);
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().contains(u"Abbrechen"));

        player.choose("languageAction_ar");
        QCOMPARE(player.window().layoutDirection(), Qt::RightToLeft);
        player.enter(u"حجر"_s);
        QCOMPARE(player.arcade().series().rounds().size(), 4);
        QVERIFY(player.reads("wallet").contains(u"١٥٠"));
        player.openTab(Tab::Breakout);
        QCOMPARE(player.arcade().hall().classic.turnsLeft(), 2);
        player.openTab(Tab::Pet);
        QCOMPARE(player.reads("guessEdit"), u"4");
        QVERIFY(player.reads("guessTitle").contains(u"١"));

        player.restart();
        QCOMPARE(player.window().layoutDirection(), Qt::RightToLeft);
        player.choose("languageAction_");
        QCOMPARE(player.window().layoutDirection(), Qt::LeftToRight);
        QCOMPARE(player.reads("ratAge"), u"0 days old");
    }

    void thePlayfieldIsNotMirrored()
    {
        Player player({.tab = Tab::Breakout, .system = QLocale(u"ar_EG"_s)});
        const auto &canvas = player.find<breakout::Canvas>("canvas");
        player.pointAt(canvas, {2, 100});
        player.wind(100ms);
        player.hold(Qt::Key_Right);
        QCOMPARE(player.arcade().hall().classic.world().paddle().box().left(), 0);
        QCOMPARE_LT(canvas.fieldTransform().map(QPointF()).x(), canvas.width() / 2);
    }

    void everySuggestedWordIsAccepted()
    {
        Language language;
        for (const Language::Shipped &shipped : Language::All) {
            language.use(shipped.code.toString());
            for (int index = 0; index < pet::BlankCount; ++index) {
                const auto blank = static_cast<pet::Blank>(index);
                for (const QString &word : pet::StoryWords::suggestions(blank))
                    QVERIFY2(!pet::StoryGame(Seed{1}).fill(word, pet::StoryWords::endings(blank)), qPrintable(word));
            }
        }
    }

    void everyScreenFitsAndIsTranslated_data()
    {
        QTest::addColumn<QByteArray>("code");
        for (const Language::Shipped &shipped : Language::All)
            QTest::newRow(shipped.code.toUtf8().constData()) << shipped.code.toUtf8();
    }

    /// With RATCADE_SCREENSHOTS set to a folder, it also saves a picture of each screen there.
    void everyScreenFitsAndIsTranslated()
    {
        QFETCH(QByteArray, code);
        const QString folder = qEnvironmentVariable("RATCADE_SCREENSHOTS");
        Player player({.save = save::SaveData{.money = {900}}});
        player.window().resize(MainWindow::SmallestSize);
        player.choose("languageAction_" + code);
        QStringList faults;
        tour(player, [&](const char *screen) {
            player.watch(2);
            const QString name = QString::fromUtf8(code + '-' + screen);
            for (const QString &text : clippedTexts(player.window()))
                faults.append(name + u" clips: "_s + text);
            for (const QString &text : code == "ar" ? latinTexts(player.window()) : QStringList())
                faults.append(name + u" is untranslated: "_s + text);
            if (!folder.isEmpty())
                player.window().grab().save(QDir(folder).filePath(name + u".png"_s));
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

QTEST_MAIN(TestLanguages)
#include "tst_languages.moc"
