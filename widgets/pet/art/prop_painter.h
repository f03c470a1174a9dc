#pragma once

#include "model/pet/traits.h"
#include "widgets/art/painting.h"

/// The small things that the rat holds, and the signs that show what it feels. They paint at the painter's origin.
namespace ratcade::pet {

inline constexpr QRectF TreatExtent(-24, -24, 48, 48);
void paintTreat(QPainter &painter, Treat treat);
Picture treatPicture(Treat treat);
void paintPellet(QPainter &painter);

enum class Emote { None, Hearts, Snores, WantsFood, WantsPlay, Fever, Sparkles, Notes };
/// Around the middle of the head of a rat that faces right.
inline constexpr QRectF EmoteExtent(-62, -136, 176, 116);
/// \a side is 1 to paint it to the right of the head, and -1 to the left.
void paintEmote(QPainter &painter, Emote emote, double time, double side);

inline constexpr QRectF FlagExtent(-78, -142, 156, 148);
/// A flag in the bedding that bears \a text and flies to \a side.
void paintFlag(QPainter &painter, const QString &text, double side);

} // namespace ratcade::pet
