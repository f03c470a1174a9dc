#include "widgets/editor/tool_column.h"

#include "widgets/controls/controls.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>

namespace ratcade::editor {

ToolColumn::ToolColumn(Toolbox &toolbox)
    : m_toolbox(toolbox)
    , m_tools(new QButtonGroup(this))
    , m_mirror(makeIconButton("mirror", paintMirror))
{
    QBoxLayout *buttons = column({}, 2);
    for (const auto &[tool, name] : {std::pair(Tool::Pen, "penTool"), std::pair(Tool::Rectangle, "rectangleTool"),
                                     std::pair(Tool::Fill, "fillTool"), std::pair(Tool::Pick, "pickTool"),
                                     std::pair(Tool::Select, "selectTool")}) {
        QPushButton *button = makeIconButton(name, toolPicture(tool));
        button->setCheckable(true);
        m_tools->addButton(button, static_cast<int>(tool));
        buttons->addWidget(button);
    }
    m_mirror->setCheckable(true);
    setLayout(column({Stretch(), buttons, m_mirror, Stretch()}));

    connect(m_tools, &QButtonGroup::idToggled, this, [&toolbox](int tool, bool isChecked) {
        if (isChecked)
            toolbox.setTool(static_cast<Tool>(tool));
    });
    connect(m_mirror, &QPushButton::toggled, this,
            [&toolbox](bool isOn) { toolbox.setSymmetry(isOn ? Symmetry::LeftRight : Symmetry::None); });
    connect(&toolbox, &Toolbox::changed, this, &ToolColumn::refresh);
    refresh();
}

void ToolColumn::refresh()
{
    for (QAbstractButton *button : m_tools->buttons()) {
        const EditorWords::Entry words = EditorWords::of(static_cast<Tool>(m_tools->id(button)));
        describe(button, words.name, words.meaning);
    }
    m_tools->button(static_cast<int>(m_toolbox.tool()))->setChecked(true);
    describe(m_mirror, tr("Mirror"), tr("Draws on the left and the right at once."));
}

} // namespace ratcade::editor
