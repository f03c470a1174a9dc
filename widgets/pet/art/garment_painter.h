#pragma once

#include "model/pet/garments.h"
#include "widgets/art/painting.h"

namespace ratcade::pet {

/// The garment by itself, as large as fits.
Picture garmentPicture(Garment garment);

} // namespace ratcade::pet
