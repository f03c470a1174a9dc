#pragma once

#include "model/pet/habitat/habitat.h"
#include "widgets/art/painting.h"

/// The cage without its items, in scene units.
namespace ratcade::pet {

/// The room, the bars and the bedding. They fill \a view, however far that reaches beyond a habitat's bounds.
void paintCage(QPainter &painter, const QRectF &view, bool isDark);
/// Moon and stars over the window, as opaque as \a darkness.
void paintNightInWindow(QPainter &painter, double darkness);
/// The rim of the tray.
void paintTray(QPainter &painter, const QRectF &view);

void paintShelf(QPainter &painter, const Platform &shelf);
void paintRamp(QPainter &painter, const Ramp &way);
/// All that paintRamp() may touch.
QRectF areaOf(const Ramp &way);

} // namespace ratcade::pet
