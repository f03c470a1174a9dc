#pragma once

#include "model/pet/breeds.h"

#include <QColor>

namespace ratcade::pet {

inline constexpr QRgb RatSkin = 0xf8b4b8;
inline constexpr QRgb RatDeepSkin = 0xe9879a;
inline constexpr double RatOutline = 2.6;

/// What stays the same about a rat from pose to pose.
struct RatLook
{
    QColor fur;
    QColor belly;
    QColor outline;

    static RatLook of(Breed breed);
};

} // namespace ratcade::pet
