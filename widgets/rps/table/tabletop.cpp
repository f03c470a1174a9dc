#include "widgets/rps/table/tabletop.h"

#include "widgets/art/sketch.h"

namespace ratcade::rps {

Picture seatedFigureOf(Character character, Pose pose, std::optional<Throw> sign)
{
    return [figure = figureOf(character, pose, sign)](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SeatedBox, box);
        figure(painter, FigureBox);
        const Sketch sketch(painter);
        sketch.box({FigureBox.left() - 2, -1, FigureBox.width() + 4, 15}, 6, hue::Sand);
        sketch.line({{-92, 6}, {-30, 6}}, 2, hue::Wood);
        sketch.line({{20, 8}, {64, 8}}, 2, hue::Wood);
    };
}

} // namespace ratcade::rps
