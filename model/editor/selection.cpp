#include "model/editor/selection.h"

#include "model/editor/areas.h"

#include <algorithm>

namespace ratcade::editor {

Selection::Selection(const Draft &draft, Toolbox &toolbox, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
    , m_toolbox(toolbox)
{
    connect(&draft, &Draft::opened, this, &Selection::clear);
    connect(&draft, &Draft::shown, this, &Selection::followDraft);
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (m_toolbox.tool() != Tool::Select)
            clear();
    });
}

void Selection::select(Cell corner, Cell opposite)
{
    m_drag.reset();
    show(selected(corner, opposite));
}

void Selection::selectAll()
{
    select({0, 0}, {Level::MaxRows, Level::MaxColumns});
}

void Selection::extend(Cell from, Cell to)
{
    const QRect old = area();
    const bool isCorner = !isEmpty() && (from.row == old.top() || from.row == old.bottom()) &&
                          (from.column == old.left() || from.column == old.right());
    select(isCorner ? cellOf(old.topLeft() + old.bottomRight() - pointOf(from)) : from, to);
}

void Selection::clear()
{
    m_drag.reset();
    show(unselected());
}

void Selection::beginDrag(Cell cell)
{
    cancelDrag();
    cell = nearestCell(m_state.level, cell);
    m_drag = Drag{m_state, cell};
    dragTo(cell);
}

void Selection::dragTo(Cell cell)
{
    if (!m_drag)
        return;
    m_drag->hasMoved = m_drag->hasMoved || cell != m_drag->start;
    if (m_drag->before.area.contains(pointOf(m_drag->start)))
        show(moved(m_drag->before, pointOf(cell) - pointOf(m_drag->start)));
    else
        show(selected(m_drag->start, cell));
}

void Selection::endDrag()
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->hasMoved)
        commit(m_state);
    else if (drag)
        select(drag->start, drag->start);
}

void Selection::cancelDrag()
{
    if (const auto drag = std::exchange(m_drag, std::nullopt))
        show(drag->before);
}

void Selection::copy()
{
    cancelDrag();
    if (isEmpty())
        return;
    m_copy = Copy{m_state.clip, area().topLeft()};
    emit changed();
}

void Selection::cut()
{
    copy();
    erase();
}

void Selection::paste()
{
    cancelDrag();
    if (!m_copy)
        return;
    const Level &level = m_draft.level();
    // Empty cells at its right and its bottom need no room.
    const QSize size = m_copy->clip.size().boundedTo(level.size());
    if (size.expandedTo(m_copy->clip.usedSize()) != size)
        emit refused(Refusal::LargerThanGrid);
    else if (const auto refusal = refusalOf(level, m_copy->clip.parts))
        emit refused(*refusal);
    else
        commit(placed(level, m_copy->clip.resized(size), isEmpty() ? m_copy->corner : area().topLeft()));
}

void Selection::erase()
{
    cancelDrag();
    if (!isEmpty())
        commit({.level = m_state.ground});
}

void Selection::moveBy(QPoint offset)
{
    cancelDrag();
    if (!isEmpty())
        commit(moved(m_state, offset));
}

void Selection::mirror(Qt::Orientation orientation)
{
    cancelDrag();
    if (isEmpty())
        commit({.level = mirrored(m_draft.level(), orientation)});
    else
        commit(placed(m_state.ground, mirrored(m_state.clip, orientation), area().topLeft()));
}

Selection::State Selection::placed(const Level &ground, const Level &clip, QPoint corner)
{
    const QSize room = ground.size() - clip.size();
    corner = {std::clamp(corner.x(), 0, room.width()), std::clamp(corner.y(), 0, room.height())};
    return {withClip(ground, clip, corner), {corner, clip.size()}, clip, ground};
}

Selection::State Selection::moved(const State &state, QPoint offset)
{
    // Laying the clip down again would reorder the parts, and so make an edit of a move that went nowhere.
    const State result = placed(state.ground, state.clip, state.area.topLeft() + offset);
    return result.area == state.area ? state : result;
}

Selection::State Selection::selected(Cell corner, Cell opposite) const
{
    const Level &level = m_draft.level();
    const QRect cells = QRect::span(pointOf(nearestCell(level, corner)), pointOf(nearestCell(level, opposite)));
    return {level, cells, clipOf(level, cells), withoutClip(level, cells)};
}

void Selection::show(const State &state)
{
    m_state = state;
    if (!isEmpty() && m_toolbox.tool() != Tool::Select)
        m_toolbox.setTool(Tool::Select);
    emit changed();
}

void Selection::commit(const State &state)
{
    // A copy, since the draft may refuse it, and then the state is cleared while the signal is on its way.
    const Level level = state.level;
    show(state);
    if (level != m_draft.level())
        emit edited(level);
}

void Selection::followDraft()
{
    if (std::exchange(m_levelIndex, m_draft.current()) != m_draft.current() || m_draft.level() != m_state.level)
        clear();
}

} // namespace ratcade::editor
