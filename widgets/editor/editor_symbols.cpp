#include "widgets/editor/editor_symbols.h"

#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"

namespace ratcade::editor {

Picture toolPicture(Tool tool)
{
    return std::array{paintPen, paintRectangle, paintBucket, paintPipette}[static_cast<std::size_t>(tool)];
}

Picture brushPicture(const Brush &brush)
{
    if (brush.brick)
        return breakout::brickPicture(*brush.brick);
    return brush.drop ? breakout::dropPicture(*brush.drop) : paintEraser;
}

} // namespace ratcade::editor
