#include "widgets/pet/art/rat_look.h"

namespace ratcade::pet {

RatLook RatLook::of(Breed breed)
{
    switch (breed) {
    case Breed::Brown:
        return {0xb47c52, 0xf8e4c6, 0x4a2d24};
    case Breed::Black:
        return {0x4d4757, 0xe9e3e6, 0x1b1622};
    case Breed::Grey:
        return {0xb3aeb0, 0xfaf5ee, 0x463c46};
    case Breed::Blue:
        return {0x8499c2, 0xe9eefa, 0x303556};
    }
    return {};
}

} // namespace ratcade::pet
