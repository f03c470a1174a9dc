#include "tests/support/screen_faults.h"
#include "tests/support/test_main.h"
#include "tests/support/tour.h"
#include "widgets/breakout/canvas.h"
#include "widgets/pet/stories/story_words.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QMenu>

using namespace ratcade;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// The texts that have a word in Latin letters, or one in other letters, apart from names that stay as they are.
QStringList textsWith(bool isLatin, QStringList texts, const QStringList &playersWords)
{
    static const QRegularExpression name(
        u"Ratcade|[KL]?Breakout|Esc|Enter|Delete|Ctrl|Gatorade|PNG|Qt|^([a-z]+-)?[0-9a-f]{12,}$"_s);
    static const QRegularExpression latin(u"\\p{Latin}{3}"_s);
    static const QRegularExpression other(u"[^\\P{L}\\p{Latin}]"_s);
    texts.removeIf([&](QString text) {
        for (const QString &word : playersWords) {
            if (word.contains(text)) // one line of a title that wraps
                return true;
            text.remove(word);
        }
        return !text.remove(name).contains(isLatin ? latin : other);
    });
    return texts;
}

/// After a switch to a language of the other kind of script, and after the switch back, a text in the wrong one was
/// not translated, or not again.
QStringList untranslatedTexts(Player &player, QWidget &window, const QByteArray &code)
{
    const bool isLatin = QLocale(QString::fromUtf8(code)).script() == QLocale::LatinScript;
    const pet::Care &care = player.arcade().care();
    QStringList playersWords{player.arcade().packDocument().draft().level().title};
    for (const pet::RatId id : care.ratIds())
        playersWords.append(care.findRat(id)->name);
    for (const pet::EarlierRat &rat : care.household().earlierRats)
        playersWords.append(rat.name);
    QStringList texts;
    // It is the code that leaves a text stale, so two languages of each kind will do.
    const bool switches = QByteArrayList{"de", "pl", "ar", "ko"}.contains(code);
    if (switches && &window == &player.window()) { // a dialog keeps the menus out of reach
        player.find<QAction>(isLatin ? "languageAction_ru" : "languageAction_en").trigger();
        player.watch(0);
        texts = textsWith(isLatin, wordingOf(window), playersWords);
        player.find<QAction>("languageAction_" + code).trigger();
        player.watch(0);
    }
    return texts + textsWith(!isLatin, wordingOf(window), playersWords);
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    /// The widest of the usual system fonts.
    void initTestCase() { QApplication::setFont(QFont(u"DejaVu Sans"_s, 10)); }

    void followsTheSystem_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("number");
        QTest::newRow("de_DE") << u"de"_s << u"1.234"_s;
        QTest::newRow("de_CH") << u"de"_s << QLocale(u"de_CH"_s).toString(1234); // which apostrophe depends on Qt
        QTest::newRow("de_AT") << u"de"_s << u"1\u00a0234"_s;
        QTest::newRow("es_MX") << u"es"_s << u"1,234"_s;
        QTest::newRow("pt_BR") << u"pt_BR"_s << u"1.234"_s;
        QTest::newRow("uk_UA") << u"uk"_s << u"1\u00a0234"_s;
        QTest::newRow("zh_SG") << u"zh_CN"_s << u"1,234"_s;
        QTest::newRow("zh_TW") << u"zh_TW"_s << u"1,234"_s;
        QTest::newRow("ko_KR") << u"ko"_s << u"1,234"_s;
        QTest::newRow("tr_TR") << u"tr"_s << u"1.234"_s;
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

    void matchingRespectsTheScript_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("zh_TW") << u"zh_TW"_s;
        QTest::newRow("zh_HK ja") << u"zh_TW"_s;
        QTest::newRow("zh-Hant fr de") << u"zh_TW"_s;
        QTest::newRow("zh-Hant-CN de") << u"zh_TW"_s;
        QTest::newRow("sr_Latn it_CH") << u"it"_s;
        QTest::newRow("zh ja") << u"zh_CN"_s;
        QTest::newRow("zh-Hans-HK ja") << u"zh_CN"_s;
        QTest::newRow("pt_PT es") << u"pt_BR"_s;
        QTest::newRow("de_AT fr") << u"de"_s;
        QTest::newRow("en_GB de") << u"en"_s;
        QTest::newRow("xx sw uk") << u"uk"_s;
    }

    void matchingRespectsTheScript()
    {
        QTEST(Language::nearestTo(QString::fromUtf8(QTest::currentDataTag()).split(u' ')).code.toString(), "code");
    }

    void matchingPrefersTheRegion()
    {
        constexpr auto Shipped = std::to_array<Language::Shipped>({{u"en"}, {u"pt_BR"}, {u"pt_PT"}, {u"zh_TW"}});
        QCOMPARE(Language::nearestTo({u"pt_PT"_s}, Shipped).code, u"pt_PT");
        QCOMPARE(Language::nearestTo({u"pt"_s}, Shipped).code, u"pt_BR");
        QCOMPARE(Language::nearestTo({u"zh_HK"_s}, Shipped).code, u"zh_TW");
        QCOMPARE(Language::nearestTo({u"zh_CN"_s}, Shipped).code, u"en");
    }

    void switchesMidGameWithNothingLost()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys(), .series = {.length = 5}}});
        player.startMiniGame(pet::MiniGame::GuessNumber);
        player.enter(u"1"_s);
        player.type(u"4"_s);
        player.openTab(Tab::Breakout);
        player.missBall();
        player.click("pause");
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
        QCOMPARE(player.arcade().breakoutModes().classic.turnsLeft(), 2);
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
        QCOMPARE(player.arcade().breakoutModes().classic.world().paddle().box().left(), 0);
        QCOMPARE_LT(canvas.fieldTransform().map(QPointF()).x(), canvas.width() / 2);
    }

    void accessKeysAreDistinct()
    {
        const Player player;
        for (const Language::Shipped &shipped : Language::All) {
            player.choose("languageAction_" + shipped.code.toUtf8());
            QList<QWidget *> menus{player.window().menuBar()};
            for (QMenu *menu : player.window().menuBar()->findChildren<QMenu *>())
                menus.append(menu);
            for (const QWidget *menu : std::as_const(menus)) {
                QSet<QKeySequence> keys;
                for (const QAction *action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    QVERIFY2(key.isEmpty() || !keys.contains(key), qPrintable(action->text()));
                    keys.insert(key);
                }
            }
        }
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
        Player player(TourStart);
        player.window().resize(MainWindow::SmallestSize);
        player.choose("languageAction_" + code);
        QStringList faults;
        tour(player, [&](const char *screen, QWidget &window) {
            player.watch(2);
            const QString name = QString::fromUtf8(code + '-' + screen);
            for (const QString &text : untranslatedTexts(player, window, code))
                faults.append(name + u": untranslated: "_s + text);
            for (const QString &text : clippedTexts(window))
                faults.append(name + u": "_s + text);
            if (!folder.isEmpty())
                window.grab().save(QDir(folder).filePath(name + u".png"_s));
        });
        QVERIFY(reportsNone(faults));
    }
};

RATCADE_TEST_MAIN(TestLanguages)
#include "tst_languages.moc"
