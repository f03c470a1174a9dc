#include "model/editor/toolbox.h"

namespace ratcade::editor {
namespace {

Shape shapeOf(Tool tool)
{
    switch (tool) {
    case Tool::Rectangle:
        return Shape::Rectangle;
    case Tool::Fill:
        return Shape::Fill;
    case Tool::Pen:
    case Tool::Pick:
        break;
    }
    return Shape::Freehand;
}

} // namespace

void Toolbox::setTool(Tool tool)
{
    m_tool = tool;
    if (tool != Tool::Pick)
        m_drawingTool = tool;
    emit changed();
}

void Toolbox::setBrush(const Brush &brush)
{
    m_brush = brush;
    setTool(m_drawingTool);
}

void Toolbox::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    emit changed();
}

void Toolbox::pick(Slot slot)
{
    if (const auto picked = Brush::pickedFrom(slot, m_brush.layer))
        setBrush(*picked);
}

Stroke Toolbox::beginStroke(const Level &level, const Brush &brush, Cell start) const
{
    return {level, brush, shapeOf(m_drawingTool), m_symmetry, start};
}

} // namespace ratcade::editor
