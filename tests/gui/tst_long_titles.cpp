#include "tests/support/files.h"
#include "tests/support/painted_text.h"
#include "tests/support/player.h"
#include "tests/support/screen_faults.h"
#include "tests/support/test_main.h"
#include "widgets/art/fitted_text.h"
#include "widgets/controls/label.h"
#include "widgets/theme/format.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

/// Whether \a widget paints an ellipsis, and nothing that is much smaller than \a points.
bool elides(QWidget &widget, double points)
{
    QList<PaintedText> texts = textPaintedIn(*widget.window());
    texts.removeIf([&widget](const PaintedText &painted) { return painted.widget != &widget; });
    return std::ranges::any_of(texts, [](const PaintedText &painted) { return painted.text.contains(u'…'); }) &&
           std::ranges::all_of(texts, [points](const PaintedText &painted) { return painted.points > 0.85 * points; });
}

/// Empty if it would be wider than the window.
QString toolTipAt(QWidget &widget, QPoint place = {20, 10})
{
    QHelpEvent help(QEvent::ToolTip, place, widget.mapToGlobal(place));
    QCoreApplication::sendEvent(&widget, &help);
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        if (window->windowType() == Qt::ToolTip && window->width() > widget.window()->width())
            return {};
    }
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().remove(u'\u200b');
}

} // namespace

class TestLongTitles : public QObject
{
    Q_OBJECT

private slots:
    void theMarksAroundANameAreDroppedOnlyWhereAllRunsLeftToRight()
    {
        const auto greeting = [](const QString &name) { return Format::isolated(name) + u": 12"_s; };
        QCOMPARE(Format::withoutIdleMarks(greeting(u"Pip"_s)), u"Pip: 12");
        for (const QString &name : {u"فأر"_s, u"עכבר"_s, u"١٢"_s, QChar(0x202e) + u"Pip"_s})
            QCOMPARE(Format::withoutIdleMarks(greeting(name)), greeting(name));
        const Player inArabic({.locale = u"ar"_s});
        QCOMPARE(Format::withoutIdleMarks(greeting(u"Pip"_s)), greeting(u"Pip"_s));
    }

    void onlyIsolatedPartsAreElided()
    {
        const QFont font = fontFor(TextStyle::Body);
        const QRectF box(0, 0, 200, 30);
        const QString ours = u"Words of our own, far too many for this box"_s;
        const FittedText shrunk = fitText(box, 0, ours, font);
        QVERIFY(shrunk.text == ours && shrunk.font.pointSizeF() < font.pointSizeF());

        const FittedText cut =
            fitText(box, 0, u"By %1, at last"_s.arg(Format::isolated(u"e\u0301"_s.repeated(99))), font);
        QVERIFY(Format::unmarked(cut.text).endsWith(u"e\u0301…, at last") && cut.font == font);
    }

    void ourOwnTextBeingElidedIsAFault()
    {
        QWidget window;
        auto *label = new FittedLabel(TextStyle::Body);
        label->setParent(&window);
        label->setFixedWidth(100);
        const QString text = u"Words of our own, marked by mistake"_s;
        label->setMarkedText(Format::isolated(text));
        window.show();
        QVERIFY(clippedTexts(window).value(0).startsWith(u"elided: "));
        QVERIFY(reportsNone(clippedTexts(window, text)));
    }

    void aLongTitleIsElidedEverywhere_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QByteArray>("language");
        QTest::newRow("65 with spaces") << u"Whisker Wall "_s.repeated(5).left(64) + u'!' << "en"_ba;
        QTest::newRow("200 without") << u"W"_s.repeated(200) << "de"_ba;
        QTest::newRow("Japanese") << u"チーズの壁"_s.repeated(16) << "en"_ba;
        QTest::newRow("Arabic") << u"جدار الجبن "_s.repeated(11).trimmed() << "ar"_ba;
    }

    /// With RATCADE_SCREENSHOTS set to a folder, it also saves a picture of each screen there.
    void aLongTitleIsElidedEverywhere()
    {
        QFETCH(QString, title);
        QFETCH(QByteArray, language);
        Player player({.tab = Tab::Breakout});
        player.choose("languageAction_" + language);
        player.window().resize(MainWindow::SmallestSize);
        const auto fits = [&](const char *screen) {
            player.watch(1);
            if (const QString folder = qEnvironmentVariable("RATCADE_SCREENSHOTS"); !folder.isEmpty())
                player.window().grab().save(folder + u"/%1-%2.png"_s.arg(QLatin1StringView(QTest::currentDataTag()),
                                                                         QLatin1StringView(screen)));
            return reportsNone(clippedTexts(player.window(), title));
        };
        const auto isElidedIn = [&](const char *name) {
            QWidget &label = player.find(name);
            return elides(label, label.font().pointSizeF()) && player.reads(name).contains(title) &&
                   toolTipAt(label).contains(title);
        };

        const QString path = QDir(player.folder()).filePath(title);
        if (title.toUtf8().size() < 255) {
            writeFile(path, "no pack");
            player.dropFile(path);
            QVERIFY(fits("message") && player.reads("packError").contains(title));
        }

        writeFile(player.folder() + u"/long"_s,
                  u"Ratcade pack 1\ntitle: %1\nauthor: %1\nlevel: %1\nbricks:\nrrrr\n"_s.arg(title).toUtf8());
        player.dropFile(player.folder() + u"/long"_s);
        QVERIFY(fits("browser"));
        QVERIFY(isElidedIn("packTitle") && isElidedIn("packAuthors"));
        for (const char *name : {"packList", "levelList"}) {
            const auto &list = player.find<QAbstractItemView>(name);
            QVERIFY(elides(*list.viewport(), fontFor(TextStyle::Caption).pointSizeF()));
            QVERIFY(toolTipAt(*list.viewport(), list.visualRect(list.currentIndex()).center()).contains(title));
        }

        player.click("playPack");
        QVERIFY(fits("game") && isElidedIn("levelTitle") && elides(player.find("canvas"), 0));

        player.click("levels");
        player.click("editPack");
        QVERIFY(fits("editor") && elides(player.find("packTitleEdit"), BodyPoints));
    }
};

RATCADE_TEST_MAIN(TestLongTitles)
#include "tst_long_titles.moc"
