#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
} // namespace ratcade

namespace ratcade::editor {

class Selection;

/// A button for each thing that can be done with the selection.
class SelectionPanel : public View
{
    Q_OBJECT

public:
    explicit SelectionPanel(Selection &selection);

protected:
    void refresh() final;

private:
    const Selection &m_selection;
    QPushButton *m_selectAll;
    QPushButton *m_mirrorLeftRight;
    QPushButton *m_mirrorTopBottom;
    QPushButton *m_cut;
    QPushButton *m_copy;
    QPushButton *m_paste;
    QPushButton *m_erase;
    Label *m_size;
};

/// Gives the same actions their keys, which work wherever the focus is for as long as \a owner is on show.
void addShortcuts(Selection &selection, QWidget &owner);

} // namespace ratcade::editor
