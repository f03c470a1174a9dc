#pragma once

#include <QPainter>

/// Small pictures that more than one game uses. Each is a Picture.
namespace ratcade {

inline constexpr QRgb Gold = 0xffc53d;

void paintCoin(QPainter &painter, const QRectF &box);
void paintTrophy(QPainter &painter, const QRectF &box);
void paintWarningSign(QPainter &painter, const QRectF &box);

} // namespace ratcade
