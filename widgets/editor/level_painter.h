#pragma once

#include "model/editor/stroke.h"
#include "widgets/art/sprite_cache.h"

namespace ratcade::editor {

/// Paints a level as the game will, but with its grid, its unseen bricks and its drops on show.
class LevelPainter
{
public:
    /// The part of the field where bricks can be, with its frame.
    static QRectF extent();
    static QRectF boxOf(const Level &level, Cell cell);
    /// Also for a \a point outside the grid.
    static Cell cellAt(const Level &level, QPointF point);

    /// \a painter is in field units.
    void paintGround(QPainter &painter, const Level &level, breakout::Backdrop backdrop);
    void paintCells(QPainter &painter, const Level &level);
    /// The parts after so many \a seconds, each over a faint line for its way and a mark on either end.
    static void paintParts(QPainter &painter, const Level &level, double seconds);
    static void paintSelection(QPainter &painter, const Level &level, const QRect &area);

private:
    SpriteCache m_sprites;
    breakout::Backdrop m_backdrop = breakout::Backdrop::City;
};

} // namespace ratcade::editor
