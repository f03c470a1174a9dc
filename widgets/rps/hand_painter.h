#pragma once

#include "model/rps/throw.h"
#include "widgets/art/painting.h"

namespace ratcade::rps {

/// Whose hand it is.
struct HandLook
{
    enum class Kind { Person, Robot, Paw };

    Kind kind = Kind::Person;
    QColor skin;
    QColor sleeve;

    static HandLook player();
    static HandLook computer();
    static HandLook paw(const QColor &fur);
};

/// Paints a hand that points up. As \a openness goes from 0 to 1, a fist becomes \a shape.
void paintHand(QPainter &painter, const QRectF &box, Throw shape, const HandLook &look, double openness = 1);

Picture handPicture(Throw shape, const HandLook &look = HandLook::player());

} // namespace ratcade::rps
