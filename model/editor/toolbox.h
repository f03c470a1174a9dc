#pragma once

#include "model/editor/stroke.h"

#include <QObject>

namespace ratcade::editor {

enum class Tool { Pen, Rectangle, Fill, Pick, Select };

/// What the next stroke will draw with.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Tool tool() const { return m_tool; }
    const Brush &brush() const { return m_brush; }
    Symmetry symmetry() const { return m_symmetry; }
    /// What shuttles and rings are made of: the brick chosen last if it can move, or else a plain one.
    Brick movingBrick() const { return m_movingBrick; }
    /// While a part is in hand, it leaves the bricks alone.
    Brush eraser() const;

    void setTool(Tool tool);
    /// If the tool is Tool::Pick or Tool::Select, it also goes back to the last tool that draws.
    void setBrush(const Brush &brush);
    void setSymmetry(Symmetry symmetry);
    /// Makes what lies in \a slot the brush. An empty slot changes nothing.
    void pick(Slot slot);
    /// The same, or a part that ends in \a cell if a part is in hand or the slot is empty.
    void pick(const Level &level, Cell cell);

    /// In the shape of the last tool that draws.
    Stroke beginStroke(const Level &level, Brush brush, Cell start) const;

signals:
    void changed();

private:
    static constexpr Brick PlainBrick = Brick::Red;

    Tool m_tool = Tool::Pen;
    Tool m_drawingTool = Tool::Pen;
    Brush m_brush = Brush::of(PlainBrick);
    Brick m_movingBrick = PlainBrick;
    Symmetry m_symmetry = Symmetry::None;
};

} // namespace ratcade::editor
