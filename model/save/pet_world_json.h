#pragma once

#include "model/pet/pet_world.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeWorld(const pet::WorldState &world);
pet::WorldState readWorld(const JsonField &json);

} // namespace ratcade::save
