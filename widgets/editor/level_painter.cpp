#include "widgets/editor/level_painter.h"

#include "model/breakout/arcade/brick_field.h"
#include "model/editor/areas.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/part_figures.h"

#include <QtMath>

namespace ratcade::editor {

using namespace breakout;

namespace {

constexpr double ShownHeight = 500;
constexpr QRectF ShownField(0, 0, FieldWidth, ShownHeight);
constexpr double LooseDropOpacity = 0.55;

enum class EditorSprite { Ground, Brick, Drop, Warning };

QSizeF cellSizeOf(const Level &level)
{
    // In play there is one row more, for bricks to grow into.
    return {FieldWidth / level.columns, BrickField::rowHeightFor(level.rows() + 1, level.columns)};
}

void paintSlot(PixelPainter &pixels, const QRectF &box, Slot slot)
{
    if (const auto brick = slot.brick) {
        pixels.tile({EditorSprite::Brick, *brick}, box, [brick](QPainter &art, const QRectF &area) {
            paintArcadeBrick(art, area, *brick, infoOf(*brick).hits);
        });
    }
    if (slot.drop) {
        // At the brick's end, where it leaves the brick's own marks in sight.
        const double size = std::min(box.height(), box.width() / 2);
        pixels.stamp({EditorSprite::Drop, *slot.drop}, {box.right() - size, box.top(), size, size},
                     dropPicture(*slot.drop));
    }
}

QPainterPath wayOf(const Part &part, QSizeF cellSize)
{
    const QPointF from = centreOf(part.from, cellSize);
    const QRectF first = piecesOf(part, 0, cellSize).constFirst().box;
    if (part.kind == PartKind::Wind)
        return roundedBox(first, 0);
    if (part.kind == PartKind::Ring) {
        const double radius = QLineF(from, first.center()).length(); // the walls may make it smaller than asked
        return oval(from, radius, radius);
    }
    QPainterPath line(from);
    line.lineTo(centreOf(part.to, cellSize));
    return line;
}

} // namespace

QRectF LevelPainter::extent()
{
    return ShownField.marginsAdded(QMarginsF() + FrameWidth);
}

QRectF LevelPainter::boxOf(const Level &level, Cell cell)
{
    const QSizeF size = cellSizeOf(level);
    return {QPointF(cell.column * size.width(), cell.row * size.height()), size};
}

Cell LevelPainter::cellAt(const Level &level, QPointF point)
{
    const QSizeF size = cellSizeOf(level);
    return {qFloor(point.y() / size.height()), qFloor(point.x() / size.width())};
}

void LevelPainter::paintGround(QPainter &painter, const Level &level, Backdrop backdrop)
{
    if (std::exchange(m_backdrop, backdrop) != backdrop)
        m_sprites.clear();
    m_sprites.draw(painter, EditorSprite::Ground, extent(), [backdrop](QPainter &ground) {
        ground.fillPath(roundedBox(extent(), 2 * FrameWidth), QColor(FrameColour));
        ground.setClipRect(ShownField);
        paintBackdrop(ground, backdrop);
    });

    const PainterScope scope(painter);
    const QRectF corner = boxOf(level, {level.rows(), level.columns});
    painter.fillRect(QRectF(0, corner.top(), FieldWidth, ShownHeight - corner.top()), withAlpha(FieldShade, 0.6));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(withAlpha(FieldInk, 0.13), 0));
    for (int row = 1; row <= level.rows(); ++row)
        painter.drawLine(QLineF(0, row * corner.height(), FieldWidth, row * corner.height()));
    for (int column = 1; column < level.columns; ++column)
        painter.drawLine(QLineF(column * corner.width(), 0, column * corner.width(), corner.top()));
}

void LevelPainter::paintCells(QPainter &painter, const Level &level)
{
    PixelPainter pixels(painter, m_sprites);
    for (int row = 0; row < level.rows(); ++row) {
        for (int column = 0; column < level.columns; ++column) {
            const Slot slot = level.at(row, column);
            painter.setOpacity(slot.brick ? 1 : LooseDropOpacity);
            paintSlot(pixels, boxOf(level, {row, column}), slot);
        }
    }
    painter.setOpacity(1);
    for (const Cell cell : sealedBricks(level)) {
        const QRectF box = boxOf(level, cell);
        const double size = std::min(box.height(), box.width() / 2) * 0.8;
        pixels.stamp(EditorSprite::Warning, {box.left(), box.top(), size, size}, paintWarningSign);
    }
}

void LevelPainter::paintParts(QPainter &painter, const Level &level, double seconds)
{
    constexpr double EndRadius = 5;
    const QSizeF cellSize = cellSizeOf(level);
    const PainterScope scope(painter);
    painter.setClipRect(ShownField);
    for (const Part &part : level.parts)
        painter.strokePath(wayOf(part, cellSize), QPen(withAlpha(FieldInk, 0.45), 2, Qt::DashLine));
    breakout::paintParts(painter, level, seconds);
    for (const Part &part : level.parts) {
        for (const QPoint end : {part.from, part.to})
            paintOutlined(painter, oval(centreOf(end, cellSize), EndRadius, EndRadius), withAlpha(FieldInk, 0.7), 1.5);
    }
}

void LevelPainter::paintSelection(QPainter &painter, const Level &level, const QRect &area)
{
    const QPainterPath frame =
        roundedBox(boxOf(level, cellOf(area.topLeft())) | boxOf(level, cellOf(area.bottomRight())), 0);
    painter.fillPath(frame, withAlpha(Gold, 0.18));
    painter.strokePath(frame, QPen(QColor(FieldShade), 5));
    painter.strokePath(frame, QPen(QColor(Gold), 3, Qt::DashLine));
}

} // namespace ratcade::editor
