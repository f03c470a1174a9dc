#pragma once

#include "model/pet/course/shows.h"
#include "widgets/art/sketch.h"

/// The pictures for all that can be done beside the daily round. Each function that paints is a Picture.
namespace ratcade::pet {

void paintEnvelopeSymbol(QPainter &painter, const QRectF &box);
void paintFamilySymbol(QPainter &painter, const QRectF &box);
void paintArrangeSymbol(QPainter &painter, const QRectF &box);
void paintMarketSymbol(QPainter &painter, const QRectF &box);
void paintCourseSymbol(QPainter &painter, const QRectF &box);
void paintBookSymbol(QPainter &painter, const QRectF &box);
void paintCameraSymbol(QPainter &painter, const QRectF &box);
void paintClickerSymbol(QPainter &painter, const QRectF &box);
void paintCrateSymbol(QPainter &painter, const QRectF &box);
void paintMysterySymbol(QPainter &painter, const QRectF &box);

/// Each class has a colour, and one more ribbon than the last.
Picture rosettePicture(ShowClass showClass);
Picture unlockPicture(Unlock unlock);
/// \a picture with a row of stars under it, of which \a stars are gold.
Picture withStars(const Picture &picture, int stars, int outOf);

} // namespace ratcade::pet
