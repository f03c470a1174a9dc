#pragma once

#include "widgets/rps/art/acting.h"
#include "widgets/rps/art/shapes.h"

/// Torsos and arms. Each follows a Stance.
namespace ratcade::rps::cast {

struct Arms
{
    /// Draws the end of an arm around the origin, pointing up.
    using Paw = void (*)(const Sketch &, const Arms &, bool isOpen);

    QPointF shoulder{35, -64};
    QPointF stretch{1, 1}; ///< Fits a Reach to a wider or a shorter build.
    double rise = 0;       ///< Lifts a Reach, for arms that grow high above the table.
    double radius = 11;
    QColor colour;
    QColor pawColour;
    QColor padColour = hue::Pink;
    double pawSize = 1;
    Paw paw = nullptr;   ///< A furry one, unless given.
    bool isWing = false; ///< Then pawColour is of its long feathers, and padColour of its short ones.
};

/// A pear shape from the shoulders at \a top to below the table.
QPainterPath torso(double top, double shoulderHalfWidth, double hipHalfWidth);

void arms(const Sketch &sketch, const Act &act, const Arms &look);
/// One arm, on the \a side -1 or 1.
void arm(const Sketch &sketch, const Reach &reach, const Arms &look, double side);
/// The arm on the right, with the white flag if the match is lost.
void rightArm(const Sketch &sketch, const Act &act, const Arms &look);

/// A Paw with slender fingers and a thumb.
void fingeredPaw(const Sketch &sketch, const Arms &look, bool isOpen);

} // namespace ratcade::rps::cast
