#pragma once

#include "model/editor/stroke.h"

#include <QObject>

namespace ratcade::editor {

enum class Tool { Pen, Rectangle, Fill, Pick };

/// What the next stroke will draw with.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Tool tool() const { return m_tool; }
    const Brush &brush() const { return m_brush; }
    Symmetry symmetry() const { return m_symmetry; }

    void setTool(Tool tool);
    /// If the tool is Tool::Pick, it also goes back to the last tool that draws.
    void setBrush(const Brush &brush);
    void setSymmetry(Symmetry symmetry);
    /// Makes what lies in \a slot the brush. An empty slot changes nothing.
    void pick(Slot slot);

    /// In the shape of the last tool that draws.
    Stroke beginStroke(const Level &level, const Brush &brush, Cell start) const;

signals:
    void changed();

private:
    Tool m_tool = Tool::Pen;
    Tool m_drawingTool = Tool::Pen;
    Brush m_brush = Brush::of(Brick::Red);
    Symmetry m_symmetry = Symmetry::None;
};

} // namespace ratcade::editor
