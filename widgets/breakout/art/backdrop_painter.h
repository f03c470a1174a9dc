#pragma once

#include "model/levels/pack.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

/// Fills the field, in field units. Every backdrop is dark and quiet, so that bricks and drops stand out.
void paintBackdrop(QPainter &painter, Backdrop backdrop);

/// A level in miniature.
Picture levelPicture(const Level &level, Backdrop backdrop);

} // namespace ratcade::breakout
