#pragma once

#include "model/pet/life/plan.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet {

/// How the rat and what it touches look at one instant.
struct RatFrame
{
    RatPose pose;
    QPointF shift; ///< From where the rat stands, in scene units.
    double size = 1;
    double toyMotion = 0;
    double fitToItem = 0;      ///< At 1, the rat has the size for which items are drawn, wherever it stands.
    bool isInsideItem = false; ///< The front layer of the item in use covers the rat.
    double attention = 0;      ///< How much the head follows the pointer, from 0 to 1.
    Emote emote = Emote::None;
    double food = 0;             ///< How much is left of what it holds, from 0 to 1.
    std::optional<QPointF> ball; ///< Where the ball to fetch is, in the units of the pose.
};

/// \a step at \a time, in seconds from its start. These are pure functions: all motion comes from \a time.
RatFrame frameOf(const PlanStep &step, double time);
RatFrame toyFrame(Toy toy, double time);
RatFrame itemFrame(ItemKind kind, double time);
RatFrame trickFrame(Trick trick, double time);

RatFrame pouncing(double time);
RatFrame nudging(double time);
RatFrame nuzzling(double time);
RatFrame boxing(double time);
RatFrame protesting(double time);
RatFrame groomingOther(double time);
RatFrame pinning(double time);
RatFrame wriggling(double time);
RatFrame sprawling(double time);
RatFrame pilingOn(double time);

/// Legs that step \a hertz times a second, \a stride far.
RatPose trotting(double time, double hertz, double stride);

/// Slow behaviours need fewer frames, and so cost less.
double framesPerSecondFor(Behaviour behaviour);

} // namespace ratcade::pet
