#pragma once

#include "model/breakout/arcade/run_state.h"
#include "model/save/json_field.h"

namespace ratcade::save {

/// The first version with a campaign of six worlds, parts, upgrades and several players.
inline constexpr int WorldsVersion = 7;
inline constexpr int EarlierCampaignLevels = 24;

/// Where a \a level of the campaign before WorldsVersion now stands.
int placeOfEarlierLevel(int level);

QJsonObject writeRun(const breakout::RunState &run);
breakout::RunState readRun(const JsonField &json, int version);

/// Without the perk.
QJsonObject writeSetup(const breakout::GameSetup &setup);
breakout::GameSetup readSetup(const JsonField &json);

QJsonObject writeStanding(const breakout::Standing &standing);
breakout::Standing readStanding(const JsonField &json);

} // namespace ratcade::save
