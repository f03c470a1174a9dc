#pragma once

#include "widgets/pet/items/item_art.h"

/// The items that each file of this folder draws.
namespace ratcade::pet {

std::span<const ItemArt> bedArt();
std::span<const ItemArt> foragingArt();
std::span<const ItemArt> hobbyArt();
std::span<const ItemArt> playgroundArt();
std::span<const ItemArt> adventureArt();
std::span<const ItemArt> trophyArt();

} // namespace ratcade::pet
