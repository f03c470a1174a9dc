#pragma once

#include "widgets/art/painting.h"

namespace ratcade::breakout {

enum class RiderMood { LookingLeft, LookingRight, Worried, Cheering, Wincing };

/// The rat on the paddle, standing on the bottom of its box. The picture is empty while there is no rat.
using Rider = std::function<Picture(RiderMood)>;

} // namespace ratcade::breakout
