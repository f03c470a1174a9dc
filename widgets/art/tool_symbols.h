#pragma once

#include "widgets/art/painting.h"

/// The pictures on tool buttons. Each function that paints is a Picture.
namespace ratcade {

void paintPen(QPainter &painter, const QRectF &box);
void paintRectangle(QPainter &painter, const QRectF &box);
void paintBucket(QPainter &painter, const QRectF &box);
void paintPipette(QPainter &painter, const QRectF &box);
void paintEraser(QPainter &painter, const QRectF &box);
void paintMirror(QPainter &painter, const QRectF &box);
void paintPlus(QPainter &painter, const QRectF &box);
void paintTwins(QPainter &painter, const QRectF &box);
void paintBin(QPainter &painter, const QRectF &box);
void paintLabelTag(QPainter &painter, const QRectF &box);
void paintPlayTriangle(QPainter &painter, const QRectF &box);
void paintRobot(QPainter &painter, const QRectF &box);

/// These follow the direction of reading.
enum class Heading { Back, Onward };
Picture arrowPicture(Heading heading);
Picture turningArrowPicture(Heading heading);

} // namespace ratcade
