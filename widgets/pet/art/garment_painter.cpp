#include "widgets/pet/art/garment_painter.h"

#include "widgets/pet/art/garment_hats.h"
#include "widgets/pet/art/garment_neckwear.h"

namespace ratcade::pet {

Picture garmentPicture(Garment garment)
{
    return [garment](QPainter &painter, const QRectF &box) {
        if (Garments[garment].place == WornOn::Head) {
            const PainterScope scope(painter, headwearExtent(garment), box);
            paintHeadwear(Sketch(painter), garment, 0);
        } else {
            const Neckline neckline = Neckline::empty();
            const PainterScope scope(painter, neckwearExtent(garment, neckline), box);
            paintNeckwear(Sketch(painter), garment, neckline);
        }
    };
}

} // namespace ratcade::pet
