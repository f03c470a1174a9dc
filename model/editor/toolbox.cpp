#include "model/editor/toolbox.h"

namespace ratcade::editor {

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
    constexpr std::array ShapeOfTool{Shape::Freehand, Shape::Rectangle, Shape::Fill};
    return {level, brush, ShapeOfTool[static_cast<std::size_t>(m_drawingTool)], m_symmetry, start};
}

} // namespace ratcade::editor
