#include "tests/support/households.h"
#include "tests/support/screen_faults.h"
#include "tests/support/test_main.h"
#include "tests/support/tour.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/view.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

QString nameOf(const QWidget &widget)
{
    return QString::fromUtf8(widget.metaObject()->className()) + u' ' + widget.objectName();
}

QList<QWidget *> controlsIn(QWidget &window)
{
    QList<QWidget *> controls = window.findChildren<QWidget *>();
    controls.removeIf([&window](const QWidget *widget) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy();
        return !isControl || !widget->isVisible() || !widget->isEnabled() || widget->window() != &window;
    });
    return controls;
}

/// Presses Tab until the focus has been all the way round.
QStringList keyboardFaults(QWidget &window)
{
    QStringList faults;
    QList<QWidget *> unreached = controlsIn(window);
    QWidget *first = window.focusWidget();
    for (qsizetype presses = 2 * unreached.size(); presses > 0 && !unreached.isEmpty(); --presses) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QWidget *focused = window.focusWidget();
        if (!unreached.removeOne(focused))
            continue;
        const QImage with = focused->grab().toImage();
        focused->clearFocus();
        if (focused->grab().toImage() == with)
            faults.append(u"shows no focus: "_s + nameOf(*focused));
        focused->setFocus(Qt::TabFocusReason);
        // The arrow keys lead to the others of a group.
        if (const auto *button = qobject_cast<QAbstractButton *>(focused); button && button->group()) {
            for (QWidget *other : button->group()->buttons())
                unreached.removeOne(other);
        }
    }
    for (const QWidget *widget : std::as_const(unreached))
        faults.append(u"out of Tab's reach: "_s + nameOf(*widget));
    if (first)
        first->setFocus();
    return faults;
}

QStringList namelessControls(QWidget &window)
{
    QStringList faults;
    for (QWidget *control : controlsIn(window)) {
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(control);
        if (accessible->text(QAccessible::Name).isEmpty() || accessible->role() == QAccessible::Client)
            faults.append(u"no name or role: "_s + nameOf(*control));
        if (accessible->text(QAccessible::Description).contains(u"<qt>"))
            faults.append(u"markup is read out: "_s + nameOf(*control));
    }
    return faults;
}

QStringList faultsOnTour(Player &player, const std::function<QStringList(QWidget &)> &check)
{
    QStringList faults;
    tour(player, [&](const char *screen, QWidget &window) {
        player.watch(2);
        for (const QString &fault : check(window))
            faults.append(QString::fromUtf8(screen) + u": "_s + fault);
    });
    return faults;
}

/// The shades of a brick at its size in the smallest window, each from the mean, so that a tint makes no difference.
QList<int> greyPatternOf(const Picture &brick)
{
    QImage image(36, 18, QImage::Format_RGB32);
    image.fill(breakout::FieldShade);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    brick(painter, image.rect());
    QList<int> shades;
    for (int y = 4; y < image.height() - 4; ++y) {
        for (int x = 3; x < image.width() - 3; ++x)
            shades.append(qGray(image.pixel(x, y)));
    }
    const int mean = std::accumulate(shades.cbegin(), shades.cend(), 0) / static_cast<int>(shades.size());
    for (int &shade : shades)
        shade -= mean;
    return shades;
}

bool differClearly(const QList<int> &one, const QList<int> &other)
{
    int pixels = 0;
    for (int index = 0; index < one.size(); ++index)
        pixels += int{std::abs(one[index] - other[index]) > 20};
    return pixels >= 4;
}

QString announced(const Player &player)
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    for (const View *view : player.window().findChildren<View *>(Qt::FindDirectChildrenOnly)) {
        if (view->accessibleRole() == QAccessible::Notification)
            return view->accessibleName();
    }
    return {};
}

} // namespace

class TestAccessibility : public QObject
{
    Q_OBJECT

private slots:
    void everyControlHasANameAndShowsItsFocus()
    {
        Player player(TourStart);
        const QStringList faults =
            faultsOnTour(player, [](QWidget &window) { return namelessControls(window) + keyboardFaults(window); });
        QVERIFY(reportsNone(faults));
    }

    void allTextHasContrast_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::newRow("light") << "lightThemeAction"_ba;
        QTest::newRow("dark") << "darkThemeAction"_ba;
    }

    void allTextHasContrast()
    {
        QFETCH(QByteArray, action);
        Player player(TourStart);
        player.choose(action);
        const Theme &theme = Theme::of(player.window().palette());
        for (const QColor &ground : {theme.window, theme.card, theme.sunken}) {
            for (const QColor &text : {theme.ink, theme.muted, theme.accent, theme.good, theme.bad})
                QCOMPARE_GE(contrast(text, ground), 4.5);
        }
        const QStringList faults = faultsOnTour(player, faintTexts);
        QVERIFY(reportsNone(faults));
    }

    void bricksDifferByMoreThanColour()
    {
        using namespace breakout;
        const auto inArcade = [](Brick brick) {
            return greyPatternOf([brick](QPainter &painter, const QRectF &box) {
                paintArcadeBrick(painter, box, brick, infoOf(brick).hits);
            });
        };
        for (const BrickInfo &one : Bricks) {
            for (const BrickInfo &other : Bricks) {
                if (one.id < other.id && !isUnseen(one.id, one.hits) && !isUnseen(other.id, other.hits))
                    QVERIFY2(differClearly(inArcade(one.id), inArcade(other.id)),
                             (QByteArray(1, one.symbol) + other.symbol).constData());
            }
        }
    }

    void resultsAreAnnounced()
    {
        Player player({.save = save::SaveData{.rat = ratWithToys(), .series = {.length = 2}}});
        player.click("rest");
        QVERIFY(announced(player).contains(u"Your rat dozed all day."));
        QVERIFY(announced(player).contains(player.reads("wallet")));

        player.openTab(Tab::Rps);
        player.click("throwRock");
        player.awaitReveal();
        QVERIFY(announced(player).contains(player.reads("reason")));
        QVERIFY(announced(player).contains(u"You: "_s + player.reads("playerScore")));
        player.click("throwRock");
        player.awaitReveal();
        QVERIFY(announced(player).contains(player.reads("seriesVerdict")));

        player.openTab(Tab::Breakout);
        player.missBall();
        QCOMPARE(announced(player), u"2 turns left");
        player.missBall();
        player.missBall();
        QVERIFY(announced(player).contains(u"Game over"));
    }

    void choicesAndEditsAreAnnounced()
    {
        Player player({.save = fullHousehold()});
        player.click("arrange");
        while (!player.find("cage").hasFocus())
            player.press(Qt::Key_Tab);
        player.press(Qt::Key_Space);
        player.press(Qt::Key_Delete);
        QCOMPARE(announced(player), u"In store");

        player.openTab(Tab::Rps);
        player.click("ladderPage");
        player.click("rung2");
        QVERIFY(announced(player).startsWith(u"Boulder"));

        player.openTab(Tab::Breakout);
        for (const char *button : {"levels", "mapPage", "mapLevel1"})
            player.click(button);
        QVERIFY(announced(player).contains(u"Tea Trolley"));

        player.choose("editorAction");
        while (!player.find("levelCanvas").hasFocus())
            player.press(Qt::Key_Tab);
        player.press(Qt::Key_Right);
        const QString empty = announced(player);
        player.press(Qt::Key_Space);
        QCoreApplication::processEvents();
        QVERIFY(announced(player).startsWith(u"Column") && announced(player) != empty);
    }

    void figuresExposeTheirValues()
    {
        const Player player({.tab = Tab::Breakout});
        const auto valueOf = [](QObject *widget) {
            return QAccessible::queryAccessibleInterface(widget)->valueInterface()->currentValue().toInt();
        };
        QCOMPARE(valueOf(&player.find("wallet")), 150);
        QCOMPARE(valueOf(player.find("bricksLeft").parent()), 100);
    }

    void theArrowKeysReachTheThingsInTheCage()
    {
        const Player player({.save = save::SaveData{.rat = pet::Rat{.name = u"Pip"_s}}});
        player.click("rest");
        player.openTab(Tab::Pet);
        for (int presses = 0; presses < 5 && !announced(player).startsWith(u"Feed"); ++presses)
            player.press(Qt::Key_Right);
        player.press(Qt::Key_Space);
        QCOMPARE(player.reads("dayHeadline"), u"Your rat had a good meal.");
    }
};

RATCADE_TEST_MAIN(TestAccessibility)
#include "tst_accessibility.moc"
