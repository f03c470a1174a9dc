#pragma once

#include "model/pet/habitat/item_kinds.h"
#include "widgets/art/sketch.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/scene/rat_frame.h"

#include <span>

namespace ratcade::pet {

/// How an item from the market looks, and what a rat does with it.
struct ItemArt
{
    ItemKind kind;
    /// Paints one layer around the item's spot, within its extent and ToyTravel. \a motion is RatFrame::toyMotion,
    /// and 0 at rest.
    void (*paint)(const Sketch &sketch, Layer layer, double motion);
    /// A rat of BackRowScale that faces right, \a time seconds after it came to the item's spot. It loops.
    RatFrame (*use)(double time);
};

/// Null for the things that a cage comes with, the toys and the furnishings.
const ItemArt *findArt(ItemKind kind);

} // namespace ratcade::pet
