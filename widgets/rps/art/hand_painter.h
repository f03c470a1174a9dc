#pragma once

#include "model/rps/throw.h"
#include "widgets/art/painting.h"

namespace ratcade::rps {

/// Whose hand it is.
struct HandLook
{
    enum class Kind {
        Person,
        RatPaw,
        CatPaw,
        BearPaw,
        RabbitPaw,
        FoxPaw,
        RaccoonHand,
        Glove,
        ScalyFoot,
        WebbedHand,
        Gripper,
        RoundWing,
        PointedWing,
        Claw,
        Trunk
    };

    Kind kind = Kind::Person;
    QColor skin;
    QColor sleeve; ///< Its owner's colour, which also suits a card or a chart.
    QColor trim;   ///< Of pads, scales, webs or bands, or of the fur on a rat's wrist.

    static HandLook player();
    static HandLook secondPlayer();
    static HandLook computer();
    /// A human hand: the rat's keeper's.
    static HandLook person();
    /// A rat's paw with no sleeve.
    static HandLook paw(const QColor &fur);
};

/// Paints a hand that points up. As \a openness goes from 0 to 1, a fist becomes \a shape.
void paintHand(QPainter &painter, const QRectF &box, Throw shape, const HandLook &look, double openness = 1);

Picture handPicture(Throw shape, const HandLook &look = HandLook::player());

} // namespace ratcade::rps
