#pragma once

#include "model/rps/opponent.h"
#include "widgets/rps/art/hand_painter.h"

namespace ratcade::rps {

/// How the match is going, from the character's side.
enum class Pose {
    Ready,      ///< Waiting.
    Pleased,    ///< Won a throw.
    Glum,       ///< Lost a throw.
    Smug,       ///< On a winning streak.
    Rattled,    ///< On a losing streak.
    Fooled,     ///< Its bluff was called, or it was caught out.
    Tense,      ///< Match point.
    Triumphant, ///< Won the match.
    Beaten,     ///< Lost the match.
};

/// The units of a figure. It sits behind a table whose edge is y = 0.
inline constexpr QRectF FigureBox(-110, -230, 220, 230);
/// The units of a trophy. It stands on y = 0.
inline constexpr QRectF TrophyBox(-42, -120, 84, 120);

/// The character, large, facing a little to the left. The rabbit's ears and the raccoon's placard show \a sign.
Picture figureOf(Character character, Pose pose, std::optional<Throw> sign = {});
/// Its head, for small sizes.
Picture portraitOf(Character character);
HandLook handOf(Character character);

/// The keepsake for beating \a character.
Picture trophyOf(Character character);
/// Draws it in the units of TrophyBox.
void paintTrophy(QPainter &painter, Character character);

} // namespace ratcade::rps
