#include "model/editor/toolbox.h"

#include <algorithm>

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
    case Tool::Select:
        break;
    }
    return Shape::Freehand;
}

} // namespace

Brush Toolbox::eraser() const
{
    return m_brush.layer == Brush::Layer::Parts ? Brush{.layer = Brush::Layer::Parts} : Brush::eraser();
}

void Toolbox::setTool(Tool tool)
{
    m_tool = tool;
    if (tool != Tool::Pick && tool != Tool::Select)
        m_drawingTool = tool;
    emit changed();
}

void Toolbox::setBrush(const Brush &brush)
{
    m_brush = brush;
    if (brush.brick)
        m_movingBrick = canMove(*brush.brick) ? *brush.brick : PlainBrick;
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

void Toolbox::pick(const Level &level, Cell cell)
{
    const Slot slot = level.at(cell.row, cell.column);
    const auto part =
        std::find_if(level.parts.crbegin(), level.parts.crend(),
                     [end = pointOf(cell)](const Part &other) { return other.from == end || other.to == end; });
    if (part == level.parts.crend() || (slot != Slot{} && m_brush.layer != Brush::Layer::Parts)) {
        pick(slot);
        return;
    }
    if (breakout::PartKinds[part->kind].isOfBricks)
        m_movingBrick = part->brick;
    setBrush(part->kind == PartKind::Boss ? Brush::of(part->boss) : Brush::of(part->kind));
}

Stroke Toolbox::beginStroke(const Level &level, Brush brush, Cell start) const
{
    if (brush.part && breakout::PartKinds[brush.part->kind].isOfBricks)
        brush.part->brick = m_movingBrick;
    return {level, brush, shapeOf(m_drawingTool), m_symmetry, start};
}

} // namespace ratcade::editor
