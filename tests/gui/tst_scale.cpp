#include "tests/support/files.h"
#include "tests/support/screen_faults.h"
#include "tests/support/test_main.h"
#include "tests/support/tour.h"
#include "widgets/theme/typography.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

QRect placeOf(const QWidget &widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// The place and the type size of every control on show.
QStringList layoutOf(const QWidget &window)
{
    QStringList lines;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus)
            QDebug(&lines.emplace_back()) << widget->objectName() << placeOf(*widget) << widget->font().pointSizeF();
    }
    return lines;
}

QStringList controlsUnder(const QWidget &toast)
{
    QStringList covered;
    for (const QWidget *widget : toast.window()->findChildren<QWidget *>()) {
        const bool isControl = qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QTabBar *>(widget);
        if (isControl && widget->isVisible() && widget->window() == toast.window() && toast.isVisible() &&
            placeOf(*widget).intersects(placeOf(toast)))
            covered.append(u"under the toast: "_s + widget->objectName());
    }
    return covered;
}

void resize(Player &player, QSize size)
{
    player.window().resize(size);
    player.watch(0);
}

} // namespace

class TestScale : public QObject
{
    Q_OBJECT

private slots:
    /// The widest of the usual system fonts.
    void initTestCase() { QApplication::setFont(QFont(u"DejaVu Sans"_s, 10)); }

    void typeGapsAndArtGrowWithTheWindow()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys()}});
        resize(player, {1280, 720});
        const QRect feed = placeOf(player.find("feed"));
        QCOMPARE(player.find("feed").font().pointSizeF(), BodyPoints);

        resize(player, {3840, 2160});
        QCOMPARE(player.find("feed").font().pointSizeF(), 3 * BodyPoints);
        QCOMPARE(placeOf(player.find("feed")).left(), 3 * feed.left());
        QCOMPARE_LT(std::abs(player.find("feed").height() - 3 * feed.height()), feed.height() / 4);
    }

    void theTextSizeIsRememberedAndNeverOutgrowsTheWindow()
    {
        Player player;
        resize(player, {1280, 720});
        player.choose("textSizeAction200");
        QCOMPARE(player.find("nameSubmit").font().pointSizeF(), 2 * BodyPoints);

        player.restart();
        resize(player, MainWindow::SmallestSize);
        QCOMPARE(player.find("nameSubmit").font().pointSizeF(), 1.25 * BodyPoints);
        resize(player, {1920, 1080});
        QCOMPARE(player.find("nameSubmit").font().pointSizeF(), 3 * BodyPoints);
        player.choose("textSizeAction100");
        QCOMPARE(player.find("nameSubmit").font().pointSizeF(), 1.5 * BodyPoints);
    }

    void textFollowsALargeSystemFont()
    {
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(u"DejaVu Sans"_s, 16));
        Player player;
        resize(player, {1280, 720});
        QCOMPARE(player.find("nameSubmit").font().pointSize(), 16);
        resize(player, {1920, 1080});
        player.restart();
        resize(player, {1280, 720});
        QCOMPARE(player.find("nameSubmit").font().pointSize(), 16);
    }

    /// Whatever sets a size only once would keep the one that it was built with.
    void aScreenIsTheSameWhateverScaleItWasBuiltAt()
    {
        const auto layoutsAfterStartingAt = [](QSize start) {
            Player player(TourStart);
            QList<QStringList> layouts;
            resize(player, start);
            tour(player, [&](const char *screen, QWidget &window) {
                if (&window != &player.window())
                    return;
                resize(player, MainWindow::DefaultSize);
                layouts.append(QStringList{QString::fromUtf8(screen)} + layoutOf(window));
                resize(player, start);
            });
            return layouts;
        };
        const QList<QStringList> usual = layoutsAfterStartingAt(MainWindow::DefaultSize);
        const QList<QStringList> large = layoutsAfterStartingAt({1440, 1080});
        QCOMPARE_GT(usual.size(), 40);
        for (qsizetype screen = 0; screen < usual.size(); ++screen)
            QCOMPARE(large.value(screen), usual[screen]);
    }

    void aHiddenTabAsksForTheSameHeightAsWhenItIsShown()
    {
        Player player({.tab = Tab::Pet});
        const auto &pages = *player.window().findChild<QStackedWidget *>();
        for (const Tab tab : EnumValues<Tab>) {
            resize(player, {1600, 1200});
            player.openTab(tab);
            const QWidget &page = *pages.currentWidget();
            player.openTab(tab == Tab::Rps ? Tab::Pet : Tab::Rps);
            resize(player, MainWindow::SmallestSize);
            const int whileHidden = page.minimumSizeHint().height();
            player.openTab(tab);
            QCOMPARE(whileHidden, page.minimumSizeHint().height());
        }
    }

    void aNoticeLeavesRoomForEveryTab_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QByteArray>("textSize");
        QTest::newRow("smallest") << MainWindow::SmallestSize << "100"_ba;
        QTest::newRow("largest text") << QSize(1280, 720) << "200"_ba;
    }

    void aNoticeLeavesRoomForEveryTab()
    {
        QFETCH(QSize, size);
        QFETCH(QByteArray, textSize);
        Player player({.save = save::SaveData{.rat = ratWithToys()}, .system = QLocale(u"de_DE"_s)});
        player.choose("textSizeAction" + textSize);
        resize(player, size);
        player.choose("importAction");
        player.chooseFile(sourcePath(u"LICENSE"_s));
        QVERIFY(player.sees("saveNotice"));
        for (const Tab tab : EnumValues<Tab>) {
            player.openTab(tab);
            resize(player, size);
            QVERIFY(reportsNone(clippedTexts(player.window())));
        }
    }

    void everyScreenFits_data()
    {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QByteArray>("textSize");
        const auto add = [](const QByteArray &language, QSize size, const QByteArray &textSize) {
            QTest::addRow("%s-%dx%d-%s", language.constData(), size.width(), size.height(), textSize.constData())
                << language << size << textSize;
        };
        // The languages' own test covers each of them in the smallest window.
        for (const Language::Shipped &shipped : Language::All)
            add(shipped.code.toUtf8(), {1280, 720}, "200");
        add("ru", MainWindow::SmallestSize, "200");
        add("de", {800, 1200}, "100");
        add("de", MainWindow::DefaultSize, "150");
        add("ar", {1280, 720}, "100");
        add("de", {1920, 1080}, "100");
        add("en", {3840, 2160}, "100");
    }

    /// With RATCADE_SCREENSHOTS set to a folder, it also saves a picture of each screen there.
    void everyScreenFits()
    {
        QFETCH(QByteArray, language);
        QFETCH(QSize, size);
        QFETCH(QByteArray, textSize);
        const QString folder = qEnvironmentVariable("RATCADE_SCREENSHOTS");
        Player player(TourStart);
        player.choose("languageAction_" + language);
        player.choose("textSizeAction" + textSize);
        resize(player, size);
        QStringList faults;
        tour(player, [&](const char *screen, QWidget &window) {
            player.watch(1);
            const QString name = QString::fromUtf8(QTest::currentDataTag() + "-"_ba + screen);
            for (const QString &text : clippedTexts(window) + controlsUnder(player.find("toast")))
                faults.append(name + u": "_s + text);
            if (window.size().boundedTo(size) != window.size())
                faults.append(name + u": larger than the screen"_s);
            if (!folder.isEmpty())
                window.grab().save(QDir(folder).filePath(name + u".png"_s));
        });
        QVERIFY(reportsNone(faults));
    }
};

RATCADE_TEST_MAIN(TestScale)
#include "tst_scale.moc"
