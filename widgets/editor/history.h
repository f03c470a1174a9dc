#pragma once

#include "model/editor/draft.h"

#include <QUndoStack>

namespace ratcade::editor {

/// The way by which every edit reaches the draft, so that it can be undone. It begins afresh with each pack.
class History : public QUndoStack
{
    Q_OBJECT

public:
    /// Edits of one series that follow each other on one level, such as the letters of a title, are one step.
    enum class Series { None = -1, PackTitle, LevelTitle, Author, Columns, Rows, Scatter, Par };

    explicit History(Draft &draft, QObject *parent = nullptr);

    Draft &draft() const { return m_draft; }
    /// Applies \a edit, unless it would change nothing or the draft does not admit it.
    void record(const Edit &edit, Series series = Series::None);

private:
    Draft &m_draft;
};

} // namespace ratcade::editor
