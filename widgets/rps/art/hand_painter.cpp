#include "widgets/rps/art/hand_painter.h"

#include "widgets/rps/art/limbs.h"

namespace ratcade::rps {

HandLook HandLook::player()
{
    return {Kind::RatPaw, 0xf9b9bd, 0xe0527e, 0xc08a5c};
}

HandLook HandLook::secondPlayer()
{
    return {Kind::RatPaw, 0xfbd0c4, 0x2f8fb5, 0x9aa0b8};
}

HandLook HandLook::computer()
{
    return {Kind::Gripper, 0xc5d3e6, 0x4b6aa8, 0x8ff5e0};
}

HandLook HandLook::person()
{
    return {Kind::Person, 0xffd27a, 0xe0527e, 0xffd27a};
}

HandLook HandLook::paw(const QColor &fur)
{
    return {Kind::RatPaw, 0xf9b9bd, fur, fur};
}

void paintHand(QPainter &painter, const QRectF &box, Throw shape, const HandLook &look, double openness)
{
    using enum HandLook::Kind;
    static constexpr EnumMap<HandLook::Kind, void (*)(const Sketch &, const cast::Gesture &)> Limbs{
        {Person, cast::personHand},       {RatPaw, cast::ratPaw},        {CatPaw, cast::catPaw},
        {BearPaw, cast::bearPaw},         {RabbitPaw, cast::rabbitPaw},  {FoxPaw, cast::foxPaw},
        {RaccoonHand, cast::raccoonHand}, {Glove, cast::whiteGlove},     {ScalyFoot, cast::scalyFoot},
        {WebbedHand, cast::frogHand},     {Gripper, cast::robotGripper}, {RoundWing, cast::roundWing},
        {PointedWing, cast::pointedWing}, {Claw, cast::crabClaw},        {Trunk, cast::elephantTrunk},
    };
    constexpr QRectF HandBox(-62, -70, 124, 136);

    const PainterScope scope(painter, HandBox, box);
    if (shape == Throw::Rock) { // a fist is small, so it comes closer
        painter.scale(1 + 0.28 * openness, 1 + 0.28 * openness);
        painter.translate(0, -17 * openness);
    }
    const bool isFist = shape == Throw::Rock || openness <= 0;
    Limbs[look.kind](Sketch(painter),
                     isFist ? cast::Gesture{Throw::Rock, 0, look} : cast::Gesture{shape, openness, look});
}

Picture handPicture(Throw shape, const HandLook &look)
{
    return [shape, look](QPainter &painter, const QRectF &box) { paintHand(painter, box, shape, look); };
}

} // namespace ratcade::rps
