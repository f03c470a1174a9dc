#pragma once

#include "model/levels/power_ups.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

/// A good drop is round and a bad one spiky. One that lasts until a ball is lost has a golden rim.
void paintDrop(QPainter &painter, const QRectF &box, PowerUp powerUp);
Picture dropPicture(PowerUp powerUp);

} // namespace ratcade::breakout
