#pragma once

#include "model/pet/habitat/habitat.h"
#include "widgets/art/painting.h"

/// The cage without its items, in scene units.
namespace ratcade::pet {

/// The bars and the bedding within \a cage, and the room around it as far as \a view reaches.
void paintCage(QPainter &painter, const QRectF &view, const QRectF &cage, bool isDark);
/// Moon and stars over the window, as opaque as \a darkness.
void paintNightInWindow(QPainter &painter, const QRectF &cage, double darkness);
/// The frame, and the rim of the tray.
void paintTray(QPainter &painter, const QRectF &cage, bool isDark);

/// From the roof of \a cage down to \a end.
void paintChain(QPainter &painter, const QRectF &cage, QPointF end);
void paintShelf(QPainter &painter, const Platform &shelf);
void paintRamp(QPainter &painter, const Ramp &way);
/// All that paintRamp() may touch.
QRectF areaOf(const Ramp &way);

} // namespace ratcade::pet
