#pragma once

#include "widgets/controls/view.h"
#include "widgets/editor/history.h"

class QLineEdit;
class QSpinBox;

namespace ratcade {
class Label;
class PictureGrid;
} // namespace ratcade

namespace ratcade::editor {

/// The title, author, grid size, par time and backdrop of the level on show.
class LevelSettings : public View
{
    Q_OBJECT

public:
    explicit LevelSettings(History &history);

signals:
    /// The grid was not made as small as asked, since it would have lost bricks, drops or parts.
    void shrinkingStopped();

protected:
    void refresh() final;

private:
    void resizeGrid(QSize size, History::Series series);

    History &m_history;
    QLineEdit *m_title;
    QLineEdit *m_author;
    Label *m_columnsLabel;
    QSpinBox *m_columns;
    Label *m_rowsLabel;
    QSpinBox *m_rows;
    Label *m_parLabel;
    QSpinBox *m_par;
    Label *m_backdropLabel;
    PictureGrid *m_backdrops;
};

/// A line for a title or an author.
QLineEdit *makeTitleEdit(const char *name);
/// Shows \a title, but leaves alone what is being typed if that tidies to the same, such as a space at its end.
void showTitle(QLineEdit *edit, const QString &title, const QString &placeholder);

} // namespace ratcade::editor
