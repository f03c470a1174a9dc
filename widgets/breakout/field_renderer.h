#pragma once

#include "widgets/breakout/scene.h"
#include "widgets/breakout/sparks.h"

namespace ratcade::breakout {

/// Paints the field of either game. The frame, the backdrop and the bricks are kept as one picture that is patched
/// cell by cell, so painting a frame costs the same however many bricks there are.
class FieldRenderer
{
public:
    Sparks &sparks() { return m_sparks; }

    /// Takes \a scene as what to paint. Returns the boxes, in field units, in which it differs from the last.
    QList<QRectF> show(const Scene &scene);
    /// Frees the pixmaps, which are large on a large screen. The next painting makes them again.
    void releasePixmaps();

    /// These take a \a painter in field units. The first covers its whole device, with \a surround outside the frame.
    void paintGround(QPainter &painter, const QColor &surround);
    void paintFigures(QPainter &painter);

private:
    /// What the kept picture shows, apart from the bricks.
    struct Ground
    {
        Backdrop backdrop = Backdrop::City;
        Scene::BrickStyle brickStyle = Scene::BrickStyle::Classic;
        int rows = 0;
        int columns = 0;
        QRectF firstCell;

        QRectF boxOf(qsizetype cell) const;

        friend bool operator==(const Ground &, const Ground &) = default;
    };

    /// Adds the boxes of the bricks that have changed to \a changes.
    void showCells(const QList<CellState> &cells, QList<QRectF> &changes);
    void paintBackdropAnew(QSize size);
    void patchBricks();

    Ground m_ground;
    std::vector<CellState> m_cells;
    std::vector<FieldFigure> m_figures;
    std::vector<Ball> m_aimedBalls; ///< Those whose heading is shown.
    QList<QRectF> m_animatedBoxes;  ///< Around the headings and the sparks.
    Sparks m_sparks;
    bool m_isDark = false;
    bool m_isGlowing = false;

    SpriteCache m_sprites;
    QPixmap m_picture;
    QTransform m_toPicture;
    QColor m_surround;
    std::vector<CellState> m_paintedCells;
    /// The part of the backdrop that bricks can cover, and its place in the picture.
    QPixmap m_behindBricks;
    QPoint m_behindBricksAt;
};

} // namespace ratcade::breakout
