#pragma once

#include "model/editor/clips.h"
#include "model/editor/draft.h"
#include "model/editor/toolbox.h"

namespace ratcade::editor {

/// A rectangle of the level on show, what can be done with it, and the clipboard.
///
/// What has been pasted or moved floats: until something else is selected, moving it on uncovers what it hid.
/// To select takes up Tool::Select. Another tool, another level or any other edit ends the selection.
class Selection : public QObject
{
    Q_OBJECT

public:
    Selection(const Draft &draft, Toolbox &toolbox, QObject *parent = nullptr);

    /// In columns and rows.
    QRect area() const { return m_state.area; }
    bool isEmpty() const { return m_state.area.isEmpty(); }
    bool canPaste() const { return m_copy.has_value(); }
    bool isDragging() const { return m_drag.has_value(); }
    /// The level as it is if a drag ends here.
    const Level &result() const { return m_state.level; }

    /// Here and below, a cell outside the grid counts as the nearest one inside.
    void select(Cell corner, Cell opposite);
    void selectAll();
    /// Takes the corner at \a from to \a to. If no corner is there, it selects from the one to the other.
    void extend(Cell from, Cell to);
    void clear();

    /// A drag that begins inside the area moves it. Any other selects, and so does a click.
    void beginDrag(Cell cell);
    void dragTo(Cell cell);
    void endDrag();
    void cancelDrag();

    void copy();
    void cut();
    /// At the area's corner, or else where the copy was taken, but always within the grid.
    void paste();
    void erase();
    /// It stops at the edges of the grid.
    void moveBy(QPoint offset);
    /// The whole level if nothing is selected.
    void mirror(Qt::Orientation orientation);

signals:
    void changed();
    /// The current level should become \a level, in one step.
    void edited(const ratcade::breakout::Level &level);
    void refused(ratcade::editor::Refusal refusal);

private:
    struct State
    {
        Level level;
        QRect area;
        Level clip;   ///< What is selected.
        Level ground; ///< The level without it.
    };
    struct Drag
    {
        State before;
        Cell start;
        bool hasMoved = false;
    };
    struct Copy
    {
        Level clip;
        QPoint corner;
    };

    /// With \a clip on \a ground, as near to \a corner as the grid allows.
    static State placed(const Level &ground, const Level &clip, QPoint corner);
    static State moved(const State &state, QPoint offset);
    State selected(Cell corner, Cell opposite) const;
    State unselected() const { return {.level = m_draft.level()}; }
    void show(const State &state);
    void commit(const State &state);
    void followDraft();

    const Draft &m_draft;
    Toolbox &m_toolbox;
    int m_levelIndex = m_draft.current();
    State m_state = unselected();
    std::optional<Drag> m_drag;
    std::optional<Copy> m_copy;
};

} // namespace ratcade::editor
