#pragma once

#include "tests/support/printing.h"
#include "tests/support/session.h"
#include "tests/support/test_main.h"

#include <QAbstractButton>

namespace ratcade::test {

/// A key as a keyboard reports it on X11: what the layout makes of it, and which key it is.
struct Keystroke
{
    int key = 0;
    quint32 scanCode = 0;
    QString text;
    Qt::KeyboardModifiers modifiers;
};

/// Uses a Session as a person would. Every event enters through the window, so a control that is hidden, covered or
/// without the focus does not get it.
class Player : public Session
{
public:
    using Session::Session;

    /// Of several, the one on show. Abandons the test if there is no such widget.
    template <typename Widget = QWidget>
    Widget &find(const QByteArray &name) const
    {
        const QList<Widget *> all = window().findChildren<Widget *>(QString::fromUtf8(name));
        if (all.isEmpty())
            abandonTest("There is no widget named " + name);
        const auto shown = std::ranges::find_if(all, &Widget::isVisible);
        return shown == all.end() ? *all.first() : **shown;
    }

    bool sees(const QByteArray &name) const { return find(name).isVisible(); }
    /// The text on a visible widget, without the invisible marks that steer its direction.
    QString reads(const QByteArray &name) const;

    void click(const QByteArray &name) const;
    void clickAt(const QWidget &widget, QPointF position, Qt::MouseButton button = Qt::LeftButton) const;
    void doubleClick(const QByteArray &name) const;
    void doubleClickAt(const QWidget &widget, QPointF position, Qt::MouseButton button = Qt::LeftButton) const;
    void pointAt(const QWidget &widget, QPointF position) const;
    void drag(const QWidget &widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) const;
    /// Scrolls to \a row of the list named \a name, and clicks it.
    void clickRow(const QByteArray &name, int row) const;
    void openTab(Tab tab) const;
    /// Opens the menu that holds \a action, and clicks it there.
    void choose(const QByteArray &action) const;
    /// The same in a menu that is already open.
    void clickItem(const QByteArray &action) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString &path) const;
    void dropFile(const QString &path) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void hold(Qt::Key key) const;
    void release(Qt::Key key) const;
    /// Sends a press or a release that happened at \a time, in milliseconds. Qt's own shortcuts do not see it.
    void send(QEvent::Type type, const Keystroke &stroke, quint64 time) const;
    void type(const QString &text) const;
    /// Replaces the text in the field that has the focus, and presses Enter.
    void enter(const QString &text) const;

    /// Lets \a seconds pass for every animation on show, in steps that stop early once \a until holds.
    void watch(double seconds, const std::function<bool()> &until = {});

    /// Watches until the last throw's result is told.
    void awaitReveal();
    /// Plays the series to its end with the number keys, always with the answer to the opponent's habit.
    void beatTheHabit();
    /// Clicks the choice that is the habit of \a character.
    void nameHabit(rps::Character character) const;

    /// Opens the toy of \a game, which the rat must own.
    void startMiniGame(pet::MiniGame game) const;
    /// Plays the open mini-game to its end with the mouse, and leaves its result on show.
    void finishMiniGame(pet::MiniGame game) const;
    void leaveMiniGame(pet::MiniGame game) const;

    /// Moves the mouse once a frame, for as long as the ball is in flight and \a until does not hold.
    void playBall(const std::function<double()> &aim, const std::function<bool()> &until = {});
    /// Serves, and keeps the paddle away from the ball until the turn is lost.
    void missBall();
    void winBreakout();
    /// Serves and follows the ball until \a game is over or \a until holds.
    void playArcade(const breakout::ArcadeGame &game, const std::function<bool()> &until = {});
    void pointAtField(double x) const;

private:
    void handBackFocus() const;
};

bool isTimerRunningIn(const QObject &object);

/// A rat named Pip with all its breed's toys.
pet::Rat ratWithToys(pet::Breed breed = pet::Breed::Brown);

} // namespace ratcade::test
