#pragma once

#include "widgets/pet/art/coat_patterns.h"
#include "widgets/pet/art/rat_look.h"

namespace ratcade::pet::coat {

/// How far a shaggy coat stands out from the body.
inline constexpr double ShagReach = 20;

bool isShaggy(const RatLook &look);
/// The colour of the markings if the rat's hood covers \a part, or else that of its fur.
const QColor &furAt(Hood part, const RatLook &look);

/// Paints the outline of \a body, and any curls, spikes or locks that stand out from \a surface.
void paintOutline(QPainter &painter, std::initializer_list<Capsule> body, const Surface &surface, Area area,
                  const RatLook &look);
/// Paints the markings and the grain of the fur.
void paintArea(QPainter &painter, const Surface &surface, Area area, const RatLook &look);

} // namespace ratcade::pet::coat
