#include "app/settings.h"
#include "tests/support/player.h"
#include "tests/support/test_main.h"
#include "widgets/pet/cage_view.h"
#include "widgets/pet/stat_bar.h"

#include <QApplication>
#include <QLabel>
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

const Keystroke EnterKey{Qt::Key_Return, 36, u"\r"_s, {}};
const Keystroke SpaceKey{Qt::Key_Space, 65, u" "_s, {}};

/// Holds a key down as on X11, with no repeat marked as one.
void holdDown(const Player &player, const Keystroke &stroke)
{
    constexpr quint64 RepeatTime = 40;
    quint64 time = 1;
    for (int press = 0; press < 6; ++press) {
        player.send(QEvent::KeyPress, stroke, time);
        time += RepeatTime;
        player.send(QEvent::KeyRelease, stroke, time);
    }
    player.send(QEvent::KeyPress, {Qt::Key_Shift, 50, {}, {}}, time); // or the last release would have to wait
}

Start midSeries()
{
    return {.tab = Tab::Rps, .save = save::SaveData{.series = {.length = 99}}};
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
            player.doubleClick(name);
            QCOMPARE(player.saved().money, Money{900});
        }
    }

    void aDoubleClickDoesNotAnswerAWarning()
    {
        const Player player(with({0, 20, 50}, {62}));
        player.click("vet");
        player.doubleClick("vetOfferAccept");
        QVERIFY(player.sees("warningText"));
    }

    void aDoubleClickOnTheBowlIsOneMeal()
    {
        const Player player(with({90, 50, 50}, {150}));
        const auto &cage = player.find<CageView>("cage");
        player.doubleClickAt(cage, cage.hotspots().first().area.center());
        QCOMPARE(player.saved().rat->age, 1);
    }

    void twoAreNeverPaidFor_data()
    {
        QTest::addColumn<QByteArrayList>("way");
        for (const QByteArray path : {"rest", "feed", "treats treat1", "shop buyToy1", "vet vetOfferAccept",
                                      "play playToy0", "play playToy1 pawRock", "play playToy2 wordSuggestion0"})
            QTest::newRow(path.constData()) << path.split(' ');
    }

    /// A double click, a held Enter and a held Space each leave things as one click does.
    void twoAreNeverPaidFor()
    {
        QFETCH(QByteArrayList, way);
        const QByteArray last = way.takeLast();
        const auto outcomeOf = [&](const std::function<void(const Player &)> &gesture) {
            const auto toys = toysOf(Breed::Brown);
            const Player player(
                with({10, 20, 90}, {900}, way.contains("shop") ? QList<Toy>() : QList(toys.begin(), toys.end())));
            player.settings().setShowsHints(false);
            for (const QByteArray &name : std::as_const(way))
                player.click(name);
            player.find(last).setFocus();
            gesture(player);
            const QByteArray saved = save::encode(player.saved());
            QStringList words;
            for (const QLabel *label : player.window().findChildren<QLabel *>()) {
                if (label->isVisible())
                    words.append(label->text());
            }
            return std::pair(words, saved);
        };
        const auto once = outcomeOf([&](const Player &player) { player.click(last); });
        QVERIFY(once != outcomeOf([](const Player &) {}));
        QCOMPARE(outcomeOf([&](const Player &player) { player.doubleClick(last); }), once);
        QCOMPARE(outcomeOf([](const Player &player) { holdDown(player, EnterKey); }), once);
        QCOMPARE(outcomeOf([](const Player &player) { holdDown(player, SpaceKey); }), once);
    }

    void theSecondClickLeavesTheFocusAndTheFieldOfTheNextScreenAlone()
    {
        const Player player({.tab = Tab::Breakout});
        player.click("newGame");
        player.doubleClick("startClassic");
        QCOMPARE(player.arcade().breakoutModes().classic.phase(), breakout::Game::Phase::Serving);
        player.doubleClick("levels");
        QWidget *focus = QApplication::focusWidget();
        player.click("classicGame");
        player.click("levels");
        QCOMPARE(QApplication::focusWidget(), focus);
    }

    void aHeldKeyThrowsOnceButQuickPressesAllCount()
    {
        const Player player(midSeries());
        const Keystroke two{Qt::Key_2, 11, u"2"_s, {}};
        holdDown(player, two);
        QCOMPARE(player.arcade().series().rounds().size(), 1);
        for (quint64 time = 1000; time < 1010; time += 2) {
            player.send(QEvent::KeyPress, two, time);
            player.send(QEvent::KeyRelease, two, time + 1);
        }
        QCOMPARE(player.arcade().series().rounds().size(), 6);
    }

    void aHeldEnterSendsAFieldOnce()
    {
        const Player player({.save = save::SaveData{.money = {900}}});
        player.type(u"Pip"_s);
        holdDown(player, EnterKey);
        QCOMPARE(player.saved().rat->age, 0);
    }

    void aHeldSpaceAtTheBowlIsOneMeal()
    {
        const Player player(with({90, 50, 50}, {150}));
        auto &cage = player.find<CageView>("cage");
        cage.setFocus();
        const double bowl = cage.hotspots().first().area.center().x();
        for (const Hotspot &spot : cage.hotspots()) {
            if (!spot.rat && spot.area.center().x() <= bowl)
                player.press(Qt::Key_Right);
        }
        holdDown(player, SpaceKey);
        QCOMPARE(player.saved().rat->age, 1);
    }

    void aHeldShortcutActsOnce()
    {
        const Player player;
        holdDown(player, {Qt::Key_M, 58, {}, Qt::ControlModifier});
        QVERIFY(player.settings().isMuted());
    }

    void lettersAndSteppersStillRepeat()
    {
        const Player player({.tab = Tab::Rps});
        player.find<QLineEdit>("lengthEdit").setText(u"5"_s);
        player.doubleClick("moreGames");
        QCOMPARE(player.reads("lengthEdit"), u"7");
        player.openTab(Tab::Pet);
        holdDown(player, {Qt::Key_A, 38, u"a"_s, {}});
        QCOMPARE(player.reads("nameEdit"), u"aaaaaa");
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
