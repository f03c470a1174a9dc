#include "widgets/pet/art/rat_look.h"

#include "widgets/art/painting.h"

namespace ratcade::pet {

RatLook RatLook::of(Breed breed, LifeStage stage)
{
    constexpr std::array<std::array<QRgb, 3>, Breeds.size()> Coats{{
        {0xb47c52, 0xf8e4c6, 0x4a2d24},
        {0x4d4757, 0xe9e3e6, 0x1b1622},
        {0xb3aeb0, 0xfaf5ee, 0x463c46},
        {0x8499c2, 0xe9eefa, 0x303556},
    }};
    const auto [fur, belly, outline] = Coats[static_cast<std::size_t>(breed)];
    const double frost = stage == LifeStage::Elder ? 0.2 : 0;
    return {mix(fur, 0xe6e2e0, frost), mix(belly, Qt::white, 3 * frost), outline, stage};
}

} // namespace ratcade::pet
