#pragma once

#include "model/breakout/arcade/level_state.h"
#include "model/save/json_field.h"

namespace ratcade::save {

/// Adds to \a json what a level in play has had since version 7: its parts, its boss, its bonus game and their counts.
void writeParts(const breakout::LevelState &state, QJsonObject &json);
/// Requires a \a state whose cells have been read.
void readParts(const JsonField &json, breakout::LevelState &state);

} // namespace ratcade::save
