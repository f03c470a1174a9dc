#pragma once

#include "model/levels/conversion.h"
#include "widgets/controls/view.h"

class QLineEdit;
class QPushButton;

namespace ratcade::editor {

class History;
class PackDocument;

/// The top of the editor: the pack's title, undo and redo, and what can be done with the pack as a whole.
class PackBar : public View
{
    Q_OBJECT

public:
    PackBar(const PackDocument &document, History &history);

signals:
    void backRequested();
    void newRequested();
    void openRequested();
    void saveRequested();
    void shareRequested();
    void exportRequested(ratcade::breakout::ForeignFormat format);
    void deleteRequested();
    void trialRequested();

protected:
    void refresh() final;

private:
    void buildMenu();

    const PackDocument &m_document;
    const History &m_history;
    QPushButton *m_back;
    QLineEdit *m_title;
    QPushButton *m_undo;
    QPushButton *m_redo;
    QPushButton *m_file;
    QPushButton *m_save;
    QPushButton *m_trial;
    QAction *m_delete = nullptr;
    QList<std::pair<QAction *, Wording>> m_items;
};

} // namespace ratcade::editor
