#include "widgets/rps/knockout/entrant_looks.h"

#include "widgets/art/sketch.h"
#include "widgets/rps/character_words.h"
#include "widgets/theme/format.h"

namespace ratcade::rps {
namespace {

HandLook pawOf(const Entrant &person)
{
    constexpr std::array<QRgb, KnockoutState::MaxEntrants - 2> Sleeves{hue::Green, hue::Violet, hue::Orange,
                                                                       hue::Teal,  hue::Slate,  hue::Wood};
    HandLook paw = person.number % 2 == 0 ? HandLook::player() : HandLook::secondPlayer();
    if (person.number >= 2)
        paw.sleeve = Sleeves[person.number - 2];
    return paw;
}

} // namespace

QString EntrantLooks::name(const Entrant &entrant)
{
    if (entrant.character)
        return CharacterWords::name(*entrant.character);
    return entrant.name.isEmpty() ? tr("Player %L1").arg(entrant.number + 1) : Format::isolated(entrant.name);
}

Picture EntrantLooks::picture(const Entrant &entrant)
{
    return entrant.character ? portraitOf(*entrant.character)
                             : handPicture(AllThrows[(entrant.number + 1) % AllThrows.size()], pawOf(entrant));
}

Seat EntrantLooks::seat(const Entrant &entrant)
{
    return entrant.character ? Seat::of(*entrant.character) : Seat{.name = name(entrant), .hand = pawOf(entrant)};
}

} // namespace ratcade::rps
