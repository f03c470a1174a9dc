#pragma once

#include "widgets/art/sprite_cache.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/life/director.h"

namespace ratcade::pet {

/// Something in the cage that answers a click.
struct Hotspot
{
    enum class Kind { Rat, Bowl, Bottle, Hide, Toy };

    Kind kind = Kind::Rat;
    Toy toy = Toy::CardboardTube;
    QRectF area;
};

/// Puts the cage, its fittings and the rat together, back to front, in scene units. All of it requires a rat.
class CageScene
{
public:
    CageScene(const Care &care, const MiniGames &games, const Director &director);

    /// Paints what touches \a dirty. \a view is all that can be seen.
    void paint(QPainter &painter, const QRectF &view, const QRectF &dirty, bool isDark);
    /// What may differ from one frame to the next while the models stay as they are.
    QRectF movingPart() const;
    /// The frontmost first.
    QList<Hotspot> hotspots() const;

private:
    QTransform ratTransform(const Moment &moment) const;
    void paintFittings(QPainter &painter, const QRectF &dirty, Layer layer, const Moment &moment, bool coversRat);
    void paintFlags(QPainter &painter, const QRectF &dirty) const;
    void paintPlayersHand(QPainter &painter) const;
    void paintNight(QPainter &painter, const QRectF &view) const;

    const Care &m_care;
    const MiniGames &m_games;
    const Director &m_director;
    SpriteCache m_sprites;
    /// The theme and the number of furnishings that the sprites were painted with.
    std::pair<bool, qsizetype> m_spriteState;
};

} // namespace ratcade::pet
