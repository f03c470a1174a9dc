#pragma once

#include "model/pet/rat.h"
#include "widgets/art/painting.h"

/// The pictures on the rat's page that are not part of the cage. Each function that paints is a Picture.
namespace ratcade::pet {

void paintFoodSymbol(QPainter &painter, const QRectF &box);
void paintPlaySymbol(QPainter &painter, const QRectF &box);
void paintShopSymbol(QPainter &painter, const QRectF &box);
void paintRestSymbol(QPainter &painter, const QRectF &box);
void paintHealthSymbol(QPainter &painter, const QRectF &box);
void paintBondSymbol(QPainter &painter, const QRectF &box);
void paintAlbumSymbol(QPainter &painter, const QRectF &box);
void paintTrickSymbol(QPainter &painter, const QRectF &box);
void paintHappinessSymbol(QPainter &painter, const QRectF &box);

/// The striped awning of the store, as wide as \a box.
void paintAwning(QPainter &painter, const QRectF &box);

/// Requires a \a rat whose game has ended.
Picture endingPicture(const Rat &rat);

} // namespace ratcade::pet
