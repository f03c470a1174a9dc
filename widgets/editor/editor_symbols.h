#pragma once

#include "model/editor/toolbox.h"
#include "widgets/common/painting.h"

/// The pictures on the editor's buttons.
namespace ratcade::editor {

Picture toolPicture(Tool tool);
Picture brushPicture(const Brush &brush);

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

} // namespace ratcade::editor
