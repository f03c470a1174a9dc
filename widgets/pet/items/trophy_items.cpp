#include "model/rps/ladder.h"
#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

/// \a motion runs from 0 to 1 while it gleams.
template <rps::Character WonFrom>
void drawTrophy(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 38);
    rps::paintTrophy(sketch.painter(), WonFrom);
    for (double start = 0; const QPointF spot : {QPointF(-26, -92), QPointF(28, -70), QPointF(4, -108)}) {
        if (const double size = leap(motion, start, start + 0.5); size > 0)
            sketch.flatShape(star(spot, 13 * size, 4, 0.3), hue::White);
        start += 0.25;
    }
}

RatFrame polishingTrophy(double time)
{
    const double beat = std::fmod(time, 5);
    RatPose polishing = RatPose::sitting();
    polishing.nearHand = {62 + 9 * wave(time, 2.5), -70 + 12 * wave(time, 2.5, 0.25)};
    polishing.nod = 6 * wave(time, 2.5);
    const RatPose proud = kit::blissful(kit::cheerful(RatPose::rearing()));
    return {.pose = blend(polishing, proud, plateau(beat, 2.8, 5, 0.4)),
            .shift = {-72, 3},
            .toyMotion = kit::during(beat, 2.6, 4.8)};
}

constexpr auto Trophies = []<std::size_t... Rung>(std::index_sequence<Rung...>) {
    return std::array{
        ItemArt{trophyFrom(rps::Rungs[Rung]), kit::behindRat<drawTrophy<rps::Rungs[Rung]>>, polishingTrophy}...};
}(std::make_index_sequence<rps::RungCount>());

} // namespace

std::span<const ItemArt> trophyArt()
{
    return Trophies;
}

} // namespace ratcade::pet
