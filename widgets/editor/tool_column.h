#pragma once

#include "widgets/controls/view.h"

class QButtonGroup;
class QPushButton;

namespace ratcade::editor {

class Toolbox;

/// A button for each tool, and the mirror.
class ToolColumn : public View
{
    Q_OBJECT

public:
    explicit ToolColumn(Toolbox &toolbox);

protected:
    void refresh() final;

private:
    const Toolbox &m_toolbox;
    QButtonGroup *m_tools;
    QPushButton *m_mirror;
};

} // namespace ratcade::editor
