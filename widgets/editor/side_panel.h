#pragma once

#include "widgets/controls/view.h"

class QButtonGroup;
class QStackedWidget;

namespace ratcade::editor {

class History;
class Selection;
class Toolbox;

/// The bricks, the drops, the parts and the level's settings, one at a time. While the tool selects, it shows what can
/// be done with a selection instead.
class SidePanel : public View
{
    Q_OBJECT

public:
    SidePanel(History &history, Toolbox &toolbox, Selection &selection);

signals:
    void shrinkingStopped();

protected:
    void refresh() final;

private:
    /// The palettes are in the order of Brush::Layer.
    enum Page { BricksPage, DropsPage, PartsPage, SettingsPage, SelectionPage };

    void follow(const Toolbox &toolbox);

    QButtonGroup *m_tabs;
    QStackedWidget *m_pages;
};

} // namespace ratcade::editor
