#include "widgets/pet/art/coat.h"

namespace ratcade::pet::coat {
namespace {

constexpr QRgb Snow = 0xfffbf4;
constexpr QRgb Ivory = 0xf8f1e7;

constexpr EnumMap<Breed, Recipe> BreedRecipes{
    {Breed::Brown, {0xb47c52, 0xf8e4c6, 0x4a2d24}},
    {Breed::Black, {0x4d4757, 0xe9e3e6, 0x1b1622}},
    {Breed::Grey, {0xb3aeb0, 0xfaf5ee, 0x463c46}},
    {Breed::Blue, {0x8499c2, 0xe9eefa, 0x303556}},
};

// The colours are those of the fur, the belly, the outline and the markings.
constexpr EnumMap<Variety, Recipe> VarietyRecipes{
    {Variety::Hooded, {Ivory, Snow, 0x241c2a, 0x4d4757, {Marking::Hooded}}},
    {Variety::Berkshire,
     {0x76503f, Snow, 0x301c19, 0x76503f, {.marking = Marking::Berkshire, .tail = Tail::PaleTipped}}},
    {Variety::Irish, {0x45404f, Snow, 0x1b1622, 0x45404f, {.marking = Marking::Irish, .tail = Tail::Dark}}},
    {Variety::Dumbo, {0xa5b3d2, 0xf1f3fb, 0x383c5e, 0, {.ears = Ears::Dumbo}}},
    {Variety::Albino, {0xfffcf8, 0xffeeee, 0x7d5560, 0, {.eyes = Eyes::Red}}},
    {Variety::Rex, {0xcf8f5a, 0xf8e0bd, 0x4f2d1f, 0x96592f, {Marking::Solid, Texture::Curly}}},
    {Variety::Agouti, {0xa07a4c, 0xe6dccb, 0x3b281b, 0x513823, {.marking = Marking::Ticked, .tail = Tail::Dark}}},
    {Variety::Capped, {Ivory, Snow, 0x3c3340, 0x857d8c, {Marking::Capped}}},
    {Variety::Siamese, {0xf0dab6, 0xfcf0da, 0x3f2a24, 0x7c5843, {.marking = Marking::Siamese, .tail = Tail::Dark}}},
    {Variety::Bareback, {Ivory, Snow, 0x52301f, 0xd88f48, {Marking::Bareback}}},
    {Variety::Satin, {0x8f92b8, 0xf1f1fc, 0x31304f, 0x74769f, {Marking::Glossy}}},
    {Variety::Dalmatian, {Ivory, Snow, 0x2b2331, 0x433d4d, {Marking::Dalmatian}}},
    {Variety::Hairless, {0xf4b9b0, 0xfcd9cf, 0x74404a, 0xcd827f, {Marking::Plain, Texture::Bare}}},
    {Variety::Blazed, {0x5f749c, Snow, 0x232843, 0, {Marking::Blazed}}},
    {Variety::Himalayan,
     {Snow, Snow, 0x3f2e2e, 0x7a6058, {.marking = Marking::Himalayan, .eyes = Eyes::Red, .tail = Tail::Dark}}},
    {Variety::Masked, {Ivory, Snow, 0x2b2331, 0x4d4757, {Marking::Masked}}},
    {Variety::Tailless, {0xe0b272, 0xfff1d8, 0x553620, 0, {.tail = Tail::None}}},
    {Variety::Husky, {Ivory, Snow, 0x323850, 0x7f8ca6, {Marking::Husky}}},
    {Variety::Bristle, {0x66626c, 0xcfc9cf, 0x211c27, 0xb5afba, {Marking::Solid, Texture::Bristly}}},
    {Variety::Variegated, {Ivory, Snow, 0x2b3050, 0x7187b4, {Marking::Variegated}}},
    {Variety::Burmese, {0xae8462, 0xd9b894, 0x2e1b16, 0x634232, {.marking = Marking::Burmese, .tail = Tail::Dark}}},
    {Variety::Harley, {0xdccbbd, 0xfbf3ea, 0x54423f, 0xab9384, {Marking::Solid, Texture::Long}}},
    {Variety::Downunder, {Ivory, Snow, 0x2e1c1a, 0x7a5140, {Marking::Downunder}}},
    {Variety::Merle, {0xc5c6d6, 0xf0f0f7, 0x35344e, 0x666784, {Marking::Merle}}},
    {Variety::OddEye, {Ivory, Snow, 0x4b3a3e, 0xb9a193, {.marking = Marking::EyePatch, .eyes = Eyes::Odd}}},
    {Variety::Patchwork, {0xebb7a6, 0xf8d8c8, 0x54322a, 0x9a6a48, {Marking::Solid, Texture::Tufted}}},
};

} // namespace

const Recipe &recipeOf(Breed breed)
{
    return BreedRecipes[breed];
}

const Recipe &recipeOf(Variety variety)
{
    return VarietyRecipes[variety];
}

} // namespace ratcade::pet::coat
