#include "widgets/editor/selection_panel.h"

#include "model/editor/selection.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"

#include <QShortcut>

namespace ratcade::editor {

SelectionPanel::SelectionPanel(Selection &selection)
    : m_selection(selection)
    , m_selectAll(makeIconButton("selectAll", paintWholeMarquee))
    , m_mirrorLeftRight(makeIconButton("mirrorLeftRight", flipPicture(Qt::Horizontal)))
    , m_mirrorTopBottom(makeIconButton("mirrorTopBottom", flipPicture(Qt::Vertical)))
    , m_cut(makeIconButton("cutSelection", paintScissors))
    , m_copy(makeIconButton("copySelection", paintTwins))
    , m_paste(makeIconButton("pasteSelection", paintClipboard))
    , m_erase(makeIconButton("deleteSelection", paintEraser))
    , m_size(named("selectionSize", new Label(TextStyle::Caption, Tone::Muted)))
{
    setLayout(column({row({m_selectAll, m_mirrorLeftRight, m_mirrorTopBottom}, 2),
                      row({m_cut, m_copy, m_paste, m_erase}, 2), m_size, Stretch()},
                     Gap / 2));
    setFirstFocus(this, m_selectAll);

    connect(m_selectAll, &QPushButton::clicked, &selection, &Selection::selectAll);
    connect(m_mirrorLeftRight, &QPushButton::clicked, this, [&selection] { selection.mirror(Qt::Horizontal); });
    connect(m_mirrorTopBottom, &QPushButton::clicked, this, [&selection] { selection.mirror(Qt::Vertical); });
    connect(m_cut, &QPushButton::clicked, &selection, &Selection::cut);
    connect(m_copy, &QPushButton::clicked, &selection, &Selection::copy);
    connect(m_paste, &QPushButton::clicked, &selection, &Selection::paste);
    connect(m_erase, &QPushButton::clicked, &selection, &Selection::erase);
    connect(&selection, &Selection::changed, this, &SelectionPanel::refresh);
    refresh();
}

void SelectionPanel::refresh()
{
    m_size->setText(EditorWords::selected(m_selection.area().size()));
    const QString obstacle = m_selection.isEmpty() ? m_size->text() : QString();
    const QString reach = m_selection.isEmpty() ? tr("This turns the whole level over.") : QString();
    describe(m_selectAll, tr("Select all"));
    describe(m_mirrorLeftRight, tr("Swap left and right"), reach);
    describe(m_mirrorTopBottom, tr("Swap top and bottom"), reach);
    setDisabledReason(m_cut, tr("Cut"), obstacle);
    setDisabledReason(m_copy, tr("Copy"), obstacle);
    setDisabledReason(m_paste, tr("Paste"), m_selection.canPaste() ? QString() : tr("Copy something first."));
    setDisabledReason(m_erase, tr("Delete"), obstacle);
}

void addShortcuts(Selection &selection, QWidget &owner)
{
    const auto add = [&](auto keys, auto action) {
        QObject::connect(new QShortcut(keys, &owner), &QShortcut::activated, &selection, action);
    };
    add(QKeySequence::SelectAll, &Selection::selectAll);
    add(QKeySequence::Cut, &Selection::cut);
    add(QKeySequence::Copy, &Selection::copy);
    add(QKeySequence::Paste, &Selection::paste);
    add(QKeySequence(Qt::CTRL | Qt::Key_L), [&selection] { selection.mirror(Qt::Horizontal); });
    add(QKeySequence(Qt::CTRL | Qt::Key_T), [&selection] { selection.mirror(Qt::Vertical); });
}

} // namespace ratcade::editor
