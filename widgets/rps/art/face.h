#pragma once

#include "widgets/rps/art/acting.h"
#include "widgets/rps/art/shapes.h"

/// The features that every face is made of. Each follows an Expression.
namespace ratcade::rps::cast {

struct Eyes
{
    QPointF between;
    double spread = 20; ///< From there to the centre of each.
    double radius = 11;
    QColor lid;
    QColor iris;            ///< Invalid for a plain dark eye.
    double restingLid = 0;  ///< For the sleepy and the sly.
    QColor lash = hue::Ink; ///< Of a closed eye.
    QColor brow = hue::Ink;
    double browWidth = 3.4;
};

/// Eyes with their brows.
void eyes(const Sketch &sketch, const Expression &face, const Eyes &look);
void brows(const Sketch &sketch, const Expression &face, const Eyes &look);
/// One eye around the origin, on the \a side -1 or 1.
void eye(const Sketch &sketch, const Expression &face, const Eyes &look, double side);
void cheeks(const Sketch &sketch, const Expression &face, QPointF between, double spread);

/// A mouth that hangs from \a top.
void mouth(const Sketch &sketch, const Expression &face, QPointF top, double halfWidth);
/// An animal's nose at \a nose, and the mouth below it.
void snout(const Sketch &sketch, const Expression &face, QPointF nose, double noseRadius, const QColor &noseColour,
           double mouthHalfWidth);
/// How far a beak opens, from 0 to 1.
double gapeOf(const Expression &face);

} // namespace ratcade::rps::cast
