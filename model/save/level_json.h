#pragma once

#include "model/breakout/arcade/difficulty.h"
#include "model/breakout/arcade/level_state.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

/// The first format version that holds an arcade game in full.
inline constexpr int CompleteRunVersion = 5;

/// As hexadecimal digits, since a JSON number cannot hold 64 bits.
QString writeSeed(Seed seed);
Seed readSeed(const JsonField &json);

QJsonObject writeLevelState(const breakout::LevelState &state);
/// What an older \a version lacks is as it would be at the start of a turn.
breakout::LevelState readLevelState(const JsonField &json, breakout::Difficulty difficulty, int version);

} // namespace ratcade::save
