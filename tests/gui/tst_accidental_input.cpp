#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/stat_bar.h"

#include <QApplication>
#include <QLineEdit>

using namespace ratcade;
using namespace ratcade::pet;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

Start with(Stats stats, Money money, const QList<Toy> &toys = {})
{
    return {.save = save::SaveData{.money = money, .rat = Rat{.name = u"Pip"_s, .stats = stats, .toys = toys}}};
}

void doubleClick(const Player &player, const QWidget &widget, QPointF position)
{
    QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, {},
                       widget.mapTo(&player.window(), position).toPoint());
}

/// The visible controls that pressing Tab again and again never gets to.
QStringList unreachableByTab(const Player &player)
{
    QList<QWidget *> controls = player.window().findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        // Of a group of choices, Tab reaches one and the arrow keys the rest.
        const bool isControl = button ? !button->isCheckable() || button->isChecked() : widget->inherits("QLineEdit");
        return !isControl || !widget->isVisible() || !widget->isEnabled();
    });
    for (int tabs = 0; tabs < 40; ++tabs) {
        player.press(Qt::Key_Tab);
        controls.removeAll(QApplication::focusWidget());
    }
    QStringList names;
    for (const QWidget *control : std::as_const(controls))
        names.append(control->objectName());
    return names;
}

} // namespace

/// Slips of the hand must cost nothing, and the keyboard must get everywhere.
class TestAccidentalInput : public QObject
{
    Q_OBJECT

private slots:
    void aDoubleClickBuysNothingOnThePanelThatItOpens()
    {
        for (const char *name : {"shop", "treats", "furnishings"}) {
            const Player player(with({0, 50, 50}, {900}));
            const QWidget &button = player.find(name);
            doubleClick(player, button, button.rect().center());
            QCOMPARE(player.saved().money, Money{900});
        }
    }

    void aDoubleClickDoesNotAnswerAWarning()
    {
        const Player player(with({0, 20, 50}, {62}));
        player.click("vet");
        const QWidget &button = player.find("vetOfferAccept");
        doubleClick(player, button, button.rect().center());
        QVERIFY(player.sees("warningText"));
    }

    void aDoubleClickOnTheBowlIsOneMeal()
    {
        const Player player(with({90, 50, 50}, {150}));
        const auto &cage = player.find<CageView>("cage");
        doubleClick(player, cage, cage.hotspots().first().area.center());
        QCOMPARE(player.saved().rat->age, 1);
    }

    void holdingEnterTakesOneDay()
    {
        const Player player(with({0, 90, 90}, {150}));
        player.click("rest");
        for (int count = 0; count < 5; ++count) {
            QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
            QCoreApplication::sendEvent(player.window().windowHandle(), &repeat);
        }
        QCOMPARE(player.saved().rat->age, 1);
    }

    void aTypedThrowTooManyKeepsTheSummary()
    {
        const Player player({.tab = Tab::Rps, .save = save::SaveData{.series = {.length = 2}}});
        player.type(u"rock"_s);
        player.press(Qt::Key_Return);
        player.type(u"2"_s); // the number keys work again
        player.type(u"rock"_s);
        player.press(Qt::Key_Return);
        QVERIFY(player.sees("seriesVerdict"));
    }

    void tabReachesEveryControl()
    {
        const Player player({.save = save::SaveData{.money = {900}}});
        QCOMPARE(unreachableByTab(player), QStringList());
        for (const char *button : {"nameSuggestion0", "nameSubmit", "rest", "shop", "buyToy1", "playOfferAccept"}) {
            player.click(button);
            QCOMPARE(unreachableByTab(player), QStringList());
        }
        for (const Tab tab : {Tab::Breakout, Tab::Rps}) {
            player.openTab(tab);
            QCOMPARE(unreachableByTab(player), QStringList());
        }
    }

    void aClickOnATabTakesTheKeysToItsGame()
    {
        const Player player;
        for (int tabs = 0; tabs < 20 && !player.find("tabs").hasFocus(); ++tabs)
            player.press(Qt::Key_Tab);
        player.openTab(Tab::Breakout);
        player.press(Qt::Key_Space);
        QCOMPARE(player.arcade().breakoutModes().classic.phase(), breakout::Game::Phase::Playing);
    }

    void aTreatShowsWhatItChanged()
    {
        const Player player(with({20, 50, 50}, {150}));
        for (const char *button : {"feed", "treats", "treat1"})
            player.click(button);
        QCOMPARE(player.find<StatBar>("happiness").lastChange(), 5);
        QCOMPARE(player.reads("dayTreat"), u"−$5");
    }

    void aRatThatDidNotSurviveDoesNotCelebrate()
    {
        Player player(with({90, 10, 50}, {150}, {Toy::PaperBag}));
        player.startMiniGame(MiniGame::Story);
        player.click("warningAccept");
        player.finishMiniGame(MiniGame::Story);
        for (int second = 0; second < 10; ++second) {
            player.watch(1);
            const CageSimulation &cage = player.find<CageView>("cage").simulation();
            QCOMPARE(cage.state(player.arcade().care().chosenId()).step.behaviour, Behaviour::Sleep);
        }
    }
};

RATCADE_TEST_MAIN(TestAccidentalInput)
#include "tst_accidental_input.moc"
