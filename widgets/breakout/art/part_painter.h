#pragma once

#include "model/levels/parts.h"
#include "widgets/art/painting.h"

namespace ratcade::breakout {

/// A part's pictures are a loop of this many frames.
inline constexpr int PartFrames = 4;

/// Fills a square box. An enemy faces right. For a shuttle, a ring, wind and a boss, it is a symbol for lists and
/// tools. Portals of different \a pair numbers differ in colour and in their marks.
Picture partPicture(PartKind kind, int frame = 0, int pair = 0);
/// One streak of wind that blows to the right, in a box three times as wide as it is high.
void paintGust(QPainter &painter, const QRectF &box);
/// What a spider lets fall.
void paintWeb(QPainter &painter, const QRectF &box);

} // namespace ratcade::breakout
