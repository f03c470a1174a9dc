#include "widgets/editor/history.h"

namespace ratcade::editor {
namespace {

/// Holds the edit while it is undone, and its inverse while it is done.
class EditCommand : public QUndoCommand
{
public:
    EditCommand(Draft &draft, Edit edit, History::Series series)
        : m_draft(draft)
        , m_edit(std::move(edit))
        , m_series(series)
    {
    }

    void redo() override { m_edit = m_draft.apply(m_edit); }
    void undo() override { m_edit = m_draft.apply(m_edit); }
    int id() const override { return static_cast<int>(m_series); }

    /// The older inverse already undoes both.
    bool mergeWith(const QUndoCommand *newer) override
    {
        if (static_cast<const EditCommand *>(newer)->m_edit.currentBefore != m_edit.currentBefore)
            return false;
        setObsolete(!m_draft.isChangedBy(m_edit));
        return true;
    }

private:
    Draft &m_draft;
    Edit m_edit;
    History::Series m_series;
};

} // namespace

History::History(Draft &draft, QObject *parent)
    : QUndoStack(parent)
    , m_draft(draft)
{
    connect(&draft, &Draft::opened, this, &QUndoStack::clear);
}

void History::record(const Edit &edit, Series series)
{
    if (m_draft.isChangedBy(edit) && m_draft.admit(edit))
        push(new EditCommand(m_draft, edit, series));
}

} // namespace ratcade::editor
