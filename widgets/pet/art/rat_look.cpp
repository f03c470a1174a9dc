#include "widgets/pet/art/rat_look.h"

#include "widgets/art/painting.h"

namespace ratcade::pet {
namespace {

struct Coat
{
    QRgb fur;
    QRgb belly;
    QRgb outline;
};

constexpr EnumMap<Breed, Coat> Coats{
    {Breed::Brown, {0xb47c52, 0xf8e4c6, 0x4a2d24}},
    {Breed::Black, {0x4d4757, 0xe9e3e6, 0x1b1622}},
    {Breed::Grey, {0xb3aeb0, 0xfaf5ee, 0x463c46}},
    {Breed::Blue, {0x8499c2, 0xe9eefa, 0x303556}},
};

} // namespace

RatLook RatLook::of(Breed breed, LifeStage stage)
{
    const auto [fur, belly, outline] = Coats[breed];
    const double frost = stage == LifeStage::Elder ? 0.2 : 0;
    return {mix(fur, 0xe6e2e0, frost), mix(belly, Qt::white, 3 * frost), outline, stage};
}

} // namespace ratcade::pet
