#include "tests/support/player.h"

#include "model/breakout/bot.h"
#include "model/rps/character_habits.h"
#include "widgets/breakout/canvas.h"
#include "widgets/pet/games/number_line.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace ratcade::test {
namespace {

constexpr int MaxFrames = 100'000;

/// Lets pending layouts and queued calls happen, as they would between two actions of a person.
void settle()
{
    constexpr int DeepestLayout = 12; // each pass takes a change of size one widget further up
    QCoreApplication::processEvents();
    for (int pass = 0; pass < DeepestLayout; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::processEvents();
}

QPoint inWindow(const QWidget &widget, QPointF position)
{
    return widget.mapTo(widget.window(), position).toPoint();
}

} // namespace

QString Player::reads(const QByteArray &name) const
{
    settle();
    QString text = sees(name) ? find(name).property("text").toString() : u"(hidden)"_s;
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    return text;
}

void Player::click(const QByteArray &name) const
{
    settle();
    const QWidget &widget = find(name);
    QVERIFY2(widget.isVisible(), (name + " is hidden").constData());
    const bool isInDialog = widget.window() != &window();
    clickAt(widget, widget.rect().center());
    if (isInDialog)
        handBackFocus();
}

void Player::clickAt(const QWidget &widget, QPointF position, Qt::MouseButton button) const
{
    QTest::mouseClick(widget.window()->windowHandle(), button, {}, inWindow(widget, position));
    settle();
}

void Player::doubleClick(const QByteArray &name) const
{
    QVERIFY2(sees(name), (name + " is hidden").constData());
    settle();
    doubleClickAt(find(name), find(name).rect().center());
}

void Player::doubleClickAt(const QWidget &widget, QPointF position, Qt::MouseButton button) const
{
    QTest::mouseDClick(widget.window()->windowHandle(), button, {}, inWindow(widget, position));
    settle();
}

void Player::pointAt(const QWidget &widget, QPointF position) const
{
    QTest::mouseMove(window().windowHandle(), inWindow(widget, position));
}

void Player::drag(const QWidget &widget, QPointF from, QPointF to, Qt::MouseButton button) const
{
    QTest::mousePress(window().windowHandle(), button, {}, inWindow(widget, from));
    pointAt(widget, to);
    QTest::mouseRelease(window().windowHandle(), button, {}, inWindow(widget, to));
    settle();
}

void Player::clickRow(const QByteArray &name, int row) const
{
    settle();
    auto &list = find<QAbstractItemView>(name);
    QVERIFY2(list.isVisible(), (name + " is hidden").constData());
    const QModelIndex index = list.model()->index(row, 0);
    list.scrollTo(index);
    clickAt(*list.viewport(), list.visualRect(index).center());
}

void Player::openTab(Tab tab) const
{
    const auto &tabs = find<QTabBar>("tabs");
    clickAt(tabs, tabs.tabRect(positionOf(tab)).center());
}

void Player::choose(const QByteArray &action) const
{
    const QMenuBar &bar = *window().menuBar();
    clickAt(bar, bar.actionGeometry(qobject_cast<QMenu *>(find<QAction>(action).parent())->menuAction()).center());
    clickItem(action);
}

void Player::clickItem(const QByteArray &action) const
{
    auto &item = find<QAction>(action);
    const auto *menu = qobject_cast<QMenu *>(item.parent());
    QVERIFY(menu->isVisible());
    clickAt(*menu, menu->actionGeometry(&item).center());
    handBackFocus();
}

/// Without a window manager, nothing does that after a menu or a dialog.
void Player::handBackFocus() const
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget *dialog = QApplication::activeModalWidget();
    (dialog ? dialog : &window())->activateWindow();
    settle();
}

void Player::chooseFile(const QString &path) const
{
    const auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    auto *name = dialog->findChild<QLineEdit *>();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    handBackFocus();
}

void Player::dropFile(const QString &path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Recent Qt takes a QPointF here, and deprecates the QPoint that older Qt needs.
    constexpr bool TakesPointF = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData *,
                                                         Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<TakesPointF, QPointF, QPoint> place(300, 300);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &enter);
    QCoreApplication::sendEvent(window().windowHandle(), &release);
    settle();
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    settle();
    QTest::keyClick(window().windowHandle(), key, modifiers);
    settle();
}

void Player::hold(Qt::Key key) const
{
    QTest::keyPress(window().windowHandle(), key);
}

void Player::release(Qt::Key key) const
{
    QTest::keyRelease(window().windowHandle(), key);
}

void Player::send(QEvent::Type type, const Keystroke &stroke, quint64 time) const
{
    QKeyEvent event(type, stroke.key, stroke.modifiers, stroke.scanCode, 0, 0, stroke.text);
    event.setTimestamp(time);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(window().windowHandle(), &event);
}

void Player::type(const QString &text) const
{
    for (const char32_t character : text.toUcs4())
        QTest::sendKeyEvent(QTest::Click, window().windowHandle(), static_cast<Qt::Key>(QChar::toUpper(character)),
                            QString::fromUcs4(&character, 1), {});
}

void Player::enter(const QString &text) const
{
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void Player::watch(double seconds, const std::function<bool()> &until)
{
    constexpr auto Step = 100ms;
    const QList<QTimer *> timers = window().findChildren<QTimer *>();
    for (int step = 0; step < seconds * (1s / Step) && !(until && until()); ++step) {
        wind(Step);
        for (QTimer *timer : timers) {
            QTimerEvent due(timer->timerId());
            if (timer->isActive() && qobject_cast<Ticker *>(timer->parent()))
                QCoreApplication::sendEvent(timer, &due);
        }
    }
    settle();
}

void Player::awaitReveal()
{
    bool isTold = false;
    const QObject listener;
    clock().suspense().then(&listener, [&isTold] { isTold = true; });
    if (!isTold)
        watch(1, [&isTold] { return isTold; });
}

void Player::beatTheHabit()
{
    const rps::Series &series = arcade().series();
    while (series.phase() == rps::Series::Phase::Playing) {
        const auto habit = rps::habitualThrow(series.state().character, series.rounds(), series.sign());
        type(QString::number(1 + static_cast<int>(rps::throwThatBeats(habit.value_or(rps::Throw::Rock)))));
    }
    awaitReveal();
}

void Player::nameHabit(rps::Character character) const
{
    click("habit" +
          QByteArray::number(rps::Ladder::choicesFor(arcade().series().state().character).indexOf(character)));
}

void Player::startMiniGame(pet::MiniGame game) const
{
    click("play");
    click("playToy" + QByteArray::number(static_cast<int>(game)));
}

void Player::finishMiniGame(pet::MiniGame game) const
{
    const pet::MiniGames &games = arcade().miniGames();
    if (game == pet::MiniGame::GuessNumber) {
        const auto &line = find<pet::NumberLine>("numberLine");
        for (int guess = 0; guess < pet::NumberGuess::GuessesToWin && !games.guess.isSolved(); ++guess)
            clickAt(line, line.positionOf((games.guess.lowest() + games.guess.highest()) / 2));
        QVERIFY(games.guess.isSolved());
    } else if (game == pet::MiniGame::RockPaperScissors) {
        for (int round = 0; round < pet::MiniGames::DuelLength; ++round)
            click("pawRock");
    } else {
        for (int word = 0; word < pet::BlankCount; ++word)
            click("wordSuggestion" + QByteArray::number(word));
    }
}

void Player::leaveMiniGame(pet::MiniGame game) const
{
    using enum pet::MiniGame;
    click(EnumMap<pet::MiniGame, const char *>{
        {GuessNumber, "guessLeave"}, {RockPaperScissors, "duelLeave"}, {Story, "storyLeave"}}[game]);
}

void Player::playBall(const std::function<double()> &aim, const std::function<bool()> &until)
{
    const breakout::Game &game = arcade().breakoutModes().classic;
    for (int frame = 0; frame < MaxFrames && game.isInMotion() && !(until && until()); ++frame) {
        if (game.phase() == breakout::Game::Phase::Serving)
            return;
        wind(20ms);
        pointAtField(aim() + (frame % 2 == 0 ? -2 : 2)); // a mouse that has not moved sends nothing
    }
}

void Player::missBall()
{
    const breakout::World &world = arcade().breakoutModes().classic.world();
    click("canvas");
    playBall([&world] { return world.ball().position.x() < breakout::FieldWidth / 2 ? breakout::FieldWidth - 9 : 9; });
}

void Player::winBreakout()
{
    breakout::Bot bot(Seed{1});
    click("canvas");
    playBall([&] { return bot.aim(arcade().breakoutModes().classic.world()); });
}

void Player::playArcade(const breakout::ArcadeGame &game, const std::function<bool()> &until)
{
    breakout::Bot bot(Seed{1});
    for (int frame = 0; frame < MaxFrames && !game.isOver() && !(until && until()); ++frame) {
        if (game.phase() == breakout::Match::Phase::Serving)
            click("canvas");
        wind(20ms);
        pointAtField(bot.aim(game.simulation()) + (frame % 2 == 0 ? -2 : 2));
    }
}

void Player::pointAtField(double x) const
{
    const auto &canvas = find<breakout::Canvas>("canvas");
    pointAt(canvas, canvas.fieldTransform().map(QPointF(x, breakout::PaddleY)));
}

bool isTimerRunningIn(const QObject &object)
{
    return std::ranges::any_of(object.findChildren<QTimer *>(), &QTimer::isActive);
}

pet::Rat ratWithToys(pet::Breed breed)
{
    const auto toys = pet::toysOf(breed);
    return {.name = u"Pip"_s, .breed = breed, .toys = {toys.begin(), toys.end()}};
}

} // namespace ratcade::test
