#pragma once

#include "widgets/controls/view.h"

class QButtonGroup;

namespace ratcade::editor {

class History;
class Toolbox;

/// The bricks, the drops and the level's settings, one at a time.
class SidePanel : public View
{
    Q_OBJECT

public:
    SidePanel(History &history, Toolbox &toolbox);

signals:
    void shrinkingStopped();

protected:
    void refresh() final;

private:
    enum Page { BricksPage, DropsPage, SettingsPage };

    QButtonGroup *m_tabs;
};

} // namespace ratcade::editor
