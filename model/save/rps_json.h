#pragma once

#include "model/rps/series.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeSeries(const rps::SeriesState &series);
/// Before format \a version 4, every series was a number of games against the random opponent.
rps::SeriesState readSeries(const JsonField &json, int version);

QJsonObject writeRivalries(const rps::Rivalries &rivalries);
rps::Rivalries readRivalries(const JsonField &json);

} // namespace ratcade::save
