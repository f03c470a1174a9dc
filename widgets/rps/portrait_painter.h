#pragma once

#include "model/rps/opponent.h"
#include "widgets/rps/hand_painter.h"

namespace ratcade::rps {

Picture portraitOf(Character character);
HandLook handOf(Character character);

} // namespace ratcade::rps
