#include "widgets/breakout/play_controls.h"

namespace ratcade::breakout {

bool PlayControls::canBind(Qt::Key key)
{
    const bool types = key >= Qt::Key_Space && key < Qt::Key_Escape;
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_PageDown;
    const bool edits = key >= Qt::Key_Backspace && key <= Qt::Key_Delete;
    return types || moves || edits;
}

void PlayControls::bind(Command command, Qt::Key key)
{
    if (!canBind(key))
        return;
    std::ranges::replace(keys, key, Qt::Key{keys[command]});
    keys[command] = key;
}

std::optional<Command> PlayControls::commandFor(Qt::Key key) const
{
    if (key == Qt::Key_Escape || key == Qt::Key_Pause)
        return Command::Pause;
    const auto bound = std::ranges::find(keys, key);
    return bound == keys.end() ? std::nullopt : std::optional(EnumValues<Command>[bound - keys.begin()]);
}

void ControlChoices::set(const PlayControls &controls)
{
    if (std::exchange(m_controls, controls) != controls)
        emit changed();
}

} // namespace ratcade::breakout
