#include "widgets/editor/editor_symbols.h"

#include "model/breakout/arcade/part_motion.h"
#include "model/common/enum_table.h"
#include "widgets/art/sketch.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/art/part_painter.h"

namespace ratcade::editor {
namespace {

constexpr double SymbolOutline = 6;

/// \a picture in the middle of its box, as large as fits with the proportions of \a shape.
Picture keepingShape(const Picture &picture, QSizeF shape)
{
    return [picture, shape](QPainter &painter, const QRectF &box) {
        const QRectF design({}, shape);
        picture(painter, fitInto(design, box).mapRect(design));
    };
}

Picture pictureOfPart(const Part &part)
{
    if (part.kind != PartKind::Boss)
        return keepingShape(breakout::partPicture(part.kind), {1, 1});
    return keepingShape(breakout::bossPicture(part.boss),
                        sizeOf(part.boss).grownBy(QMarginsF() + breakout::BossOverhang));
}

} // namespace

Picture toolPicture(Tool tool)
{
    return EnumMap<Tool, Picture>{{Tool::Pen, paintPen},
                                  {Tool::Rectangle, paintRectangle},
                                  {Tool::Fill, paintBucket},
                                  {Tool::Pick, paintPipette},
                                  {Tool::Select, paintMarquee}}[tool];
}

Picture brushPicture(const Brush &brush)
{
    if (brush.brick)
        return breakout::brickPicture(*brush.brick);
    if (brush.part)
        return pictureOfPart(*brush.part);
    return brush.drop ? breakout::dropPicture(*brush.drop) : paintEraser;
}

void paintMarquee(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    const QPainterPath frame = roundedBox({-40, -34, 80, 68}, 0);
    QPen dashes(QColor(OutlineColour), SymbolOutline + 1, Qt::CustomDashLine, Qt::FlatCap, Qt::MiterJoin);
    dashes.setDashPattern({2.2, 1.3});
    painter.fillPath(frame, QColor(hue::Cream));
    painter.strokePath(frame, dashes);
}

void paintWholeMarquee(QPainter &painter, const QRectF &box)
{
    paintMarquee(painter, box);
    const PainterScope scope(painter, SymbolBox, box);
    for (const QPointF corner : {QPointF(-29, -23), QPointF(3, -23), QPointF(-29, 3), QPointF(3, 3)})
        painter.fillPath(roundedBox({corner, QSizeF(26, 20)}, 4), QColor(hue::Blue));
}

void paintScissors(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    for (const double side : {-1.0, 1.0}) {
        paintOutlined(painter, polygon({{side * 26, -46}, {side * 8, 2}, {side * -12, 20}, {side * -12, 0}}),
                      QColor(hue::Steel), SymbolOutline);
        paintOutlined(painter, oval({side * -22, 28}, 17, 17), QColor(hue::Rose), SymbolOutline);
        painter.fillPath(oval({side * -22, 28}, 6, 6), QColor(OutlineColour));
    }
}

void paintClipboard(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintOutlined(painter, roundedBox({-35, -36, 70, 82}, 8), QColor(hue::Sand), SymbolOutline);
    paintOutlined(painter, roundedBox({-20, -14, 40, 46}, 2), QColor(hue::White), SymbolOutline);
    paintOutlined(painter, roundedBox({-17, -46, 34, 20}, 6), QColor(hue::Steel), SymbolOutline);
}

Picture flipPicture(Qt::Orientation orientation)
{
    return [orientation](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox, box);
        if (orientation == Qt::Vertical)
            painter.rotate(90);
        const QPainterPath arrow = polygon({{-46, 0},
                                            {-16, -29},
                                            {-16, -11},
                                            {16, -11},
                                            {16, -29},
                                            {46, 0},
                                            {16, 29},
                                            {16, 11},
                                            {-16, 11},
                                            {-16, 29}});
        paintOutlined(painter, arrow, QColor(hue::Lime), SymbolOutline);
    };
}

} // namespace ratcade::editor
