#pragma once

#include "widgets/pet/art/coat.h"
#include "widgets/pet/art/coat_surface.h"

#include <vector>

namespace ratcade::pet::coat {

/// The haunch covers what is on the belly, but not what is on the back.
enum class Area { Belly, Back, Face };
/// Faint is between the colours of the fur and the markings, and Pale is that of the belly.
enum class Tone { Faint, Marked, Pale };
/// How much of the rat has the colour of its markings. Each takes in the ones before it.
enum class Hood { None, Ears, Crown, Shoulders };
enum class Paws { Pink, Socks, Dark };

/// Streaks of one colour, which are painted in one go.
struct Layer
{
    Area area;
    Tone tone;
    std::vector<Streak> streaks;
    bool isOnBothSides = true;
};

struct Pattern
{
    std::vector<Layer> layers;
    Hood hood = Hood::None;
    Paws paws = Paws::Pink;
    bool hasBib = false; ///< The pale belly and the sheen of the plain breeds.
};

const Pattern &patternOf(Marking marking);

} // namespace ratcade::pet::coat
