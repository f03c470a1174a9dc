#pragma once

#include "model/pet/household.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeRat(const pet::Rat &rat);
/// A rat from format \a version 1 is given what later versions added.
pet::Rat readRat(const JsonField &json, int version);

QJsonObject writeHousehold(const pet::Household &household);
pet::Household readHousehold(const JsonField &json);

} // namespace ratcade::save
