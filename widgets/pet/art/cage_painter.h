#pragma once

#include "widgets/pet/art/toy_painter.h"

/// The cage and its fittings, in scene units.
namespace ratcade::pet {

/// What is always in view. A wider or taller view shows more of the cage around it.
inline constexpr QRectF CageRect(0, 0, 1000, 560);
inline constexpr double BeddingTop = 352;

/// Where the fittings stand on the ground.
inline constexpr QPointF HideSpot(118, 404);
inline constexpr std::array ToySpots{QPointF(346, 392), QPointF(574, 392), QPointF(802, 392)};
inline constexpr QPointF BowlSpot(130, 508);
/// The tip of the bottle's spout.
inline constexpr QPointF SpoutSpot(912, 372);

/// The room, the bars and the bedding, filling \a view, which contains CageRect.
void paintCage(QPainter &painter, const QRectF &view, bool isDark);
/// Moon and stars over the window, as opaque as \a darkness.
void paintNightInWindow(QPainter &painter, double darkness);
/// The rim of the tray.
void paintTray(QPainter &painter, const QRectF &view);

/// These paint at the painter's origin.
void paintHide(QPainter &painter, Layer layer);
void paintBottle(QPainter &painter);
/// \a fullness is from 0 to 1.
void paintBowl(QPainter &painter, double fullness);
inline constexpr QRectF HideExtent(-114, -196, 228, 208);
inline constexpr QRectF BottleExtent(-8, -240, 88, 246);
inline constexpr QRectF BowlExtent(-70, -72, 140, 82);

} // namespace ratcade::pet
