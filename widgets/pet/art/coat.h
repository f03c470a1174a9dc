#pragma once

#include "model/pet/varieties.h"

#include <QRgb>

/// What sets the breeds and varieties apart to the eye.
namespace ratcade::pet::coat {

enum class Marking {
    Plain,
    Solid,
    Hooded,
    Bareback,
    Downunder,
    Capped,
    Masked,
    Blazed,
    Irish,
    Berkshire,
    Dalmatian,
    Variegated,
    Merle,
    Husky,
    Siamese,
    Himalayan,
    Burmese,
    EyePatch,
    Ticked,
    Glossy,
};

enum class Texture { Smooth, Curly, Bristly, Long, Bare, Tufted };
enum class Eyes { Black, Red, Odd };
enum class Ears { Upright, Dumbo };
enum class Tail { Pink, Dark, PaleTipped, None };

struct Style
{
    Marking marking = Marking::Plain;
    Texture texture = Texture::Smooth;
    Eyes eyes = Eyes::Black;
    Ears ears = Ears::Upright;
    Tail tail = Tail::Pink;

    friend bool operator==(const Style &, const Style &) = default;
};

struct Recipe
{
    QRgb fur = 0;
    QRgb belly = 0;
    QRgb outline = 0;
    QRgb markings = 0;
    Style style{};
};

const Recipe &recipeOf(Breed breed);
const Recipe &recipeOf(Variety variety);

} // namespace ratcade::pet::coat
