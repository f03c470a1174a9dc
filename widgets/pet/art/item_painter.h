#pragma once

#include "model/pet/habitat/habitat.h"
#include "widgets/pet/art/toy_painter.h"

namespace ratcade::pet {

inline constexpr int FullBowl = 10;

/// What can change about the look of an item.
struct ItemLook
{
    double motion = 0; ///< Of a toy; see paintToy().
    int pellets = 0;   ///< In a bowl, up to FullBowl.
};

/// Whether a rat can get inside. Any other item is all in the back layer.
bool hasFrontLayer(ItemKind kind);
/// Paints one layer of \a item at its spot, in scene units.
void paintItem(QPainter &painter, const Item &item, Layer layer, const ItemLook &look = {});
/// All that paintItem() may touch while a rat moves the item.
QRectF areaInPlay(const Item &item);
/// The item by itself, as large as fits.
Picture itemPicture(ItemKind kind);
/// Paints at the painter's origin.
void paintBowl(QPainter &painter, int pellets);

} // namespace ratcade::pet
