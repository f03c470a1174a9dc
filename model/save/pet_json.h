#pragma once

#include "model/pet/household.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeRat(const pet::Rat &rat);
/// A rat from format \a version 1 is given what later versions added.
pet::Rat readRat(const JsonField &json, int version);

QJsonObject writeHousehold(const pet::Household &household);
/// \a chosen is the save's own rat, to whose household it must fit.
pet::Household readHousehold(const JsonField &json, int version, const std::optional<pet::Rat> &chosen);

QString readName(const JsonField &json);
pet::RatId readRatId(const JsonField &json);
/// Adds them to the object of a rat.
void writeLook(QJsonObject &json, std::optional<pet::Variety> variety, const pet::Outfit &outfit);
pet::Outfit readOutfit(const JsonField &json);

} // namespace ratcade::save
