#pragma once

#include "model/rps/parlour.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

/// The first format version with a Parlour.
inline constexpr int ParlourVersion = 8;

QJsonObject writeSeries(const rps::SeriesState &series);
/// Before format \a version 4, every series was a number of games against the random opponent.
rps::SeriesState readSeries(const JsonField &json, int version);

QJsonObject writeRivalries(const rps::Rivalries &rivalries);
rps::Rivalries readRivalries(const JsonField &json);

QJsonObject writeParlour(const rps::ParlourState &parlour);
rps::ParlourState readParlour(const JsonField &json);
/// For a save before ParlourVersion, in which taking a series told the opponent's habit. The notebook keeps those.
rps::ParlourState parlourAfter(const rps::Rivalries &rivalries);

} // namespace ratcade::save
