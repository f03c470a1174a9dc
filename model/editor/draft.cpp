#include "model/editor/draft.h"

#include "model/levels/pack_writer.h"

#include <algorithm>

namespace ratcade::editor {

using namespace breakout;

namespace {

Pack edited(const Pack &pack, const Edit &edit)
{
    return {.title = edit.title,
            .levels = pack.levels.first(edit.first) + edit.levels + pack.levels.sliced(edit.first + edit.count)};
}

} // namespace

Draft::Draft(QObject *parent)
    : QObject(parent)
{
    open({});
}

void Draft::open(const Pack &pack, int current)
{
    m_pack = {.title = tidyTitle(pack.title), .levels = pack.levels};
    if (m_pack.levels.isEmpty())
        m_pack.levels.append(Level().resized(DefaultGrid));
    m_current = std::clamp(current, 0, levelCount() - 1);
    emit opened();
    emit changed();
    emit shown();
}

void Draft::select(int index)
{
    index = std::clamp(index, 0, levelCount() - 1);
    if (std::exchange(m_current, index) != index)
        emit shown();
}

Edit Draft::renamePack(const QString &title) const
{
    Edit edit = splice(0, 0, {}, m_current);
    edit.title = tidyTitle(title);
    return edit;
}

Edit Draft::replaceLevel(Level level) const
{
    level.title = tidyTitle(level.title);
    level.author = tidyTitle(level.author);
    return splice(m_current, 1, {level}, m_current);
}

Edit Draft::resizeLevel(QSize size) const
{
    return replaceLevel(level().resized(size.expandedTo(level().usedSize())));
}

Edit Draft::addLevel() const
{
    return insertAfterCurrent(emptyLevel());
}

Edit Draft::duplicateLevel(const QString &title) const
{
    Level copy = shifted(m_current, m_current + 1, 1).constFirst();
    copy.title = tidyTitle(title);
    return insertAfterCurrent(copy);
}

Edit Draft::moveLevelTo(int index) const
{
    const int target = std::clamp(index, 0, levelCount() - 1);
    const QList<Level> moved = shifted(m_current, m_current + 1, target - m_current);
    const QList<Level> levels =
        target < m_current ? moved + shifted(target, m_current, 1) : shifted(m_current + 1, target + 1, -1) + moved;
    return splice(std::min(target, m_current), static_cast<int>(levels.size()), levels, target);
}

Edit Draft::deleteLevel() const
{
    if (levelCount() == 1) {
        Level emptied = emptyLevel();
        emptied.backdrop = level().backdrop;
        return replaceLevel(emptied);
    }
    return splice(m_current, levelCount() - m_current, shifted(m_current + 1, levelCount(), -1),
                  std::min(m_current, levelCount() - 2));
}

bool Draft::isChangedBy(const Edit &edit) const
{
    return edit.title != m_pack.title || edit.currentAfter != m_current ||
           edit.levels != m_pack.levels.sliced(edit.first, edit.count);
}

bool Draft::admit(const Edit &edit)
{
    if (edit.levels.size() < edit.count)
        return true;
    const qsizetype size = writePack(edited(m_pack, edit)).size();
    if (size <= Pack::MaxFileSize || size <= writePack(m_pack).size())
        return true;
    emit shown();
    emit refused();
    return false;
}

Edit Draft::apply(const Edit &edit)
{
    Edit inverse{.title = m_pack.title,
                 .first = edit.first,
                 .count = static_cast<int>(edit.levels.size()),
                 .levels = m_pack.levels.sliced(edit.first, edit.count),
                 .currentBefore = edit.currentAfter,
                 .currentAfter = edit.currentBefore};
    m_pack = edited(m_pack, edit);
    m_current = edit.currentAfter;
    emit changed();
    emit shown();
    return inverse;
}

Edit Draft::splice(int first, int count, const QList<Level> &levels, int currentAfter) const
{
    return {m_pack.title, first, count, levels, m_current, currentAfter};
}

/// The levels from \a first up to \a end, for places that lie \a shift further on. One whose backdrop comes from its
/// place now names it.
QList<Level> Draft::shifted(int first, int end, int shift) const
{
    QList<Level> levels = m_pack.levels.sliced(first, end - first);
    for (int index = first; index < end; ++index) {
        if (usualBackdropAt(index + shift) != usualBackdropAt(index))
            levels[index - first].backdrop = m_pack.backdropOf(index);
    }
    return levels;
}

Edit Draft::insertAfterCurrent(const Level &level) const
{
    if (isFull())
        return splice(0, 0, {}, m_current);
    const int next = m_current + 1;
    return splice(next, levelCount() - next, QList{level} + shifted(next, levelCount(), 1), next);
}

/// By the same author as the current level, and of its size.
Level Draft::emptyLevel() const
{
    return Level{.author = level().author}.resized(level().size());
}

} // namespace ratcade::editor
