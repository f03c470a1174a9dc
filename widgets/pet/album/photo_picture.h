#pragma once

#include "model/pet/home/photos.h"
#include "widgets/art/painting.h"

#include <QImage>

namespace ratcade::pet {

/// The shape of every photo, and of every cage.
inline constexpr QSize PhotoShape(1000, 560);

QImage developPhoto(const Photo &photo, int width);
/// As large as fits.
Picture photoPicture(const Photo &photo);

} // namespace ratcade::pet
