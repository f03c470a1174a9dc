#include "widgets/pet/items/item_art.h"

#include "widgets/pet/items/item_themes.h"

#include <algorithm>

namespace ratcade::pet {

const ItemArt *findArt(ItemKind kind)
{
    for (const auto theme : {bedArt(), foragingArt(), hobbyArt(), playgroundArt(), adventureArt(), trophyArt()}) {
        if (const auto art = std::ranges::find(theme, kind, &ItemArt::kind); art != theme.end())
            return &*art;
    }
    return nullptr;
}

} // namespace ratcade::pet
