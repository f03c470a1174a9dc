#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/records.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeRun(const breakout::RunState &run);
breakout::RunState readRun(const JsonField &json, int version);

QJsonArray writeRecords(const breakout::Records::ByPack &records);
breakout::Records::ByPack readRecords(const JsonField &json);

} // namespace ratcade::save
