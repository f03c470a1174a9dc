#include "widgets/pet/pictures/vignette.h"

#include "widgets/pet/art/rat_painter.h"

namespace ratcade::pet {

void paintFigure(const Sketch &sketch, QPointF feet, double size, const RatLook &look, const RatPose &pose)
{
    sketch.placed(feet, 0, size * std::lerp(look.size(), 1, 0.5), [&] {
        paintRatShadow(sketch.painter(), pose);
        paintRat(sketch.painter(), pose, look);
    });
}

Picture vignette(std::function<void(const Sketch &)> draw)
{
    return [draw = std::move(draw)](QPainter &painter, const QRectF &box) {
        constexpr double Radius = 22;
        constexpr double Border = 5; // it hides the edge of the clip, which is not smooth
        const PainterScope scope(painter, VignetteBox.marginsAdded(QMarginsF() + Border), box);
        const QPainterPath frame = roundedBox(VignetteBox, Radius);
        {
            const PainterScope clipped(painter);
            painter.setClipPath(frame, Qt::IntersectClip);
            draw(Sketch(painter));
        }
        painter.strokePath(frame, roundPen(QColor(OutlineColour), Border));
    };
}

} // namespace ratcade::pet
