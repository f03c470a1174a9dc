#pragma once

#include "model/breakout/arcade/records.h"
#include "model/save/json_field.h"

namespace ratcade::save {

QJsonArray writeRecords(const breakout::Records::ByPack &records);
breakout::Records::ByPack readRecords(const JsonField &json, int version);

QJsonArray writePastRuns(const QList<breakout::PastRun> &runs);
QList<breakout::PastRun> readPastRuns(const JsonField &json);

} // namespace ratcade::save
