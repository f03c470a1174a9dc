#pragma once

#include "model/common/keys.h"

#include <QObject>

namespace ratcade::breakout {

enum class Command { Left, Right, Launch, Pause, AimLeft, AimRight, Hurry, Recall };

/// Settings hold these, so they never change.
inline constexpr Table<Keyed<Command>> CommandKeys{
    {Command::Left, u"left"},   {Command::Right, u"right"},     {Command::Launch, u"launch"},
    {Command::Pause, u"pause"}, {Command::AimLeft, u"aimLeft"}, {Command::AimRight, u"aimRight"},
    {Command::Hurry, u"hurry"}, {Command::Recall, u"recall"},
};

/// How the player likes to play every kind of Breakout.
struct PlayControls
{
    static constexpr int LeastSensitivity = 50;
    static constexpr int MostSensitivity = 300;

    EnumArray<Command, Qt::Key> keys{
        {Qt::Key_Left, Qt::Key_Right, Qt::Key_Space, Qt::Key_P, Qt::Key_Up, Qt::Key_Down, Qt::Key_F, Qt::Key_R}};
    int sensitivity = 100; ///< How far the paddle moves, in percent of the pointer's way.
    bool capturesPointer = false;
    bool hasSoundCues = false;

    /// Esc, Tab, the function keys and the modifiers have other work to do.
    static bool canBind(Qt::Key key);
    /// The command that had \a key gets the old key of \a command, so that none is left without one.
    void bind(Command command, Qt::Key key);
    /// Esc and the Pause key always pause.
    std::optional<Command> commandFor(Qt::Key key) const;

    friend bool operator==(const PlayControls &, const PlayControls &) = default;
};

class ControlChoices : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const PlayControls &get() const { return m_controls; }
    void set(const PlayControls &controls);

signals:
    void changed();

private:
    PlayControls m_controls;
};

} // namespace ratcade::breakout
