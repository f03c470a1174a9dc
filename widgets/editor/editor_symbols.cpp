#include "widgets/editor/editor_symbols.h"

#include "model/common/enum_table.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"

namespace ratcade::editor {

Picture toolPicture(Tool tool)
{
    return EnumMap<Tool, Picture>{{Tool::Pen, paintPen},
                                  {Tool::Rectangle, paintRectangle},
                                  {Tool::Fill, paintBucket},
                                  {Tool::Pick, paintPipette}}[tool];
}

Picture brushPicture(const Brush &brush)
{
    if (brush.brick)
        return breakout::brickPicture(*brush.brick);
    return brush.drop ? breakout::dropPicture(*brush.drop) : paintEraser;
}

} // namespace ratcade::editor
