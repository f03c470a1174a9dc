#pragma once

#include "model/rps/throw.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet {

enum class Behaviour {
    Stand,
    Sit,
    Sniff,
    Walk,
    Run,
    Rear,
    Groom,
    Dig,
    Stretch,
    Eat,
    Drink,
    Sleep,
    Popcorn,
    Boggle,
    Beg,
    Sulk,
    Ail,
    Snuggle,
    Refuse,
    Wince,
    UseToy,
    PerformTrick,
    ThrowPaw,
};

/// One thing that the rat does, with all that it needs to do it.
struct Act
{
    Behaviour behaviour = Behaviour::Stand;
    double seconds = 3;           ///< Walking and running last until the rat arrives instead.
    std::optional<QPointF> goal;  ///< Where to walk or run to.
    std::optional<double> facing; ///< 1 or -1. Otherwise the rat faces as it did.
    Mood mood = Mood::Content;    ///< Colours the face and the gait.

    std::optional<Toy> toy;
    bool isInHide = false;
    std::optional<Treat> treat;
    Trick trick = Trick::Spin;
    std::optional<rps::Round> round; ///< What was thrown; empty while the paw is only ready.
};

/// How the rat and what it touches look at one instant.
struct Moment
{
    RatPose pose;
    QPointF shift; ///< From where the rat stands, in scene units.
    double size = 1;
    double toyMotion = 0;
    bool isBehindToy = false; ///< The toy's front layer covers the rat.
    double attention = 0;     ///< How much the head follows the pointer, from 0 to 1.
    Emote emote = Emote::None;
    double food = 0;             ///< How much is left of what it holds, from 0 to 1.
    std::optional<QPointF> ball; ///< Where the ball to fetch is, in the units of the pose.
};

/// \a act at \a time, in seconds from its start. These are pure functions: all motion comes from \a time.
Moment momentOf(const Act &act, double time);
Moment toyMoment(Toy toy, double time);
Moment trickMoment(Trick trick, double time);
double secondsFor(Trick trick);

/// Legs that step \a hertz times a second, \a stride far.
RatPose trotting(double time, double hertz, double stride);

/// Slow behaviours need fewer frames, and so cost less.
double framesPerSecondFor(Behaviour behaviour);

} // namespace ratcade::pet
