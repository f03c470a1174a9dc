#include "widgets/pet/album/photo_picture.h"

#include "model/pet/life/photo_scene.h"
#include "widgets/pet/scene/cage_scene.h"

namespace ratcade::pet {

QImage developPhoto(const Photo &photo, int width)
{
    QImage image(std::max(width, 2), std::max(width * PhotoShape.height() / PhotoShape.width(), 1),
                 QImage::Format_RGB32);
    const CageSimulation simulation = simulationOf(photo);
    const QTransform toImage = fitInto(simulation.habitat().bounds(), image.rect());
    const QRectF view = toImage.inverted().mapRect(QRectF(image.rect()));
    QPainter painter(&image);
    painter.setTransform(toImage);
    CageScene(simulation).paint(painter, view, view.toAlignedRect(), false);
    return image;
}

Picture photoPicture(const Photo &photo)
{
    return [photo](QPainter &painter, const QRectF &box) {
        const QRectF print = fitInto({{}, PhotoShape}, box).mapRect(QRectF({}, PhotoShape));
        const QTransform toPixels = painter.deviceTransform();
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(print,
                          developPhoto(photo, qRound(print.width() * std::hypot(toPixels.m11(), toPixels.m12()))));
    };
}

} // namespace ratcade::pet
