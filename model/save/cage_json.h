#pragma once

#include "model/pet/home/home.h"
#include "model/pet/home/photos.h"
#include "model/save/json_field.h"

#include <QJsonObject>

namespace ratcade::save {

QJsonObject writeHome(const pet::HomeState &home);
pet::HomeState readHome(const JsonField &json);

QJsonObject writePhoto(const pet::Photo &photo);
pet::Photo readPhoto(const JsonField &json);

} // namespace ratcade::save
