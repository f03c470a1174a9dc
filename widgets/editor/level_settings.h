#pragma once

#include "widgets/controls/view.h"

class QLineEdit;
class QSpinBox;

namespace ratcade {
class Label;
class PictureGrid;
} // namespace ratcade

namespace ratcade::editor {

class History;

/// The title, author, grid size and backdrop of the level on show.
class LevelSettings : public View
{
    Q_OBJECT

public:
    explicit LevelSettings(History &history);

protected:
    void refresh() final;

private:
    History &m_history;
    QLineEdit *m_title;
    QLineEdit *m_author;
    Label *m_columnsLabel;
    QSpinBox *m_columns;
    Label *m_rowsLabel;
    QSpinBox *m_rows;
    Label *m_backdropLabel;
    PictureGrid *m_backdrops;
};

/// A line for a title or an author.
QLineEdit *makeTitleEdit(const char *name);
/// Shows \a title, but leaves alone what is being typed if that tidies to the same, such as a space at its end.
void showTitle(QLineEdit *edit, const QString &title, const QString &placeholder);

} // namespace ratcade::editor
