#pragma once

#include "widgets/art/painting.h"

/// Small pictures that more than one game uses. Each is a Picture.
namespace ratcade {

inline constexpr QRgb Gold = 0xffc53d;

void paintCoin(QPainter &painter, const QRectF &box);
void paintTrophy(QPainter &painter, const QRectF &box);
void paintTick(QPainter &painter, const QRectF &box);
void paintWarningSign(QPainter &painter, const QRectF &box);
void paintMoreSymbol(QPainter &painter, const QRectF &box);
/// Marks what is new.
void paintSparkle(QPainter &painter, const QRectF &box);

/// \a picture with a small \a badge in its bottom right corner.
Picture withCornerBadge(const Picture &picture, const Picture &badge);
/// \a picture with a short \a text, such as a number, in its bottom right corner. Without a \a fixedHeight, that
/// follows the scale, which only the main thread may read.
Picture withBadge(const Picture &picture, const QString &text, std::optional<int> fixedHeight = {});

} // namespace ratcade
