#pragma once

#include "model/editor/toolbox.h"
#include "widgets/art/tool_symbols.h"

/// The pictures of the editor's tools and brushes.
namespace ratcade::editor {

Picture toolPicture(Tool tool);
Picture brushPicture(const Brush &brush);

void paintMarquee(QPainter &painter, const QRectF &box);
void paintWholeMarquee(QPainter &painter, const QRectF &box);
void paintScissors(QPainter &painter, const QRectF &box);
void paintClipboard(QPainter &painter, const QRectF &box);
/// An arrow with two heads, along \a orientation.
Picture flipPicture(Qt::Orientation orientation);

} // namespace ratcade::editor
